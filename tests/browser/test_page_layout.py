"""The screens around the table keep their way forward, and their words, in sight."""

from playwright.async_api import expect

from tests.browser.geometry import faults_on_every_screen
from tests.browser.steps import go
from tests.history.ending import four_accounts


async def test_cancel_stays_in_sight_in_a_slow_ranked_queue(node, visit, store):
    account, *_ = await four_accounts(store)
    page = await visit(f"{node.url}/ranked", token=account.token, locale="pt-BR")
    await page.clock.install()
    await page.locator("main .button.primary").click()
    await expect(page.get_by_text("1 de 4 para a sua mesa")).to_be_visible()
    await page.clock.set_system_time(await page.evaluate("Date.now() / 1000 + 61"))
    await expect(page.locator(".queue .panel button")).to_be_visible()
    await expect(page.locator(".docked button")).to_have_text(["Cancelar", "Treinar enquanto isso"])
    buttons = ".queue .button"
    assert await faults_on_every_screen(page, whole=buttons, apart=buttons) == []


async def test_a_request_for_a_seat_shows_its_status_without_scrolling(node, visit, connect):
    host = await connect("Ana")
    table = await host.create_table({"mode": "dominicano"})
    await host.start()
    page = await visit(f"{node.url}/j/{table.invite}")
    await page.locator(".docked button").click()
    await expect(page.locator(".call")).to_contain_text("Waiting for the host")
    status = ".call :is(p, button)"
    assert await faults_on_every_screen(page, whole=status, apart=status) == []


async def test_a_translator_is_offered_the_lessons_and_nothing_that_changes(node, visit):
    page = await visit(node.url)
    await expect(page.locator(".home")).to_have_js_property("translate", False)
    await go(page, "/learn/dominicano")
    await expect(page.locator(".lesson p").first).to_have_js_property("translate", True)


async def test_a_host_sees_how_to_invite_and_then_the_name_of_each_side(node, visit, connect):
    host = await connect("Ana")
    table = await host.create_table({"mode": "dominicano"})
    await host.close()
    page = await visit(f"{node.url}/t/{table.table}", token=host.token, locale="es-DO")
    await page.locator(".share").wait_for()
    buttons = ".share button, .docked button"
    assert await faults_on_every_screen(page, whole=buttons, apart=buttons) == []

    await page.locator(".docked button").click()
    await expect(page.locator(".scoreboard")).to_contain_text("Nosotros")
    names = ".scoreboard small"
    assert await faults_on_every_screen(page, whole=names, apart=names) == []


async def test_a_dialog_that_hides_its_last_buttons_shows_that_it_scrolls(tables):
    page = await tables.sit("dominicano", options={"viewport": {"width": 640, "height": 360}})
    await page.get_by_role("button", name="Menu", exact=True).click()
    await expect(page.locator(".dialog-body")).to_have_attribute("data-more-below", "")
