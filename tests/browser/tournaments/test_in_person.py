"""Tournaments with real tiles, run from the organiser's desk."""

import csv
import re
from pathlib import Path

from playwright.async_api import expect

from tests.browser.steps import button, fill_credentials, place
from tests.browser.tournaments.desk import (
    DESKTOP,
    account,
    dialog,
    enter_score,
    event_on,
    heading,
    open_entrant,
    open_tab,
    open_table,
    pair_and_start,
    report_from_pad,
    standings_of,
    standings_on,
    table_card,
    token_of,
    type_score,
    url_of,
)

CHAT = """*Parejas del viernes:*

1. Ana y Beto
2. Carla / Dani
3) Elena - Fausto
4. Gloria y Héctor
5. Inés & Julio
6. Karina, Lucho
7. María de los Ángeles Rodríguez y Nelson
8. Olga y Pedro
9. Quique y Rosa
10. Santo y Tina
11. Úrsula y Víctor
12. We<b>ndy y Xiomara
13. Yuli y Zoilo
14. beto y ana
"""


async def test_an_evening_of_13_pairs_goes_from_a_pasted_list_to_the_podium(
    node, visit, check_accessibility
):
    page = await visit(node.url, tolerate=["status of 400"])
    await place(page, "Compete").click()
    await page.get_by_role("link", name="Tournaments").click()
    await page.get_by_role("link", name="New tournament").click()
    await fill_credentials(page, "Fela", "a long password")
    await page.keyboard.press("Enter")
    await page.get_by_label("Name", exact=True).fill("Copa del Colmado")
    await page.get_by_role("radio", name="In person").check()
    await page.get_by_role("spinbutton", name="Rounds").fill("3")
    await check_accessibility(page)
    await button(page, "Create tournament").click()
    event = await event_on(page, node)

    await button(page, "Add entrants").click()
    await page.get_by_label("One pair on each line").fill(CHAT)
    await button(page, "Preview").click()
    await expect(dialog(page)).to_contain_text("It looks like a title.")
    await expect(dialog(page)).to_contain_text("Already in this list.")
    assert (await event.read()).entrants == ()
    await check_accessibility(page)
    await button(page, "Add 13 pairs").click()
    await expect(page.locator(".tour-entrants .entry")).to_have_count(13)
    await expect(page.locator(".tour-entrants")).to_contain_text("We<b>ndy & Xiomara")

    wall = await visit(f"{page.url}/projector", token=await token_of(page), viewport=DESKTOP)
    await expect(heading(wall, "13 pairs")).to_be_visible()
    await pair_and_start(page, 1)
    await expect(wall.locator(".tour-table")).to_have_count(6)
    await expect(wall.get_by_role("timer")).to_have_text(re.compile(r"3\d:\d\d"))
    await expect(page.locator(".tour-byes")).to_be_visible()

    await report_from_pad(node, event, 1, (0, 120), (1, 35), (0, 92))
    await expect(page.locator(".desk")).to_contain_text("One awaits your confirmation.")
    await check_accessibility(page)
    await button(page, "Confirm: Table 1").click()
    await expect(table_card(wall, 1).locator(".won b")).to_have_text("212")
    await check_accessibility(wall)

    await open_table(page, 2)
    await type_score(page, 150, 150)
    await expect(dialog(page).get_by_role("alert")).to_contain_text("cannot end level")
    await check_accessibility(page)
    await button(page, "Someone did not come").click()
    await dialog(page).locator(".entry").first.click()
    await expect(table_card(page, 2)).to_contain_text("Walkover")
    for number in range(3, 7):
        await enter_score(page, number, 200 + number, 20 * number)

    for round_ in (2, 3):
        await pair_and_start(page, round_)
        for number in range(1, 7):
            await event.set_result(round_, number, score=[30 * number, 200 + round_])
    await expect(heading(page, "Finished")).to_be_visible()

    await open_tab(page, "Tables")
    await button(page, "Previous round").click()
    await button(page, "Previous round").click()
    await enter_score(page, 1, 35, 212)
    await open_tab(page, "Details")
    corrected = "Round 1, table 1: 212\N{EN DASH}35 corrected to 35\N{EN DASH}212."
    await expect(page.locator(".tour-log li").first).to_contain_text(corrected)
    await check_accessibility(page)

    await open_tab(page, "Standings")
    expected = standings_of(await event.read())
    assert await standings_on(page) == expected
    assert sum(wins for _, wins, _, _ in expected) == 3 * (6 + 1)
    for screen in (page, wall):
        await expect(screen.locator(".tour-podium bdi")).to_have_text([r[0] for r in expected[:3]])
    await check_accessibility(page)
    async with page.expect_download() as download:
        await page.get_by_role("link", name="CSV").click()
    text = Path(await (await download.value).path()).read_text(encoding="utf-8-sig")
    assert len(list(csv.reader(text.splitlines()))) == 1 + 13


async def test_every_act_at_the_desk_takes_effect_and_is_logged_for_onlookers(
    organise, node, connect, visit, check_accessibility
):
    event, page = await organise(5)
    await account(connect, "Tito")

    async def act(name, *, sure=False):
        await button(dialog(page), name).click()
        if sure:
            await button(page, "Go ahead").click()
        await expect(page.get_by_role("dialog")).to_have_count(0)

    await open_entrant(page, "North 5")
    await check_accessibility(page)
    await button(page, "Set the seed").click()
    await dialog(page).get_by_role("spinbutton").fill("1")
    await act("Save")
    await open_entrant(page, "North 5")
    await button(page, "Correct the names").click()
    await page.get_by_label("Partner").fill("Sara")
    await act("Save")
    await expect(page.locator(".tour-entrants .entry").first).to_contain_text("North 5 & Sara")

    await button(page, "More").click()
    await check_accessibility(page)
    await button(page, "Helpers").click()
    await page.get_by_label("Their account's name").fill("Nobody")
    await button(page, "Add helper").click()
    await expect(dialog(page)).to_contain_text("No account has that name.")
    await page.get_by_label("Their account's name").fill("tito")
    await button(page, "Add helper").click()
    await expect(button(page, "Remove Tito")).to_be_visible()
    await page.keyboard.press("Escape")

    await page.get_by_role("link", name="Settings").click()
    await page.get_by_role("spinbutton", name="Minutes a round").fill("30")
    await button(page, "Save").click()
    await button(page, "Pair round 1").click()
    await button(page, "More").click()
    await act("Take back round 1", sure=True)
    await button(page, "Pair round 1").click()
    await button(page, "Swap").click()
    paired = (await event.read()).rounds[0]
    seated, (resting,) = paired.tables[0].sides[0][0], paired.byes
    await page.get_by_label("Who moves").select_option(seated)
    await page.get_by_label("Changes places with").select_option(resting)
    await act("Swap them")
    assert (await event.read()).rounds[0].byes == (seated,)

    await button(page, "Start round 1").click()
    clock = page.locator(".tour-progress").get_by_role("timer")
    await expect(clock).to_contain_text("29:")
    await button(page, "Time").click()
    await act("Add time")
    await expect(clock).to_contain_text("34:")
    await button(page, "Pause").click()
    await expect(page.locator(".tour-progress")).to_contain_text("Paused by the organiser")
    await button(page, "Resume").click()
    await button(page, "Announce").click()
    await page.get_by_label("Message").fill("Supper at <nine>")
    await act("Tell everyone")
    await button(page, "Time").click()
    await act("Call the last hand now", sure=True)
    await expect(page.locator(".tour-progress")).to_contain_text("Time: last hand")

    await enter_score(page, 1, 200, 90)
    await enter_score(page, 2, 90, 200)
    await open_table(page, 2)
    await act("Clear the result", sure=True)
    await open_entrant(page, "North 1")
    await button(page, "Give a penalty").click()
    await page.get_by_label("Points to take off").fill("25")
    await page.get_by_label("Reason").fill("Signals")
    await act("Give a penalty")
    await open_entrant(page, "North 1")
    await button(page, "Bring in a substitute").click()
    await page.get_by_label("Comes in").fill("Nora")
    await act("Save")
    await open_entrant(page, "North 2")
    await act("Withdraw", sure=True)
    await button(page, "More").click()
    await act("End the tournament now", sure=True)

    onlooker = await visit(page.url)
    await expect(onlooker.locator("tr", has_text="Nora")).to_contain_text("Penalty of 25: Signals")
    await open_tab(onlooker, "Details")
    await expect(onlooker.locator(".tour-log li")).to_contain_text(
        [
            "The tournament ended.",
            "Withdrawn: North 2 & South 2.",
            "Nora came in for North 1.",
            "Penalty of 25 for Nora & South 1: Signals",
            "Round 1, table 2: result cleared.",
            "Round 1: time called.",
            "Announced: Supper at <nine>",
            "Resumed.",
            "Paused.",
            "Round 1: 5 minutes more.",
            "Round 1: started.",
            "changed places with",
            "Round 1: taken back.",
            "Settings changed: “Minutes a round”.",
            "Tito became a helper.",
            "Names corrected: North 5 & Sara.",
            "The seeding was changed.",
        ]
    )
    await expect(onlooker.locator(".desk")).to_have_count(0)
    assert await token_of(onlooker) is None


async def test_printed_sheets_carry_pad_codes_only_for_the_organiser(
    organise, node, visit, check_accessibility
):
    event, page = await organise(6)
    await button(page, "Pair round 1").click()
    await expect(button(page, "Start round 1")).to_be_visible()
    await page.get_by_role("link", name="Print").click()
    await expect(page.locator(".print-pairings tbody tr")).to_have_count(3)
    await open_tab(page, "Table codes")
    links = [f"{node.url}/pad/{link.pad}" for link in (await event.pad_links()).pads]
    await expect(page.locator(".print-code small")).to_have_text(links)
    await page.locator("img").evaluate_all("all => Promise.all(all.map((one) => one.decode()))")
    await check_accessibility(page)
    await open_tab(page, "Score sheets")
    await expect(page.locator(".print-score img")).to_have_count(3)
    await page.emulate_media(media="print")
    await expect(page.locator(".print-controls")).to_be_hidden()
    await expect(page.locator(".print-score").first).to_be_visible()

    onlooker = await visit(page.url)
    await open_tab(onlooker, "Score sheets")
    await expect(onlooker.locator(".print-score")).to_have_count(3)
    await expect(onlooker.locator("img")).to_have_count(0)


async def test_an_impossible_format_gets_its_reason_and_a_deleted_tournament_says_so(
    organise, node, visit
):
    event, page = await organise(3, format="round_robin", groups=3)
    await expect(page.locator(".desk")).to_contain_text("too few pairs for these groups")
    await page.get_by_role("link", name="Settings").click()
    await page.get_by_role("radio", name="Individual").check()
    await button(page, "Save").click()
    await expect(page.get_by_role("alert")).to_contain_text("Pairs and single players do not mix")
    await button(page, "Back").click()

    other = await visit(url_of(node, event), token=await token_of(page), tolerate=["status of 404"])
    await expect(heading(other, "Copa")).to_be_visible()
    await button(page, "More").click()
    await button(page, "Delete the tournament").click()
    await button(page, "Go ahead").click()
    await expect(heading(page, "Tournaments")).to_be_visible()
    await expect(heading(other, "No tournament here")).to_be_visible()
