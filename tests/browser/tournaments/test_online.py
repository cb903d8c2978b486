"""Online tournaments: entering, being seated or called, and the table between two rounds."""

import asyncio
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from playwright.async_api import expect

from dobleseis.engine.table import clock
from tests.browser.steps import button, call, dealt, go
from tests.browser.tabletop import MY_MOVE, check_fits_the_screen
from tests.browser.tournaments.desk import (
    DESKTOP,
    account,
    dialog,
    enter_pair,
    event_on,
    heading,
    open_tab,
    open_table,
    standings_of,
    standings_on,
    table_card,
    token_of,
    url_of,
)

BY_HAND = {"autoPass": False}


@pytest.fixture
async def keep_playing():
    """Has a Python client play every match that it is seated at, until the test ends."""
    tasks = []

    async def play(player):
        while True:
            await player.play_out()

    yield lambda player: tasks.append(asyncio.create_task(play(player)))
    for task in tasks:
        task.cancel()
    outcomes = await asyncio.gather(*tasks, return_exceptions=True)
    assert all(isinstance(outcome, asyncio.CancelledError) for outcome in outcomes)


async def enter(page, name):
    await page.get_by_label("Your name").fill(name)
    await button(page, "Enter").click()
    await expect(page.locator(".tour-me h2")).to_contain_text(name)


async def play_to_the_result(page):
    while True:
        await page.locator(f"{MY_MOVE}, .outcome").first.wait_for()
        if await page.locator(".outcome").count():
            return
        await page.locator(MY_MOVE).first.click()
        if await page.locator(".target").count():
            await page.locator(".target").first.click()


async def test_a_swiss_of_six_pairs_runs_with_a_no_show_and_a_time_limit(
    node, connect, visit, keep_playing, monkeypatch, check_accessibility
):
    monkeypatch.setattr(clock, "FIRST_PAUSE_MS", 0)
    token = (await account(connect, "Fela")).token
    desk = await visit(f"{node.url}/tournaments/new", token=token, viewport=DESKTOP)
    await desk.get_by_label("Name", exact=True).fill("Liga del barrio")
    await desk.get_by_role("spinbutton", name="Rounds").fill("2")
    await desk.keyboard.press("Enter")
    event = await event_on(desk, node)
    await expect(desk.locator(".desk")).to_contain_text("at least four players")
    # The form counts in minutes.
    await event.configure(grace_ms=1000)

    ana = await visit(url_of(node, event), preferences=BY_HAND)
    await expect(button(ana, "Enter")).to_be_visible()
    await check_accessibility(ana)
    await enter(ana, "Ana")
    await button(ana.locator(".tour-me"), "QR code").click()
    link = await ana.locator(".share-link").text_content()
    await ana.locator(".share-qr").evaluate("(code) => code.decode()")
    await ana.keyboard.press("Escape")
    await check_accessibility(ana)
    beto = await visit(link, preferences=BY_HAND)
    await enter(beto, "Beto")
    await expect(heading(ana, "Ana & Beto")).to_be_visible()
    # Beto's page is only looked at, since clicking his moves too would double the test's length.
    keep_playing(await connect(token=await token_of(beto)))

    others = {}
    for number in range(5):
        pair = [await connect(f"{seat} {number}") for seat in ("North", "South")]
        others[await enter_pair(event, *pair)] = pair
    await expect(desk.locator(".tour-progress")).to_contain_text("6 pairs")
    await button(desk, "Pair round 1").click()
    await expect(ana.locator(".tour-next")).to_contain_text("Against North")
    await check_accessibility(ana)
    tables = (await event.read()).rounds[0].tables
    without_ana = [t for t in tables if all(side[0] in others for side in t.sides)]
    empty = without_ana[0]
    no_show = others[empty.sides[1][0]][0]
    await no_show.close()
    for player in (player for pair in others.values() for player in pair if player is not no_show):
        keep_playing(player)

    await button(desk, "Start round 1").click()
    await dealt(ana)
    await expect(ana.locator(".fixture-line")).to_contain_text("Round 1, table")
    await expect(ana.locator(".fixture-line")).to_contain_text(re.compile(r"3\d:\d\d"))
    await expect(button(ana, "Private table")).to_have_count(0)
    await check_fits_the_screen(ana)
    await check_accessibility(ana)
    await expect(table_card(desk, empty.number)).to_contain_text("Walkover")
    await button(desk, "Time").click()
    await button(desk, "Call the last hand now").click()
    await button(desk, "Go ahead").click()
    await expect(ana.locator(".fixture-line")).to_contain_text("Time: last hand")
    await check_accessibility(desk)
    await beto.reload()
    await play_to_the_result(ana)
    await expect(ana.get_by_role("button", name="Rematch")).to_have_count(0)
    await check_accessibility(ana)
    await button(ana, "Back to the tournament").click()
    await expect(ana.locator(".tour-me")).to_contain_text("Your next table will show here.")
    await check_accessibility(ana)

    # Round 2 runs out by itself. Beto never left his finished table, and is fetched from there.
    keep_playing(await connect(token=no_show.token))
    await event.configure(time_limit_ms=1, grace_ms=60_000)
    await button(desk, "Start round 2").click()
    for page in (ana, beto):
        await expect(page.locator(".fixture-line")).to_contain_text("Round 2, table")
    await beto.close()
    await play_to_the_result(ana)
    await button(ana, "Back to the tournament").click()
    await expect(ana.locator(".tour-podium li")).to_have_count(3)

    final = await event.read()
    first, second = (round_.tables for round_ in final.rounds)
    assert [t.absent for t in first] == [(1,) if t is empty else () for t in tables]
    assert all(t.match and 0 < max(t.score) < 200 for t in second)
    assert await standings_on(ana) == await standings_on(desk) == standings_of(final)
    await open_tab(ana, "Tables")
    await ana.get_by_role("link", name="Replay: Table 1").click()
    await expect(ana.locator(".stage")).to_be_visible()
    assert ana.url.endswith(f"/m/{second[0].match}")


async def test_someone_at_another_table_is_called_and_a_walkover_leads_back(
    node, connect, visit, check_accessibility
):
    fela = await account(connect, "Fela")
    event = await fela.create_tournament(name="Copa")
    ana, beto, carla, dani = [await connect(name) for name in ("Ana", "Beto", "Carla", "Dani")]
    await enter_pair(event, ana, beto)
    await enter_pair(event, carla, dani)
    await ana.create_table({"mode": "dominicano"})
    await ana.close()
    await dani.close()
    page = await visit(node.url, token=ana.token)
    await expect(heading(page, "Private table")).to_be_visible()
    await go(page, "/learn")

    await event.announce("Five minutes")
    await button(call(page, "Copa: Five minutes"), "Close").click()
    await event.next_round()
    summons = call(page, "Copa: table 1 is waiting for you.")
    await expect(summons).to_be_visible()
    assert page.url.endswith("/learn")
    await check_accessibility(page)
    await button(summons, "Go there").click()
    await button(dialog(page), "Leave the table").click()
    await expect(page.get_by_text("Waiting for Dani")).to_be_visible()
    await expect(summons).to_have_count(0)
    await check_accessibility(page)

    desk = await visit(url_of(node, event), token=fela.token)
    await expect(table_card(desk, 1)).to_contain_text("Waiting for Dani")
    await button(desk, "Time").click()
    await button(desk, "Wait 3 more minutes for those missing").click()
    await expect(page.locator(".tour-grace")).to_contain_text("5:")
    await open_table(desk, 1)
    await check_accessibility(desk)
    await button(desk, "Someone did not come").click()
    await button(dialog(desk), "Carla & Dani").click()
    await expect(page).to_have_url(url_of(node, event))
    await expect(page.locator(".tour-podium li").first).to_contain_text("Ana & Beto")


async def test_a_start_time_is_in_each_viewers_zone_and_entrants_check_in(
    node, connect, visit, check_accessibility
):
    token = (await account(connect, "Fela")).token
    start = (datetime.now(UTC) + timedelta(days=2)).replace(hour=23, minute=30)
    zone = {"timezone_id": "America/Santo_Domingo"}
    desk = await visit(f"{node.url}/tournaments/new", token=token, **zone)
    await desk.get_by_label("Name", exact=True).fill("Liga")
    await desk.get_by_role("switch", name="Set a start time").check()
    await desk.locator("[type=datetime-local]").fill(f"{start:%Y-%m-%d}T19:30")
    await desk.get_by_text("More settings").click()
    await desk.get_by_role("switch", name="Show in the list").check()
    await desk.reload()
    await desk.get_by_text("More settings").click()
    await check_accessibility(desk)
    await button(desk, "Create tournament").click()
    event = await event_on(desk, node)
    await (await connect("Carla")).api.tournament(event.id).enter()

    page = await visit(f"{node.url}/tournaments", timezone_id="America/Sao_Paulo")
    row = page.get_by_role("link", name="Liga")
    await expect(row).to_contain_text("8:30")
    await check_accessibility(page)
    await row.click()
    async with page.expect_download() as download:
        await page.get_by_role("link", name="Add to calendar").click()
    assert f"{start:%Y%m%d}T233000Z" in Path(await (await download.value).path()).read_text()
    await page.get_by_role("radio", name="With Carla, who is looking for one").check()
    await enter(page, "Dani")
    await expect(page.locator(".tour-me")).to_contain_text("Come back to check in")

    soon = datetime.now(UTC) + timedelta(minutes=10)
    await event.configure(starts_at=int(soon.timestamp() * 1000))
    await button(page, "Check in").click()
    await expect(desk.locator(".tour-entrants")).to_contain_text("Carla & DaniChecked in")
    await button(page, "Cancel my entry").click()
    await button(dialog(page), "Cancel my entry").click()
    await expect(desk.locator(".tour-entrants")).to_contain_text("CarlaLooking for a partner")
