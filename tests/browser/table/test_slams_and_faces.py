"""Slams, faces and the bots' words, as two players see them."""

import re

from playwright.async_api import expect

from tests.browser.steps import button
from tests.browser.table.test_table_play import middle_of
from tests.browser.tabletop import tile

# Ana opens, and the other three always have a tile that fits.
HANDS = (
    "6-6 3-2 5-4 0-0 1-0 2-0 3-0",
    "6-1 2-2 4-4 4-0 5-0 1-1 2-1",
    "6-2 4-1 3-3 5-5 5-1 4-2 5-2",
    "6-3 6-4 6-5 6-0 3-1 4-3 5-3",
)
PREFER = "async (changes) => (await dobleseis.inspect('app/preferences.js')).prefer(changes)"


async def four_people(tables):
    tables.deal(*HANDS)
    return await tables.sit("dominicano", guests=["Beto", "Caro", "Dani"])


async def moved(player, move):
    """The event of that move, once the player has heard of it."""
    await player.until(lambda: move in (made.move for made in player.table.moves))
    events = (event for update in player.sent("update") for event in update["events"])
    return next(event for event in events if event.get("move") == move)


async def play(player, move, slam=False):
    await player.my_turn()
    await player.move(move, slam)


async def flick(page, start, rise):
    """A quick stroke upwards, however busy the machine is."""
    screen = await page.context.new_cdp_session(page)
    now = await page.evaluate("(performance.timeOrigin + performance.now()) / 1000")
    strokes = ("mousePressed", 0), ("mouseMoved", 0.5), ("mouseMoved", 1), ("mouseReleased", 1)
    for step, (kind, part) in enumerate(strokes):
        where = {"x": start[0], "y": start[1] - part * rise, "timestamp": now + step / 100}
        await screen.send("Input.dispatchMouseEvent", {"type": kind, "button": "left", **where})


async def test_a_key_a_hold_and_a_flick_each_slam_and_the_slams_of_others_can_be_muted(tables):
    page = await four_people(tables)
    beto, caro, dani = tables.guests
    burst = page.locator(".burst")
    await tile(page, "6-6").press("Shift+Enter")
    assert (await moved(beto, "6-6"))["slam"]
    await expect(burst).to_be_visible()

    await play(beto, "6-1 L")
    await expect(burst).to_have_count(0)
    await play(caro, "6-2 R", slam=True)
    await expect(burst).to_be_visible()
    await page.evaluate(PREFER, {"muted": [dani.player]})
    await play(dani, "3-1 L", slam=True)
    await expect(page.locator(".laid")).to_have_count(4)
    await expect(burst).to_have_count(0)

    # It fits both ends, so the slam waits for the choice.
    await tile(page, "3-2").hover()
    await page.mouse.down()
    await expect(tile(page, "3-2")).to_contain_class("raised")
    await page.mouse.up()
    await page.locator('.target[data-move="3-2 L"]').press("Enter")
    assert (await moved(beto, "3-2 L"))["slam"]

    for player, move in (beto, "2-1 L"), (caro, "5-2 R"), (dani, "5-3 R"):
        await play(player, move)
    await expect(tile(page, "3-0")).to_contain_class("fits")
    await flick(page, await middle_of(tile(page, "3-0")), 90)
    assert (await moved(beto, "3-0 R"))["slam"]


async def test_a_face_chosen_at_the_table_is_seen_at_once_and_after_a_reload(
    tables, check_accessibility
):
    page = await four_people(tables)
    await tables.guests[0].api.choose_face("beard", 5)
    await expect(page.locator('[data-seat="1"] svg')).to_be_visible()

    await button(page, "Menu").click()
    await button(page, "Choose your face").click()
    await check_accessibility(page)
    await button(page, "Shade 2 of 5, from the lightest").click()
    await button(page, "Braids").click()
    await tables.guests[0].expect("face", face={"look": "braids", "skin": 2})
    await page.reload()
    await expect(page.locator(".place-face > span > svg")).to_have_count(2)


async def test_bots_have_faces_of_their_own_and_greet_the_table(tables):
    tables.deal(*HANDS)
    page = await tables.sit("dominicano")
    await expect(page.locator(".speech b")).to_have_text(re.compile("Chelo|Fefa|Tato"))
    faces = page.locator(".place-face svg:not(.glyph)")
    await expect(faces).to_have_count(3)
    assert len(set(await faces.evaluate_all("all => all.map((one) => one.innerHTML)"))) == 3
