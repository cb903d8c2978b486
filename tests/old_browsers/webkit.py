"""WebKitGTK on a virtual screen, driven over WebDriver."""

import os
import subprocess
from contextlib import asynccontextmanager

import aiohttp

from tests.harness.redis_server import free_port
from tests.harness.waiting import until
from tests.old_browsers.page import RECORD_ERRORS, Page, click_actions, running


class WebKitPage(Page):
    def __init__(self, http, session_url):
        self.http, self.session_url = http, session_url

    async def command(self, path, **body):
        return await _post(self.http, f"{self.session_url}/{path}", body)

    async def goto(self, url):
        await self.command("url", url=url)
        await self.command("execute/sync", script=RECORD_ERRORS, args=[])

    async def evaluate(self, expression):
        return await self.command("execute/sync", script=f"return {expression}", args=[])

    async def click_at(self, x, y):
        await self.command("actions", actions=click_actions(x, y))


@asynccontextmanager
async def webkit(home):
    """A page in a new WebKit, which keeps its files in the folder `home`."""
    xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", "800x900x24", "-nolisten", "tcp"]
    with running(xvfb, stdout=subprocess.PIPE, text=True) as screen:
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "NO_AT_BRIDGE": "1",
            # With no graphics card, drawing directly costs far less than emulating one.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        port = free_port()
        driver = f"http://127.0.0.1:{port}"
        with running(["WebKitWebDriver", f"--port={port}"], env=environment):
            async with aiohttp.ClientSession() as http:
                await until(lambda: _answers(http, f"{driver}/status"))
                session = await _post(http, f"{driver}/session", {"capabilities": {}})
                yield WebKitPage(http, f"{driver}/session/{session['sessionId']}")


async def _answers(http, url):
    try:
        async with http.get(url) as response:
            return response.ok
    except aiohttp.ClientConnectionError:
        return False


async def _post(http, url, body):
    async with http.post(url, json=body) as response:
        value = (await response.json())["value"]
        assert response.ok, value
        return value
