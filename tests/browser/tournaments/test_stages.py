"""Tournaments made from a template, corrected on the way, and run to their podium."""

from pathlib import Path
from zipfile import ZipFile

from playwright.async_api import expect

from tests.browser.steps import button, toast
from tests.browser.tournaments.desk import (
    DESKTOP,
    create,
    dialog,
    enter_pairs,
    enter_score,
    event_on,
    names_of,
    open_entrant,
    open_tab,
    open_table,
    pair_and_start,
    table_card,
    token_of,
    type_score,
)

REFUSALS = ["status of 40"]


async def play_round(event, winner=0):
    """The pair that entered first wins at each table or, with `winner` 1, the other."""
    tournament = await event.next_round()
    order, round_ = [each.entrant for each in tournament.entrants], tournament.rounds[-1]
    for table in round_.tables:
        first, second = (order.index(side[0]) for side in table.sides)
        score = [200, 100] if (first < second) != winner else [100, 200]
        tournament = await event.set_result(round_.number, table.number, score=score)
    return tournament


async def test_groups_lead_to_a_knock_out_that_follows_a_late_correction(
    node, connect, visit, check_accessibility
):
    page = await create(node, connect, visit, "Groups, then a knock-out", tolerate=REFUSALS)
    await page.get_by_text("Stage 1: Round robin").click()
    await page.get_by_role("spinbutton", name="Groups").fill("2")
    await page.get_by_text("Stage 2: Knock-out").click()
    await page.get_by_role("switch", name="Match for third place").check()
    await page.get_by_text("More settings").click()
    await page.get_by_text("Tie-breaks", exact=True).click()
    await page.get_by_label("Tie-break 1").select_option("head_to_head")
    await page.get_by_role("switch", name="Set a walkover's score").check()
    await page.get_by_label("For those who came").fill("40")
    await check_accessibility(page)
    await button(page, "Create tournament").click()
    event = await event_on(page, node)
    await enter_pairs(event, 6)
    for _ in range(3):
        groups = await play_round(event)
    assert groups.settings.tie_breaks == ("head_to_head", "points", "difference")
    assert groups.settings.walkover_score == (40, 0)
    wall = await visit(f"{page.url}/projector", token=await token_of(page), viewport=DESKTOP)

    second, third = (row.entrant for row in groups.stages[0].standings[1:3])
    ((round_, decider),) = [
        (round_.number, table)
        for round_ in groups.rounds
        for table in round_.tables
        if {*table.sides} == {(second,), (third,)}
    ]
    was_in, comes_in = names_of(groups, second, third)
    await pair_and_start(page, 4)
    semis = (await event.read()).rounds[3].tables
    begun = next(table.number for table in semis if (second,) in table.sides)
    await enter_score(page, begun, 200, 150)
    for _ in range(4 - round_):
        await button(page, "Previous round").click()
    await open_table(page, decider.number)
    await expect(button(page, "Clear the result")).to_have_count(0)
    await type_score(page, *decider.score[::-1])
    await expect(dialog(page)).to_contain_text(f"Round 4, table {begun}:")
    await expect(dialog(page)).to_contain_text(was_in)
    await check_accessibility(page)
    await button(page, "Wipe it").click()
    await expect(toast(page, f"Now going on: {comes_in}.")).to_be_visible()
    await expect(page.locator(".desk")).to_contain_text("Round 4 was paired again.")
    await expect(page.locator(".desk")).to_contain_text(f"No table in it now: {was_in}.")
    await expect(table_card(wall, begun)).to_contain_text(comes_in)
    await check_accessibility(page)
    await check_accessibility(wall)

    for table in semis:
        await event.set_result(4, table.number, score=[200, 90])
    await pair_and_start(page, 5)
    for screen in (page, wall):
        await expect(screen.locator(".tour-part")).to_have_text(["Final", "Third place"])
    assert await wall.locator(".tour-bracket").evaluate("box => box.scrollWidth <= box.clientWidth")
    await enter_score(page, 2, 200, 20)
    await open_table(page, 1)
    await button(page, "Lost by a foul").click()
    await dialog(page).get_by_role("radio").first.check()
    for side, points in enumerate(("120", "45")):
        await dialog(page).get_by_role("spinbutton").nth(side).fill(points)
    await check_accessibility(page)
    await button(page, "Save result").click()
    await expect(page.locator(".tour-podium")).to_be_visible()
    end = await event.read()
    final, small_final = end.rounds[4].tables
    places = names_of(end, *(side[0] for side in (*final.sides[::-1], *small_final.sides)))
    for screen in (page, wall):
        await expect(screen.locator(".tour-podium bdi")).to_have_text(places[:3])
    stage = page.locator(".tour-stage", has_text="Stage 1: Round robin")
    await expect(stage.locator("td b")).to_have_text(["2", "1", "0"] * 2)
    await expect(stage.locator("tr", has_text=comes_in)).to_contain_text("Goes on")
    await check_accessibility(page)
    async with page.expect_download() as download:
        await page.get_by_role("link", name="Excel").click()
    with ZipFile(Path(await (await download.value).path())) as workbook:
        assert b"North 6" in workbook.read("xl/sharedStrings.xml")

    await open_entrant(page, places[0])
    await button(page, "Disqualify").click()
    await page.keyboard.press("Enter")
    await expect(wall.locator(".tour-podium bdi")).to_have_text(places[1:])


async def test_a_double_elimination_is_won_from_the_losers_bracket_in_a_second_final(
    node, connect, visit, check_accessibility
):
    page = await create(node, connect, visit, "Double elimination: out")
    await button(page, "Create tournament").click()
    event = await event_on(page, node)
    await enter_pairs(event, 5)
    await play_round(event)
    await play_round(event)
    await pair_and_start(page, 3)
    await expect(page.locator(".tour-part")).to_have_text(["Winners' bracket", "Losers' bracket"])
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    for number in (1, 2):
        await event.set_result(3, number, score=[200, 100])
    await expect(button(page, "Pair round 4")).to_be_visible()
    assert [url for url in fetched if "/api/" in url] == [], "a follower is sent what changed"
    await open_tab(page, "Standings")
    await expect(page.locator(".tour-bracket")).to_have_count(3)
    await check_accessibility(page)
    await play_round(event)
    await play_round(event)
    for number, name in ((6, "Final"), (7, "Second final")):
        await button(page, f"Pair round {number}").click()
        await expect(page.locator(".tour-progress h2")).to_have_text(name)
        await expect(button(page, "Swap")).to_have_count(0)
        await play_round(event, winner=1)
    await expect(page.locator(".tour-podium bdi")).to_have_text(
        [f"North {n} & South {n}" for n in (2, 1, 3)]
    )
    await page.get_by_role("link", name="Print").click()
    await open_tab(page, "Standings")
    await expect(page.locator(".print-paper .tour-bracket")).to_have_count(3)
    await check_accessibility(page)


async def test_a_best_of_three_shows_its_series_and_drops_a_match_that_is_not_needed(
    organise, check_accessibility
):
    event, page = await organise(2, stages=[{"format": "round_robin", "legs": 2, "best_of": 3}])
    await play_round(event)
    second = (await play_round(event, winner=1)).rounds[1].tables[0]
    await button(page, "Pair round 3").click()
    await expect(page.locator(".tour-progress h2")).to_have_text("Series 1 of 2, match 3")
    await expect(table_card(page, 1)).to_contain_text("Series 1\N{EN DASH}1")
    await check_accessibility(page)
    await button(page, "Previous round").click()
    await enter_score(page, 1, *second.score[::-1])
    progress = page.locator(".tour-progress h2")
    await expect(progress).to_have_text("Series 2 of 2, return leg, match 1")
