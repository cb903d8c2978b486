"""A real Chromium. Whatever a page logs as an error fails the test that opened it."""

import json
import os

import pytest
from axe_playwright_python.async_playwright import Axe
from playwright.async_api import async_playwright, expect

from dobleseis.infra import limits
from scripts.browsers import installed_browser
from tests.browser.tabletop import Tables
from tests.browser.tapping import WATCH_FOR_SIGNS, tap_again_when_told
from tests.harness.nodes import AT_FULL_SPEED, NEVER

PATIENCE_MS = 30_000
PHONE = {"width": 360, "height": 640}
ARGUMENTS = [
    "--disable-background-networking",
    "--disable-component-update",
    # With no graphics card, drawing directly costs far less than emulating one.
    "--disable-gpu",
    "--disable-audio-output",
    # Fewer processes and threads, and no optimising of code that lives for seconds.
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--disable-site-isolation-trials",
    "--num-raster-threads=1",
    "--js-flags=--max-lazy --no-opt --no-maglev --single-threaded",
    "--no-proxy-server",
    # No name resolves, but for one that stands for a LAN address: loopback is a secure context.
    "--host-resolver-rules=MAP lan.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
WORKER_NOT_FETCHED = "An unknown error occurred when fetching the script."
"""How Chromium words a network error (net::ERR_...) when it is the service worker's."""

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
async def browser():
    found = os.environ.get("DOBLESEIS_CHROMIUM") or installed_browser()
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=found, args=ARGUMENTS)
        yield browser
        await browser.close()


@pytest.fixture(autouse=True)
def rate_limits(monkeypatch):
    """Nodes keep their limits. Only the bursts are larger: a test plays a match in a second."""
    monkeypatch.setitem(AT_FULL_SPEED, "rate_limits", True)
    monkeypatch.setattr(limits, "MESSAGE_BURST", 100_000)
    monkeypatch.setattr(limits, "BURST_OF_WORK_MS", NEVER)
    monkeypatch.setattr(limits, "BURST_OF_LONG_STEPS_MS", NEVER)


@pytest.fixture
def service_workers():
    """Lets a test's pages install the service worker, which costs a tenth of a usual test's CPU."""


@pytest.fixture
async def visit(browser, monkeypatch, request):
    """`await visit(url)`: a page in a fresh browser profile, a phone in English unless told.

    `token` makes it that player, `preferences` presets app/preferences.js, and `tolerate` lists
    pieces of the console errors that the test provokes. The rest goes to `new_context`.
    """
    tap_again_when_told(monkeypatch)
    errors = []

    async def visit(url, *, token=None, preferences=None, tolerate=(), **options):
        # Animations cost half as much CPU again. table/test_motion.py plays with them.
        defaults = {"viewport": PHONE, "locale": "en-US", "reduced_motion": "reduce"}
        if "service_workers" not in request.fixturenames:
            defaults["service_workers"] = "block"
        context = await browser.new_context(**defaults | options)
        context.set_default_timeout(PATIENCE_MS)

        if any("ERR" in piece for piece in tolerate):
            tolerate = [*tolerate, WORKER_NOT_FETCHED]

        def logged(message):
            if message.type == "error" and not any(piece in message.text for piece in tolerate):
                errors.append(f"{message.text} at {message.location['url']}")

        context.on("console", logged)
        context.on("weberror", lambda thrown: errors.append(thrown.error.stack or thrown.error))
        await context.add_init_script(WATCH_FOR_SIGNS)
        presets = {"token": token, "preferences": preferences}
        for key, value in presets.items():
            if value is not None:
                slot = f"localStorage['dobleseis.v1.{key}']"
                stored = json.dumps(json.dumps(value))
                await context.add_init_script(f"if (location.host) {slot} ??= {stored}")
        page = await context.new_page()
        await page.goto(url)
        return page

    yield visit
    for context in browser.contexts:
        await context.close()
    assert errors == []


@pytest.fixture
def check_accessibility():
    """`await check_accessibility(page)` fails on what axe finds serious or critical."""

    async def check(page):
        if not await page.evaluate("'axe' in window"):
            await page.evaluate(Axe().axe_script)
        violations = await page.evaluate(
            "axe.run({ resultTypes: ['violations'] }).then((found) => found.violations)"
        )
        assert [
            (violation["id"], node["html"], node["failureSummary"])
            for violation in violations
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ] == []

    return check


@pytest.fixture
def tables(start_node, connect, visit, monkeypatch):
    return Tables(start_node, connect, visit, monkeypatch)
