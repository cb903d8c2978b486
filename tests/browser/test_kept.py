"""What a player arranged or typed outlasts a reload and a visit to another screen."""

from playwright.async_api import expect

from dobleseis.features.history import service
from tests.browser.steps import button, follow_sign, go, snapshot_of
from tests.browser.table.test_replay_viewer import view
from tests.browser.table.test_table_play import BOTH_ENDS
from tests.browser.tabletop import play_hand, tiles_in
from tests.rules.playing import as_file, proved_record

DESKTOP = {"width": 1280, "height": 800}
BLOCKED_SEED = 5
"""Its first hand is blocked when Ana always lays her first tile that fits."""


async def comings_back(page):
    """Yields after a visit to the rules, and again after a reload."""
    await go(page, "/learn")
    await expect(page.locator(".lessons")).to_be_visible()
    await page.go_back()
    yield
    await page.reload()
    yield


async def test_the_rack_keeps_its_order_and_the_chat_its_draft(tables):
    tables.deal(*BOTH_ENDS)
    page = await tables.sit("compra", guests=["Beto"], options={"viewport": DESKTOP})
    dealt = await tiles_in(page, ".rack-slot")
    await button(page, "Sort my tiles").click()
    await page.locator(".talk-form input").fill("a medio escribir")
    arranged = await tiles_in(page, ".rack-slot")
    assert arranged != dealt
    async for _ in comings_back(page):
        await expect(page.locator(".talk-form input")).to_have_value("a medio escribir")
        assert await tiles_in(page, ".rack-slot") == arranged


async def test_a_form_keeps_what_was_typed_but_never_a_password(node, visit):
    page = await visit(f"{node.url}/new")
    await page.get_by_label("Your name").fill("Ana")
    await page.get_by_role("radio", name="Duplas").first.check()
    async for _ in comings_back(page):
        await expect(page.get_by_label("Your name")).to_have_value("Ana")
        await expect(page.get_by_role("radio", name="Duplas").first).to_be_checked()

    await go(page, "/account")
    await page.get_by_label("Player name").fill("ana")
    await page.get_by_label("Password").fill("a long password")
    await page.reload()
    await expect(page.get_by_label("Player name")).to_have_value("ana")
    assert "long password" not in await page.evaluate(
        "JSON.stringify([sessionStorage, localStorage])"
    )


async def test_the_history_keeps_its_page_and_a_replay_its_place(node, connect, visit, monkeypatch):
    monkeypatch.setattr(service, "PAGE_SIZE", 1)
    ana = await connect("Ana")
    for _ in range(2):
        await ana.create_table({"mode": "compra"})
        await ana.start()
        await ana.play_out()
    page = await visit(f"{node.url}/p/{ana.player}", token=ana.token)
    await page.locator(".pager button").last.click()
    await page.locator("a.entry").first.click()
    await page.locator(".replay-track input").fill("3")
    async for _ in comings_back(page):
        await expect(page.locator(".replay-track input")).to_have_value("3")
    await page.go_back()
    await expect(page.locator(".pager span")).to_contain_text("2 of 2")


async def test_an_opened_file_stays_open_until_another_starts_afresh(node, visit):
    page = await visit(f"{node.url}/replay")
    await view(page, as_file(proved_record(3, goal=30)))
    await page.locator(".replay-track input").fill("7")
    async for _ in comings_back(page):
        await expect(page.locator(".replay-track input")).to_have_value("7")
    await view(page, as_file(proved_record(4, goal=30)))
    await expect(page.locator(".replay-track input")).to_have_value("0")


async def test_the_guided_match_explains_the_duel_and_its_count_waits(tables, visit):
    tables.deal_by_seed(BLOCKED_SEED)
    node = await tables.open()
    page = await visit(node.url)
    await follow_sign(page, "Learn")
    await play_hand(page)
    await expect(page.locator(".count h2")).to_have_text("Tranque")
    await expect(page.locator(".coach")).to_contain_text("duels the player on their right")
    await expect(page.locator(".between-wait")).to_have_text("Take your time.")
    assert (await snapshot_of(page))["deadline"] is None
    await button(page, "Ready").click()
    await expect(page.locator(".between")).to_have_count(0)
