"""The preview asks the organiser what it cannot tell."""

from playwright.async_api import expect

from tests.browser.steps import button
from tests.browser.tournaments.desk import account, dialog, url_of

CHAT = """*Dominó del viernes*
1. Ana y Beto
2. ~Cruz y Dani~
3. Hugo
4.Wilkin-Yeison
5. Eva y Fede
Suplentes
Kiko y Lola"""
SHEET = "Los Tigres\tGil\tIris\nLas Águilas\tJuan\tMar"


async def paste(page, text):
    await button(page, "Add entrants").click()
    await page.get_by_label("One pair on each line").fill(text)
    await button(page, "Preview").click()


async def test_the_organiser_ticks_and_edits_rows_and_picks_columns(
    node, connect, visit, check_accessibility
):
    api = await account(connect, "Fela")
    event = await api.create_tournament(name="Copa", venue="in_person")
    page = await visit(url_of(node, event), token=api.token)
    await paste(page, CHAT)
    await expect(page.get_by_role("checkbox", name="It is crossed out")).not_to_be_checked()
    await page.get_by_role("checkbox", name="Kiko y Lola").check()
    await page.get_by_role("checkbox", name="Eva Fede").uncheck()
    await button(page, "Correct line 4").click()
    await dialog(page).get_by_role("textbox").last.fill("Nico")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("checkbox", name="Hugo Nico")).to_be_checked()
    await check_accessibility(page)
    await button(page, "Add 4 pairs").click()
    await expect(page.get_by_role("dialog")).to_have_count(0)

    await paste(page, SHEET)
    await expect(page.get_by_text("Which columns hold the names?")).to_be_visible()
    for number, use in enumerate(("Leave out", "Player 1", "Player 2"), 1):
        await page.get_by_label(f"Column {number}").select_option(label=use)
    await expect(page.get_by_role("checkbox", name="Gil Iris")).to_be_checked()
    await check_accessibility(page)
    await button(page, "Add 2 pairs").click()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    assert [" ".join(each.names) for each in (await event.read()).entrants] == [
        *("Ana Beto", "Hugo Nico", "Wilkin Yeison", "Kiko Lola", "Gil Iris", "Juan Mar")
    ]
