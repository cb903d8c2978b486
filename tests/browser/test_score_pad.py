"""The score pad on its own, for a game with real tiles."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.geometry import faults_on_every_screen
from tests.browser.pads import total, totals, write
from tests.browser.steps import button, follow_sign

pytestmark = pytest.mark.usefixtures("service_workers")

COUNT_TONES = """() => {
  const { start } = OscillatorNode.prototype;
  window.tones = 0;
  OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at) };
}"""


async def test_a_match_is_scored_to_a_lisa_through_a_reload_and_a_lost_connection(
    node, visit, check_accessibility
):
    page = await visit(node.url, tolerate=["ERR_INTERNET_DISCONNECTED"])
    await follow_sign(page, "Score")
    await write(page, 0, "12+7+20")
    await total(page, 1).click()
    await check_accessibility(page)
    await button(page, "Salida +60").click()
    await write(page, 0, "45", capicua=True)
    await totals(page, 114, 60)
    await expect(total(page, 1)).to_contain_text("lisa?")
    await button(page, "Undo").click()
    await totals(page, 39, 60)

    await page.reload()
    await totals(page, 39, 60)
    await page.context.set_offline(True)
    await write(page, 0, "169")
    await expect(page.get_by_role("alert")).to_contain_text("more than 168")
    await page.keyboard.press("Escape")
    await page.keyboard.press("1")
    await expect(page.get_by_label("Points of the hand")).to_be_focused()
    await page.keyboard.type("16\n")
    await page.locator(".pad-mark", has_text="16").click()
    for key in ("1", "6", "1", "Save"):
        await button(page, key).click()
    await expect(page.get_by_role("alert")).to_have_text("Winner: Us Lisa!")
    await check_accessibility(page)

    await button(page, "Next match").click()
    await totals(page, 0, 0)
    await expect(page.get_by_text("Matches: 2 – 0")).to_be_visible()


async def test_moving_on_to_the_next_match_is_undone_even_after_a_reload(node, visit):
    page = await visit(f"{node.url}/pad")
    for side, points in (1, 20), (0, 100), (0, 100):
        await write(page, side, points)
    await button(page, "Next match").click()
    await write(page, 1, 7)
    await page.reload()
    for score in (0, 0), (200, 20), (100, 20):
        await button(page, "Undo").click()
        await totals(page, *score)
    await expect(page.get_by_text("Matches:")).to_have_count(0)


async def test_a_pad_that_the_browser_cannot_save_says_so(node, visit):
    page = await visit(f"{node.url}/pad")
    await write(page, 0, 10)
    await expect(page.get_by_text("not saving the sheet")).to_have_count(0)
    await page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    await write(page, 0, 10)
    await totals(page, 20, 0)
    await expect(page.get_by_text("not saving the sheet")).to_be_in_viewport()


async def test_at_the_time_limit_the_higher_score_wins_and_a_level_one_plays_on(node, visit):
    page = await visit(f"{node.url}/pad", preferences={"mode": "duplas"})
    await page.clock.install()
    await button(page, "Names and rules").click()
    await page.get_by_label("Them", exact=True).fill("<b>Ana</b> e Maria Aparecida dos Santos")
    await page.get_by_label("20 min").check()
    await button(page, "Save").click()
    await button(page, "Start the clock").click()
    await page.clock.fast_forward("05:00")
    await button(page, "Stop the clock").click()
    await page.clock.fast_forward("30:00")
    await page.reload()
    await expect(page.get_by_role("timer")).to_have_text(re.compile(r"15:00|14:[345]\d"))
    await button(page, "Start the clock").click()
    await page.evaluate(COUNT_TONES)
    await page.clock.fast_forward("15:00")
    await expect(page.get_by_role("alert")).to_contain_text("level")
    await page.wait_for_function("() => tones > 0")

    await total(page, 1).click()
    await button(page, "Lá-e-lô +3").click()
    controls = ".pad-dock button"
    assert await faults_on_every_screen(page, whole=controls, apart=controls) == []
    await button(page, "End the match").click()
    await page.get_by_role("dialog").get_by_role("button", name="End the match").click()
    won = "Winner: <b>Ana</b> e Maria Aparecida dos Santos"
    await expect(page.get_by_role("alert")).to_have_text(won)

    await button(page, "Undo").click()
    await expect(page.get_by_role("alert")).to_contain_text("Time!")
    await totals(page, 0, 3)
