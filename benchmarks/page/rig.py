"""A Chromium, and a node of each version that is compared."""

import os
import shutil
import tempfile
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from playwright.async_api import Browser, BrowserContext, async_playwright

from benchmarks.move_cost import FIXED_SEED, WORKING_TREE, source_of
from dobleseis.bench.rig import rigged
from dobleseis.bench.wire import HOST

SITE = "lan.test"
"""Stands for loopback, which a browser would treat as it does HTTPS."""
ARGUMENTS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {SITE} {HOST}, MAP * ~NOTFOUND",
]


@asynccontextmanager
async def side_by_side(
    versions: Sequence[str], **variables: str
) -> AsyncIterator[tuple[Browser, dict[str, int]]]:
    """The browser, and the port of each version's node, the working tree's last."""
    async with AsyncExitStack() as stack:
        ports = {}
        for name in [*versions, WORKING_TREE]:
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="dobleseis-version-"))
            path = os.pathsep.join(map(str, (source_of(name, Path(folder)), FIXED_SEED)))
            rig = rigged("everysec", 1, (), PYTHONPATH=path, **variables)
            (ports[name],) = (await stack.enter_async_context(rig)).ports
        playwright = await stack.enter_async_context(async_playwright())
        program = os.environ.get("DOBLESEIS_CHROMIUM") or shutil.which("chromium-headless-shell")
        browser = await playwright.chromium.launch(executable_path=program, args=ARGUMENTS)
        stack.push_async_callback(browser.close)
        yield browser, ports


async def new_phone(browser: Browser) -> BrowserContext:
    """A profile with an empty cache."""
    phone = await browser.new_context(
        viewport={"width": 360, "height": 640}, locale="en-US", has_touch=True, is_mobile=True
    )
    phone.set_default_timeout(60_000)
    return phone
