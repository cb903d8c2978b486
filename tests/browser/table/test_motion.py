"""The table with its animations on. Other browser tests ask for reduced motion."""

import pytest
from playwright.async_api import expect

from tests.browser.table.test_slams_and_faces import HANDS, play
from tests.browser.table.test_table_play import middle_of
from tests.browser.tabletop import play_hand, tile

RECORD_STATES = """() => {
  const states = [];
  new MutationObserver(() => {
    const laid = document.querySelectorAll(".laid").length;
    const score = [...document.querySelectorAll(".scoreboard b")].map((one) => one.textContent);
    states.push({ laid, score, counted: Boolean(document.querySelector(".between")) });
  }).observe(document.body, { childList: true, subtree: true });
  return states;
}"""
HOLD_SLIDES_AT_THEIR_START = """() => new MutationObserver(() => {
  for (const slide of document.querySelector(".newest")?.getAnimations() ?? []) {
    slide.pause();
    slide.currentTime = 0;
  }
}).observe(document.body, { childList: true, subtree: true })"""


@pytest.mark.parametrize(("reduced_motion", "waits"), [("no-preference", True), ("reduce", False)])
async def test_the_count_waits_for_the_last_tile_only_where_it_slides(
    tables, reduced_motion, waits
):
    # A bot lays the last tile, since a player's own is drawn before the server answers.
    tables.deal_by_seed(6)
    page = await tables.sit("dominicano", options={"reduced_motion": reduced_motion})
    recorded = await page.evaluate_handle(RECORD_STATES)
    await play_hand(page)

    states = await recorded.json_value()
    whole_line = max(state["laid"] for state in states)
    as_it_appears = next(state for state in states if state["laid"] == whole_line)
    at_the_end = {"laid": whole_line, "score": ["25", "0"], "counted": True}
    unchanged = {"laid": whole_line, "score": ["0", "0"], "counted": False}
    assert as_it_appears == (unchanged if waits else at_the_end)
    assert states[-1] == at_the_end


async def test_a_deal_is_checked_once_its_last_tile_has_slid(tables):
    page = await tables.sit(
        "cinco", seats=4, goal=1000, options={"reduced_motion": "no-preference"}
    )
    await play_hand(page)
    await expect(page.locator(".deal-mark")).to_have_accessible_name("Deal checked")


async def test_a_tile_slides_from_the_face_of_whoever_laid_it(tables):
    tables.deal(*HANDS)
    options = {"reduced_motion": "no-preference"}
    page = await tables.sit("dominicano", guests=["Beto", "Caro"], options=options)
    await page.evaluate(HOLD_SLIDES_AT_THEIR_START)
    await tile(page, "6-6").press("Enter")
    await play(tables.guests[0], "6-1 L", slam=True)
    laid = page.locator('.laid[data-tile="6-1"]')
    await expect(laid).to_have_css("animation-name", "slam")
    face = await middle_of(page.locator('.place-face[data-seat="1"]'))
    assert await middle_of(laid) == pytest.approx(face, abs=8)
