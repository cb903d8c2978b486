"""The daily deals, from the first screen of a first visit."""

from playwright.async_api import expect

from dobleseis.features.daily import sets, sources
from tests.browser.steps import button, place, snapshot_of
from tests.browser.tabletop import next_hand, play_hand
from tests.harness.secrecy import tiles_in


async def test_a_guest_plays_leaves_comes_back_and_copies_a_result(
    tables, visit, monkeypatch, check_accessibility
):
    for module in (sets, sources):
        monkeypatch.setattr(module, "HANDS_A_DAY", 2)
    node = await tables.open()
    page = await visit(node.url, permissions=["clipboard-read", "clipboard-write"])
    await place(page, "Today").click()
    await button(page, "Play today's hands").press("Enter")
    await expect(page.locator(".scoreboard")).to_contain_text("1/2")
    await play_hand(page)
    await page.get_by_text("of 5 other tables").click()
    await expect(page.locator(".daily-others")).to_contain_text("Club bot")
    await check_accessibility(page)

    await next_hand(page)
    await button(page, "Menu").click()
    tiles = (await snapshot_of(page))["tiles"]
    await button(page, "Go on later").click()
    await button(page, "Go on with hand 2").click()
    await expect(page.locator(".scoreboard")).to_contain_text("2/2")
    assert (await snapshot_of(page))["tiles"] == tiles
    await play_hand(page)
    await expect(page.locator(".outcome")).to_contain_text("of 6")
    percent = await page.locator(".outcome h2").inner_text()

    await button(page, "See the places").click()
    await expect(page.locator(".daily-places .own")).to_contain_text(percent)
    await check_accessibility(page)
    await button(page, "Copy my result").click()
    await expect(page.get_by_text("It gives away no tile")).to_be_visible()
    lines = await page.evaluate("navigator.clipboard.readText()")
    assert percent in lines
    assert lines.endswith(f"{node.url}/daily/dominicano")
    assert not tiles_in(lines)
