"""What only the islands' games bring to the table."""

from playwright.async_api import expect

from tests.browser.steps import button, snapshot_of
from tests.browser.tabletop import MY_MOVE, next_hand, play_match

SEAT_0_WINS = 3
"""The seed of a first deal that it wins if every seat makes its first legal move."""


async def test_a_winner_cedes_by_keyboard_and_the_partner_opens(tables):
    tables.deal_by_seed(SEAT_0_WINS)
    page = await tables.sit("six_love")
    while True:
        await page.locator(f"{MY_MOVE}, .between").first.wait_for()
        table = await snapshot_of(page)
        if table["last_hand"]:
            break
        if table["legal"]:
            await tables.send(page, "move", ply=table["ply"], move=table["legal"][0])
    await next_hand(page)
    await button(page, "Let my partner pose").press("Enter")
    await page.locator(".laid").first.wait_for()
    ceded, opened, *_ = (await snapshot_of(page))["moves"]
    assert (ceded, opened["seat"]) == ({"seat": 0, "move": "cede"}, 2)
    await expect(page.locator(".rack-slot")).to_have_count(7)


async def test_a_win_to_nil_is_shouted_as_jamaicans_do(tables):
    tables.deal_by_seed(SEAT_0_WINS)
    page = await tables.sit("six_love", goal=1)
    await play_match(page)
    await expect(page.locator(".outcome em")).to_have_text("1-love!")
