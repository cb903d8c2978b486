"""The main screens in Chromium 90, and the notice in Chromium 83, saved to be looked at.

Not collected with the other tests: python3 scripts/test.py tests/old_browsers/screenshots.py
"""

import json
from pathlib import Path

import pytest

from tests.browser.steps import STAYS_QUEUED
from tests.harness.nodes import NEVER
from tests.harness.waiting import until
from tests.old_browsers.chromium import old_chromium

FOLDER = Path(__file__).resolve().parents[2] / "screenshots"
SIZES = {"phone": (360, 640), "sideways": (640, 360), "laptop": (1366, 650)}
PAGES = ("bots", "code", "party", "ranked", "live", "leaders", "learn", "settings", "account")
PAGES += ("friends", "tournaments", "clubs", "pad", "about", "moderation")
# The mode whose matches are shortest.
DUPLAS = ".choice label:nth-child(2)"
SETTLED = """document.fonts.ready.then(() =>
  !document.querySelector(".loading") &&
  document.getAnimations().every(
    (one) => one.playState !== "running" || one.effect.getTiming().iterations === Infinity))"""

# The first run downloads the browsers.
pytestmark = pytest.mark.timeout(600)


@pytest.mark.parametrize("size", SIZES)
async def test_the_main_screens_in_the_oldest_chromium(start_node, size):
    node = await start_node(hand_pause_ms=NEVER, fill_after_ms=NEVER, turn_ms=90_000)
    FOLDER.mkdir(exist_ok=True)
    async with old_chromium(90, *SIZES[size]) as page:

        async def save(name):
            await until(lambda: page.evaluate(SETTLED))
            await page.screenshot(FOLDER / f"{size}-{name}.png")
            assert await page.evaluate("errors") == [], name
            assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name

        async def visit(path, selector="main h1"):
            await page.goto(node.url + path)
            await page.wait_for(selector)

        for name in PAGES:
            await visit(f"/{name}")
            await save(name)
        await page.evaluate(
            f"localStorage['dobleseis.v1.preferences'] = '{json.dumps(STAYS_QUEUED)}'"
        )
        await visit("/")
        await save("home")
        await page.tap_until(".queue-wash", ".home-play")
        await save("queue")

        await page.evaluate("localStorage.clear()")
        await visit("/new")
        await save("new")
        await page.tap_until(f"{DUPLAS}.chosen", DUPLAS)
        await page.tap_until(".ring-seat", ".docked .primary")
        await save("waiting-room")
        await page.tap_until(".stage", ".docked .button")
        await page.play_until(".laid:nth-of-type(8), .between")
        await page.wait_for(".rack-slot.fits, .between")
        await save("table")
        await page.tap_until("dialog[open]", ".stage-bar > .button")
        await save("menu")
        await page.tap(".dialog-head .button")
        await page.play_until(".between")
        await save("count")
        while not await page.count(".outcome"):
            await page.tap_until(".stage:not(.settled)", ".between footer .primary")
            await page.play_until(".between")
        await save("result")
        await page.tap_until(".replay-controls", ".between a[href^='/m/']")
        await save("replay")


async def test_a_chromium_below_the_floor_gets_the_notice(node):
    FOLDER.mkdir(exist_ok=True)
    async with old_chromium(83, *SIZES["phone"]) as page:
        await page.goto(node.url)
        await page.wait_for(".too-old")
        await page.screenshot(FOLDER / "phone-too-old.png")
