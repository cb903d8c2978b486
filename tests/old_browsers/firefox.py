"""A stock Firefox, driven over WebDriver BiDi. Playwright needs commands that Debian's lacks."""

import json
import os
import subprocess
from contextlib import asynccontextmanager
from itertools import count

import aiohttp

from scripts.browsers import installed_firefox
from tests.harness.redis_server import free_port
from tests.harness.waiting import until
from tests.old_browsers.page import RECORD_ERRORS, Page, click_actions, running

PREFERENCES = {
    # No name resolves and no proxy is asked, so it reaches only the addresses that it is given.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    # Spare content processes only slow the start.
    "dom.ipc.processPrelaunch.enabled": False,
}


class FirefoxPage(Page):
    def __init__(self, socket):
        self.socket, self.ids = socket, count()

    async def command(self, method, **params):
        id = next(self.ids)
        await self.socket.send_json({"id": id, "method": method, "params": params})
        while (answer := await self.socket.receive_json()).get("id") != id:
            pass
        assert answer["type"] == "success", answer
        return answer["result"]

    async def open(self):
        await self.command("session.new", capabilities={})
        self.tab = (await self.command("browsingContext.create", type="tab"))["context"]
        phone = {"width": 360, "height": 640}
        await self.command("browsingContext.setViewport", context=self.tab, viewport=phone)
        await self.command("script.addPreloadScript", functionDeclaration=f"() => {RECORD_ERRORS}")
        return self

    async def goto(self, url):
        await self.command("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    async def evaluate(self, expression):
        answer = await self.command(
            "script.evaluate",
            expression=f"Promise.resolve({expression}).then((it) => JSON.stringify(it ?? null))",
            target={"context": self.tab},
            awaitPromise=True,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    async def click_at(self, x, y):
        await self.command("input.performActions", context=self.tab, actions=click_actions(x, y))


@asynccontextmanager
async def firefox(home):
    """A phone-sized page in a new Firefox, which keeps its files in the folder `home`."""
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in PREFERENCES.items()]
    (home / "user.js").write_text("\n".join(lines))
    port = free_port()
    command = [installed_firefox(), "--headless", "--profile", home]
    command += ["--remote-debugging-port", str(port)]
    environment = {"PATH": os.environ["PATH"], "HOME": str(home)}
    with running(command, env=environment, stdout=subprocess.DEVNULL):
        async with aiohttp.ClientSession() as http:
            socket = await until(lambda: _dial(http, f"ws://127.0.0.1:{port}/session"))
            yield await FirefoxPage(socket).open()


async def _dial(http, url):
    try:
        return await http.ws_connect(url)
    except aiohttp.ClientError:
        return None
