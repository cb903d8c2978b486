"""Only a meant gesture plays a tile, sends a request or closes a dialog."""

import asyncio
import json

import pytest
from playwright.async_api import expect

from tests.browser.steps import button, snapshot_of
from tests.browser.table.test_table_play import BOTH_ENDS, middle_of
from tests.browser.tabletop import tile, tiles_in
from tests.browser.wire import Wire
from tests.harness.waiting import until

FIVE_DOUBLES = (
    "6-6 5-5 4-4 3-3 2-2 1-0",
    "2-0 2-1 3-0 3-1 3-2 4-0",
    "4-1 4-2 4-3 5-0 5-1 5-2",
    "5-3 5-4 6-0 6-1 6-2 6-3",
)
NOW = "(performance.timeOrigin + performance.now()) / 1000"
NOTE_WHEN_IT_COMES = f"""(selector) => new MutationObserver(() => {{
  if (document.querySelector(selector)) window.cameAt ??= {NOW};
}}).observe(document.body, {{ childList: true, subtree: true }})"""


async def click_at(page, point, seconds):
    """A click that the page sees as made at that Unix time, however busy the machine is."""
    screen = await page.context.new_cdp_session(page)
    fields = {"x": point[0], "y": point[1], "button": "left", "clickCount": 1, "timestamp": seconds}
    for kind in "mousePressed", "mouseReleased":
        await screen.send("Input.dispatchMouseEvent", {"type": kind, **fields})


async def test_a_tile_just_dealt_under_a_finger_takes_no_tap_and_says_so(tables):
    tables.deal(*FIVE_DOUBLES)
    page = await tables.sit("duplas", dorme=True)
    await tables.send(page, "move", ply=(await snapshot_of(page))["ply"], move="redeal")
    await expect(button(page, "Ready")).to_be_visible()
    # What comes within half a second of the page's loading is taken for part of it.
    await asyncio.sleep(0.5)
    await page.evaluate(NOTE_WHEN_IT_COMES, ".stage:not(.settled)")
    await tables.send(page, "table.ready")
    await expect(tile(page, "6-6")).to_contain_class("fits")

    dealt_at, point = await page.evaluate("cameAt"), await middle_of(tile(page, "6-6"))
    for delay in 0.3, 0.7:
        await click_at(page, point, dealt_at + delay)
        await expect(page.locator(".tap-sign")).to_have_text("The screen just changed. Tap again.")
        await expect(page.locator(".laid")).to_have_count(0)
    await expect(page.locator(".tap-sign")).to_be_in_viewport(ratio=1)
    await click_at(page, point, dealt_at + 1)
    await expect(page.locator('.laid[data-tile="6-6"]')).to_be_visible()


@pytest.mark.parametrize("slow", ["**/people.js", "**/api/leaderboards/*"], ids=["code", "data"])
async def test_a_screen_that_was_asked_for_takes_a_tap_at_once_however_slowly_it_came(
    node, visit, slow
):
    async def hold(route):
        await asyncio.sleep(0.8)
        await route.continue_()

    page = await visit(f"{node.url}/compete")
    await page.route(slow, hold)
    link = "main:not(:has(a[href='/leaders'])) a[href='/ranked']"
    await page.evaluate(NOTE_WHEN_IT_COMES, link)
    # At its edge, since a control that appears right under the finger is refused.
    await page.locator("a[href='/leaders']").click(position={"x": 12, "y": 12})
    await expect(page.get_by_text("First place is free")).to_be_visible()
    await click_at(page, await middle_of(page.locator(link)), await page.evaluate("cameAt") + 0.1)
    await expect(page).to_have_url(f"{node.url}/ranked")


async def test_a_dialog_outlasts_a_double_tap_and_a_press_that_slips_off_it(tables):
    page = await tables.sit("compra")
    dialog = page.get_by_role("dialog")
    point, now = await middle_of(button(page, "Menu")), await page.evaluate(NOW) + 1
    await click_at(page, point, now)
    await expect(dialog).to_be_visible()
    await click_at(page, point, now + 0.2)
    await expect(dialog.locator(".tap-sign")).to_have_text("A double tap counts once.")
    await expect(dialog).to_be_visible()
    await click_at(page, point, now + 60)
    await expect(dialog).to_have_count(0)

    await page.reload()
    await button(page, "Menu").click()
    await dialog.get_by_role("heading", name="Menu").hover()
    await page.mouse.down()
    await page.mouse.move(*point)
    await page.mouse.up()
    await expect(dialog).to_be_visible()


async def test_start_pressed_again_on_a_slow_link_starts_once(node, connect, visit):
    ana = await connect("Ana")
    table = await ana.create_table({"mode": "dominicano"})
    async with Wire(node) as wire:
        page = await visit("about:blank", token=ana.token, tolerate=["WebSocket", "net::ERR"])
        sent = []
        page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
        await page.goto(f"{wire.url}/t/{table.table}")
        start = page.locator(".docked button")
        await expect(start).to_be_visible()
        await page.evaluate(
            "dobleseis.inspect('net/connection.js').then((m) => m.command({type: 'ping'}))"
        )
        wire.deaf = True
        await start.dblclick()
        await start.click()
        await button(page, "Shuffle the seats").click()
        await until(lambda: any("table.shuffle" in text for text in sent))
        assert [json.loads(text)["type"] for text in sent].count("table.start") == 1


async def test_a_drag_is_called_off_by_escape_another_button_or_a_drop_off_the_table(tables):
    tables.deal(*BOTH_ENDS)
    page = await tables.sit("compra")
    order = await tiles_in(page, ".rack-slot")
    for call_off in (
        lambda: page.keyboard.press("Escape"),
        lambda: page.mouse.down(button="right"),
        lambda: page.evaluate("dispatchEvent(new Event('blur'))"),
        lambda: page.locator(".scoreboard").hover(),
    ):
        await tile(page, "6-5").hover()
        await page.mouse.down()
        await page.mouse.move(*await middle_of(page.locator(".line-area")))
        await expect(page.locator(".rack-ghost")).to_be_visible()
        await call_off()
        await page.mouse.up()
        await page.mouse.up(button="right")
        await expect(page.locator(".rack-ghost")).to_have_count(0)
        await expect(page.locator(".laid, .target")).to_have_count(0)
        assert await tiles_in(page, ".rack-slot") == order
    await tile(page, "6-5").click()
    await expect(page.locator(".laid")).to_have_count(2)


async def test_keys_play_on_after_the_mouse(tables):
    tables.deal(*BOTH_ENDS)
    page = await tables.sit("compra")
    await tile(page, "6-5").click()
    await expect(tile(page, "6-3")).to_be_focused()
    await page.keyboard.press("Enter")
    await expect(page.locator(".target")).to_have_count(2)

    await page.locator(".dock-prompt").click()
    await page.keyboard.press("Escape")
    await expect(page.locator(".target")).to_have_count(0)
    await page.locator(".dock-prompt").click()
    await page.keyboard.press("6")
    await expect(page.locator('.laid[data-tile="3-0"]')).to_be_visible()
