"""What the table screen shows around the play: the count, the clock, pauses, help, spectators."""

import asyncio
import re
from datetime import datetime

from playwright.async_api import expect

from dobleseis.engine.rules.tiles import pips
from dobleseis.engine.table import state
from tests.browser.geometry import WHOLE, faults_on_every_screen
from tests.browser.tabletop import check_fits_the_screen, play_hand, record_texts, tile
from tests.harness.nodes import NEVER
from tests.rules.playing import proved_record

ANA_OPENS = (
    "6-6 5-4 1-0 1-1 2-0 2-1 2-2",
    "6-5 3-2 3-3 4-0 4-1 4-2 4-3",
    "4-4 5-0 5-1 5-2 5-3 3-0 5-5",
    "0-0 6-0 6-1 6-2 6-3 6-4 3-1",
)


def hand_ending_in_capicua():
    """The deal, moves and result of a first hand whose only bonus is a capicúa."""
    for seed in range(200):
        record = proved_record(seed, goal=1)
        result = record["result"]["hands"][0]
        if [paid["kind"] for paid in result["bonuses"]] == ["capicua"]:
            return record["hands"][0], result
    raise LookupError


async def test_a_spectator_sees_no_tile_until_a_capicua_turns_every_hand_up(
    tables, connect, visit, check_accessibility
):
    hand, result = hand_ending_in_capicua()
    tables.deal(*map(" ".join, hand["deal"]))
    node = await tables.open()
    players = [await connect(name, ready=False) for name in ("Ana", "Beto", "Caro", "Dani")]
    table = await players[0].create_table({"mode": "dominicano", "goal": 1})
    for player in players[1:]:
        await player.join_table(table.invite)
    await players[0].start()
    for player in players:
        await player.at_table("table.ready")

    page = await visit(f"{node.url}/t/{table.table}")
    await expect(page.locator(".tile.back")).to_have_count(28)
    await expect(page.locator(".tile:not(.back)")).to_have_count(0)
    await expect(page.get_by_role("img", name="1 person watching")).to_be_visible()
    shouts = await record_texts(page, ".moment, .lisa strong")
    opener = next(seat for seat, held in enumerate(hand["deal"]) if "6-6" in held)
    for number, move in enumerate(hand["moves"]):
        player = players[(opener + number) % 4]
        await player.my_turn()
        await player.move(move)

    laid = {move.split()[0] for move in hand["moves"]}
    left = [[name for name in held if name not in laid] for held in hand["deal"]]
    await expect(page.locator(".count-pips")).to_have_text([str(pips(held)) for held in left])
    await expect(page.locator(".count .tile")).to_have_count(sum(map(len, left)))
    terms = [str(pips(held)) for seat, held in enumerate(left) if seat != result["winner"]]
    await expect(page.locator(".count dt")).to_have_text(
        [
            f"Pips: {' + '.join(terms)} = {result['points']}",
            f"Capicúa · {players[result['winner']].name}",
        ]
    )
    await expect(page.locator(".count dd")).to_have_text([f"+{result['points']}", "+30"])
    await expect(page.locator(".laid.newest")).to_be_in_viewport(ratio=1)
    await expect(page.locator(".outcome")).to_contain_text("Lisa!")
    await expect(page.get_by_role("button", name="Rematch")).to_have_count(0)
    assert await shouts() == ["Lisa!"]
    await check_accessibility(page)


async def test_the_count_stays_to_hand_and_a_side_with_no_hand_is_warned_of_a_lisa(
    tables, check_accessibility
):
    tables.deal(*ANA_OPENS)
    page = await tables.sit("dominicano", goal=60)
    shouts = await record_texts(page, ".moment")
    await play_hand(page)
    assert await shouts() != []
    await expect(page.locator(".scoreboard")).to_contain_text("Lisa danger")
    await expect(page.locator(".scoreboard em")).to_have_count(1)
    await check_accessibility(page)
    await check_fits_the_screen(page)
    working = await page.locator(".count").text_content()

    await page.get_by_role("button", name="Ready").click()
    await expect(page.locator(".between")).to_have_count(0)
    await page.locator(".scoreboard").click()
    await expect(page.get_by_role("dialog").locator(".count")).to_have_text(working)


async def test_the_clock_follows_the_server_when_the_phone_is_years_out(tables):
    tables.deal(*ANA_OPENS)
    page = await tables.sit("dominicano", guests=["Beto"], settings={"turn_ms": 90_000})
    await page.clock.set_system_time(datetime(2001, 1, 1))
    await page.reload()
    await expect(page.locator(".place.mine .place-clock")).to_have_text(re.compile(r"^[4-8]\d$"))
    assert await page.evaluate("new Date().getFullYear()") < 2002


async def test_a_pause_a_lost_signal_and_leaving_are_shown_or_asked_about(
    tables, check_accessibility
):
    tables.deal(*ANA_OPENS)
    page = await tables.sit("dominicano", guests=["Beto"])
    await expect(page.get_by_role("button", name="Hint")).to_have_count(0)
    await expect(page.get_by_role("group", name="Fefa, your partner, bot, 7 tiles")).to_be_visible()

    await tables.send(page, "table.pause")
    await expect(page.get_by_role("heading", name="Match paused")).to_be_visible()
    await expect(page.locator(".rack-slot.fits")).to_have_count(0)
    await page.get_by_role("button", name="Resume").click()
    await expect(tile(page, "6-6")).to_contain_class("fits")

    await tables.guests[0].close()
    await expect(page.locator(".at-right")).to_contain_text("offline")

    await page.get_by_role("button", name="Menu", exact=True).click()
    await page.get_by_role("switch", name="Sound").uncheck()
    await check_accessibility(page)
    assert '"sound":false' in await page.evaluate("localStorage['dobleseis.v1.preferences']")
    await page.get_by_role("button", name="Leave").click()
    await expect(page.get_by_text("A bot will play your seat")).to_be_visible()
    await page.get_by_role("button", name="Leave").click()
    await expect(page).to_have_url(f"{tables.node.url}/")


async def test_a_player_marked_away_takes_the_seat_back(tables, monkeypatch):
    monkeypatch.setattr(state, "TIMEOUTS_UNTIL_AWAY", 1)
    tables.deal(*ANA_OPENS)
    # Bots never move here, so the table stands still once Ana's clock has run out.
    page = await tables.sit("dominicano", turn_ms=10, settings={"bot_delay_ms": NEVER})
    await expect(page.locator(".place.mine")).to_contain_text("away")
    await page.get_by_role("button", name="I'm back").click()
    await expect(page.locator(".interruption")).to_have_count(0)
    await expect(page.locator(".place.mine")).not_to_contain_text("away")


async def test_practice_gives_a_hint_and_counts_the_unseen_tiles(tables, check_accessibility):
    tables.deal("6-6 6-5 6-4 6-3 6-2 6-1 5-4", "0-0 1-0 1-1 2-0 2-1 2-2 5-5")
    page = await tables.sit("compra")
    await page.get_by_role("button", name="Tile counter").click()
    rows = page.locator(".counter tr")
    await expect(rows.nth(1).locator("td")).to_have_text(["7", "6", "6", "6", "5", "5", "1"])
    await expect(rows.nth(2).locator("td").last).to_have_text("33%")
    await expect(rows.nth(2).locator("td").nth(5)).to_have_text("90%")

    await page.get_by_role("button", name="Hint").click()
    hinted = page.locator(".rack-slot.hinted")
    name = await hinted.get_attribute("data-tile")
    await expect(page.locator(".dock-prompt")).to_have_text(f"Hint: open with {name}")
    await check_accessibility(page)
    await check_fits_the_screen(page)
    await hinted.click()
    await expect(page.locator(".laid").first).to_have_attribute("data-tile", name)
    await expect(hinted).to_have_count(0)
    await expect(page.locator(".counter")).to_have_attribute("aria-busy", "false")


async def test_a_ranked_result_shows_the_rating_and_keeps_the_names_of_those_who_left(
    node, connect, visit
):
    players = [await connect() for _ in range(4)]
    for number, player in enumerate(players):
        await player.api.register(f"player{number}", "a long password")
        await player.join_queue("clasificatoria", "duplas")
    for player in players:
        await player.seated()
    table, *_ = await asyncio.gather(*(player.play_out() for player in players))
    mine = next(change for change in table.ratings if change.seat == table.you)

    page = await visit(f"{node.url}/t/{table.table}", token=players[0].token)
    change = f"{mine.after - mine.before:+}".replace("-", "−")
    await expect(page.locator(".outcome-rating")).to_have_text(f"Rating {mine.after}?{change}")
    tally = await page.locator(".outcome-tally").text_content()
    await players[1].rematch()
    await expect(page.get_by_role("button", name="Unrated rematch 1/4")).to_be_visible()
    assert await faults_on_every_screen(page, whole=f"{WHOLE}, .count-pips") == []
    await check_fits_the_screen(page)

    for player in players[1:]:
        await player.leave()
    await expect(page.locator(".place.absent")).to_have_count(3)
    await expect(page.locator(".count")).to_contain_text("player3")
    await expect(page.locator(".outcome-tally")).to_have_text(tally)
    await page.get_by_role("button", name="Find another match").click()
    await expect(page).to_have_url(f"{node.url}/queue")
