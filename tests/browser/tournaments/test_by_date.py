"""Fixtures that are played over weeks, in any order."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

from playwright.async_api import expect

from tests.browser.steps import button, dealt
from tests.browser.tournaments.desk import (
    DESKTOP,
    account,
    create,
    dialog,
    enter_pair,
    event_on,
    open_tab,
    type_score,
    url_of,
)

WEEK_MS = 7 * 86_400_000


async def enter_players(event, connect, *names):
    """Returns each pair's entrant with its two players."""
    pairs = [[await connect(name), await connect(f"{name} Jr")] for name in names]
    return [(await enter_pair(event, *pair), *pair) for pair in pairs]


async def test_a_league_of_three_weeks_is_played_out_of_order_and_confirmed_by_its_players(
    node, connect, visit, check_accessibility
):
    desk = await create(node, connect, visit, "A league", viewport=DESKTOP, timezone_id="UTC")
    await desk.get_by_text("Stage 1: Round robin").click()
    await desk.get_by_role("switch", name="Home and away").uncheck()
    await button(desk, "Create tournament").click()
    event = await event_on(desk, node)
    pairs = await enter_players(event, connect, "Ana", "Beto", "Carla", "Dani")
    player_of = {entrant: player for entrant, player, _ in pairs}
    order = list(player_of)
    await expect(desk.locator(".tour-entrants")).to_contain_text("Dani Jr")
    await button(desk, "Open the fixtures").click()
    await expect(desk.locator(".tour-table")).to_have_count(6)
    rounds = (await event.read()).rounds
    assert [each.play_by - each.starts_at for each in rounds] == [n * WEEK_MS for n in (1, 2, 3)]

    postponed = datetime.now(UTC) + timedelta(days=25)
    await button(desk, "Dates of round 1").click()
    await desk.get_by_label("Last day").fill(f"{postponed:%Y-%m-%d}")
    await check_accessibility(desk)
    await button(desk, "Save").click()

    last = next(table for table in rounds[2].tables if (order[0],) in table.sides)
    side = last.sides.index((order[0],))
    ana = await visit(desk.url, token=player_of[order[0]].token, timezone_id="UTC")
    rival = await visit(desk.url, token=player_of[last.sides[1 - side][0]].token)
    fixtures = ana.locator(".tour-me .entry")
    await expect(fixtures).to_contain_text(["Round 2 of 3", "Round 3 of 3", "Round 1 of 3"])
    await check_accessibility(ana)
    agreed = datetime.now(UTC) + timedelta(days=2)
    await fixtures.nth(1).click()
    await button(ana, "Set the time that you agreed").click()
    await ana.get_by_label("Day and time").fill(f"{agreed:%Y-%m-%d}T19:30")
    await button(ana, "Save").click()
    await expect(fixtures.first).to_contain_text("7:30")
    async with ana.expect_download() as download:
        await ana.get_by_role("link", name=".ics file").click()
    assert f"{agreed:%Y%m%d}T193000Z" in Path(await (await download.value).path()).read_text()

    for theirs, answer in ((15, "It is wrong"), (150, "Confirm")):
        await ana.locator(".tour-me .entry", has_text="Round 3").click()
        await check_accessibility(ana)
        await type_score(ana, *((theirs, 200) if side else (200, theirs)))
        await expect(ana.locator(".tour-me")).to_contain_text("has yet to confirm it")
        await expect(rival.locator(".tour-me")).to_contain_text(f"You lost, {theirs} to 200.")
        await check_accessibility(rival)
        await button(rival, answer).click()
    await expect(desk.locator(".tour-progress h2")).to_have_text("Played: 1 of 6")
    await open_tab(ana, "Standings")
    await check_accessibility(ana)

    for round_ in (rounds[2], rounds[0], rounds[1]):
        for table in (table for table in round_.tables if table is not last):
            first, second = (order.index(each[0]) for each in table.sides)
            score = [200, 100] if first < second else [100, 200]
            theirs = player_of[order[first]].api.tournament(event.id)
            await theirs.report(round_.number, table.number, score=score)
            await button(desk, f"Confirm: Round {round_.number}, table {table.number}").click()
    for page in (desk, ana):
        await expect(page.locator(".tour-podium bdi")).to_contain_text(["Ana", "Beto", "Carla"])


async def test_the_four_of_an_online_fixture_meet_at_its_link_with_no_countdown(
    node, connect, visit, check_accessibility
):
    fela = await account(connect, "Fela")
    event = await fela.create_tournament(name="Liga", template="league")
    (_, ana, partner), (_, *rivals) = await enter_players(event, connect, "Ana", "Beto")
    await ana.close()
    await event.next_round()
    page = await visit(f"{url_of(node, event)}?round=2", token=ana.token)
    await expect(dialog(page)).to_contain_text("Round 2 of 2, return leg")
    await check_accessibility(page)
    await button(page, "Go to my table").click()
    await expect(page.get_by_text("Waiting for")).to_contain_text("Beto")
    await expect(page.get_by_role("timer")).to_have_count(0)
    await check_accessibility(page)
    for player in (partner, *rivals):
        await player.send("tournament.sit", tournament=event.id, round=2)
    assert (await dealt(page))["fixture"]["round"] == 2
