"""The browser's own check of each deal."""

from random import Random

from playwright.async_api import expect

from dobleseis.engine.table import facts, playing
from tests.browser.tabletop import next_hand, play_hand, play_turn
from tests.rules.playing import random_deal

# Five tiles a seat and four seats keep a hand short.
SHORT = {"mode": "cinco", "seats": 4, "goal": 1000}
PLAY_OUT_THE_HAND = """async () => {
  const { move, table } = await dobleseis.inspect("net/table.js");
  const play = ({ snapshot, pending }) => {
    if (snapshot.last_hand) stop();
    else if (snapshot.legal.length && !pending) move(snapshot.legal[0]);
  };
  const stop = table.listen(play);
  play(table.value);
}"""


def mark(page):
    return page.locator(".deal-mark")


async def test_an_honest_deal_is_checked_over_plain_http_and_fully_only_by_who_saw_it_made(
    tables, check_accessibility
):
    page = await tables.sit(**SHORT, host="lan.test")
    assert await page.evaluate("crypto.subtle") is None
    await expect(mark(page)).to_have_accessible_name("The deal is checked when the hand ends")
    await play_turn(page)
    await page.reload()
    await play_hand(page)
    await expect(mark(page)).to_have_accessible_name("Deal checked")
    await mark(page).click()
    await expect(page.get_by_text("The seal, the numbers and the tiles agree.")).to_be_visible()
    await check_accessibility(page)

    await page.evaluate("sessionStorage.clear()")
    await page.reload()
    await expect(mark(page)).to_have_accessible_name("Deal partly checked")


async def test_a_server_that_tampers_with_a_deal_in_any_way_is_caught(tables, monkeypatch):
    honest = playing.deal

    def choosing_the_tiles(draft):
        draft.add(facts.TilesDealt(*random_deal(draft.setup.rules.traits, Random(1))))

    def adding(fact):
        def deal(draft):
            draft.add(fact)
            honest(draft)

        return deal

    cheats = [
        (choosing_the_tiles, "The tiles are not the ones"),
        (adding(facts.Contributed(0, "0" * 32)), "dropped, changed or made up"),
        (adding(facts.Contributed(1, "0" * 32)), "dropped, changed or made up"),
        (adding(facts.Seeded("0" * 64)), "The seal changed"),
        (adding(facts.Seeded("0" * 64)), "had been used before"),
    ]
    page = None
    for cheat, _ in cheats:
        monkeypatch.setattr(playing, "deal", cheat)
        if page:
            await next_hand(page)
        else:
            page = await tables.sit(**SHORT)
        await page.evaluate(PLAY_OUT_THE_HAND)
        await page.locator(".between").wait_for()
    await page.get_by_role("button", name="A deal failed its check").click()
    await expect(page.locator(".deal-working.failed")).to_contain_text([said for _, said in cheats])
