"""From a report to a sanction and its undoing, on each person's screen."""

import json
from pathlib import Path

from playwright.async_api import expect

from dobleseis.features.moderation.roles import Roles
from tests.browser.geometry import faults_on_every_screen
from tests.browser.steps import button, call, fill_credentials, go, toast
from tests.harness.tables import deal
from tests.history.ending import PASSWORD, new_account
from tests.moderation.scenes import moderator_on

DAY_MS = 86_400_000
DESKTOP = {"width": 1280, "height": 720}


def radio(page, name):
    return page.get_by_role("radio", name=name)


async def test_a_chat_line_is_reported_and_its_author_muted_until_that_is_undone(
    store, node, connect, visit, check_accessibility
):
    marta = await moderator_on(node)
    ana, beto = await connect("Ana"), await connect("Beto <b>")
    await deal([ana, beto])
    hers = await visit(node.url, token=ana.token, viewport=DESKTOP)
    his = await visit(node.url, token=beto.token, viewport=DESKTOP, locale="es-DO")
    await expect(hers.get_by_role("log", name="Chat")).to_be_visible()
    await his.get_by_role("textbox").fill("<i>burra</i>")
    await his.keyboard.press("Enter")

    await button(hers, "Report Beto <b>").click()
    await hers.get_by_label("What happened?").fill("All evening")
    await hers.reload()
    await expect(hers.get_by_label("What happened?")).to_have_value("All evening")
    await check_accessibility(hers)
    await button(hers, "Insults or harassment").press("Enter")
    await expect(button(hers, "Done")).to_be_focused()
    await button(hers, "Block").click()
    await expect(toast(hers, "You blocked Beto <b>.")).to_be_visible()

    desk = await visit(f"{node.url}/account", token=marta.token, tolerate=["403"])
    await desk.get_by_role("link", name="Moderation").click()
    case = desk.get_by_role("article", name="Beto <b>")
    await expect(case.locator("blockquote")).to_have_text("All evening")
    await expect(case.locator(".mod-chat .reported")).to_contain_text("<i>burra</i>")
    await check_accessibility(desk)
    await button(desk, "Take action: Beto <b>").click()
    await desk.get_by_label("Note to the player").fill("Con respeto")
    await check_accessibility(desk)
    await button(desk, "Mute").click()
    await expect(desk.get_by_text("No reports are waiting.")).to_be_visible()

    await expect(his.locator(".talk .sanction-note")).to_contain_text("acoso · Hasta el")
    await expect(his.get_by_role("textbox")).to_have_count(0)
    await button(his, "Leer").click()
    await his.reload()
    await button(his, "Leer").click()
    await expect(his.get_by_role("dialog")).to_contain_text("Con respeto")
    await check_accessibility(his)
    await button(his, "Entendido").click()
    await expect(his.locator(".call")).to_have_count(0)

    await radio(desk, "Log").check()
    await button(desk, "Undo: Mute, Beto <b>").click()
    await desk.get_by_role("dialog").get_by_role("button", name="Undo").click()
    await expect(call(his, "Un moderador te quitó el silencio.")).to_be_visible()
    await expect(his.get_by_role("textbox")).to_be_visible()
    await expect(desk.locator(".mod-line").first).to_contain_text("Undone: Mute")
    tabs = ".mod-tabs label"
    assert await faults_on_every_screen(desk, whole=tabs, apart=f"{tabs} > span") == []

    await Roles(store).set_moderator(marta.player, False)
    await desk.reload()
    await expect(desk.get_by_role("heading", name="Moderators only")).to_be_visible()


async def test_a_banned_account_reads_why_takes_its_data_and_comes_back_or_is_deleted(
    store, node, visit, check_accessibility
):
    beto = await new_account(store, "Beto")
    moderation = (await moderator_on(node)).moderation
    page = await visit(f"{node.url}/ranked", token=beto.token, tolerate=["403"])
    await expect(button(page, "Find a match")).to_be_visible()
    await page.clock.install()
    await moderation.sanction("bar", "cheating", player=beto.person.player)
    await expect(page.locator("main .sanction")).to_contain_text("CheatingFrom")
    await expect(button(page, "Find a match")).to_have_count(0)

    async def ban():
        terms = {"note": "Last chance", "duration_ms": DAY_MS}
        return await moderation.sanction("ban", "abuse", player=beto.person.player, **terms)

    first = await ban()
    await expect(page.locator(".sanction")).to_contain_text("Last chance")
    await page.reload()
    await expect(page.locator(".sanction")).to_contain_text("Insults or harassment")
    await check_accessibility(page)
    async with page.expect_download() as saved:
        await button(page, "Download my data").click()
    data = json.loads(Path(await (await saved.value).path()).read_bytes())
    assert [each["kind"] for each in data["moderation"]["sanctions"]] == ["ban", "bar"]

    await moderation.undo(first.action)
    await page.clock.fast_forward("00:30")
    await expect(call(page, "2 notices")).to_be_visible()
    await ban()
    await expect(page.get_by_role("heading", name="Suspended")).to_be_visible()
    await button(page, "Sign out").click()
    await expect(page.get_by_role("heading", name="Ranked")).to_be_visible()
    await go(page, "/account")
    await radio(page, "I have one").check()
    await fill_credentials(page, "Beto", PASSWORD)
    await page.keyboard.press("Enter")
    await button(page, "Delete my account").click()
    await page.get_by_label("Password").fill(PASSWORD)
    await page.keyboard.press("Enter")
    await expect(page.locator(".home")).to_be_visible()
    assert await moderation.find_players("Beto") == ()
