"""The daily deals and a match's hands, over the socket and HTTP."""

import asyncio
import json
import re
from datetime import date, timedelta
from io import BytesIO

import aiohttp
import pytest

from dobleseis.client import Api
from dobleseis.engine.table.duplicate import Attempt
from dobleseis.features.daily import field, sets
from dobleseis.features.play.attempts import attempt_entry
from dobleseis.infra.backup.save import back_up
from dobleseis.infra.limits import DAILY_GRACE_MS
from tests.clubs.founding import found
from tests.friends.test_friends import befriend
from tests.harness.clock import settable_clock
from tests.harness.postgres import on_both_databases
from tests.harness.secrecy import tiles_in
from tests.harness.tables import ONE_HAND, deal, outcomes, refused
from tests.harness.waiting import until
from tests.infra.test_backup_of_both import load
from tests.moderation.scenes import core_of, moderator_on
from tests.promises.site import filled
from tests.promises.test_blocks import messages

MODE = "dominicano"
BOTS = 5
DAY_MS = 86_400_000


@pytest.fixture(autouse=True)
async def set_clock(monkeypatch, store):
    """Each test begins at noon. Returns a call that moves to so many milliseconds after that."""
    seconds, _ = await store.call("TIME")
    step, noon = (
        settable_clock(monkeypatch, store),
        int(seconds) * 1000 // DAY_MS * DAY_MS + DAY_MS // 2,
    )
    await step(noon - int(seconds) * 1000)

    async def move(node, ms):
        await step(noon + ms - int(seconds) * 1000)
        await until(lambda: core_of(node).clock.now() >= noon + ms)

    return move


async def finish(player, place=0, mode=MODE, **fields):
    """Always plays the legal move at that place."""
    await player.play_daily(mode, **fields)
    return await player.play(lambda table: table.legal[place])


async def play_until(player, stop):
    async for table in player.turns():
        if stop(table):
            return table
        await player.move(table.legal[0])
    raise AssertionError("the set ended first")


def in_third_hand(table):
    return len(table.result.hands) == 2 and len(table.moves) > 4


def position(table):
    return table.match, table.ply, table.tiles, table.moves, table.legal, table.result


@pytest.mark.parametrize("mode", ["dominicano", "duplas"])
async def test_the_same_moves_get_the_same_eight_hands_on_any_node(people, mode):
    ana, beto = await people(2)
    assert (await ana.api.daily(mode)).mine is None
    profile = await ana.api.profile(ana.player)
    ended = await asyncio.gather(finish(ana, mode=mode), finish(beto, mode=mode))
    assert ended[0].result == ended[1].result
    assert (ended[0].turn_ms, [seat.bot for seat in ended[0].seats]) == (
        None,
        [None, *["club"] * 3],
    )
    assert ana.events("hand_ended") == beto.events("hand_ended")
    assert (len(ana.events("hand_ended")), len(ana.events("match_ended"))) == (8, 1)

    hers, his = await ana.api.daily(mode), await beto.api.daily(mode)
    assert (hers.hands, hers.players, hers.streak, hers.mine) == (8, 2, 1, his.mine)
    assert hers.mine.percent == pytest.approx(sum(h.percent for h in hers.mine.hands) / 8, abs=0.11)
    ours, theirs = ended[0].result.score
    assert sum(hand.points for hand in hers.mine.hands) == ours - theirs
    leaders = hers.everyone.leaders
    assert (hers.everyone.of, len({row.bot for row in leaders if row.bot})) == (2 + BOTS, BOTS)
    people_rows = {(row.place, row.percent) for row in leaders if row.player}
    assert people_rows == {(hers.everyone.place, hers.mine.percent)}
    assert (await Api(people.nodes[0].url).daily(mode)).mine is None
    assert await ana.api.profile(ana.player) == profile


async def test_one_can_leave_play_elsewhere_and_come_back_to_the_same_position(people, connect):
    (ana,) = await people(1)
    await ana.play_daily(MODE)
    left_at = position(await play_until(ana, in_third_hand))
    assert position(await ana.play_daily(MODE)) == left_at
    await ana.create_table(ONE_HAND, instead_of=ana.table.table)
    with refused("busy"):
        await ana.play_daily(MODE)
    mine = (await ana.api.daily(MODE)).mine
    assert (len(mine.hands), mine.finished, mine.percent) == (2, False, None)
    assert [sum(each.tables for each in hand.others) for hand in mine.hands] == [BOTS, BOTS]

    again = await connect(node=people.nodes[1], token=ana.token)
    assert position(await again.play_daily(MODE, instead_of=ana.table.table)) == left_at
    await again.play_daily("duplas")
    assert position(await again.play_daily(MODE)) == left_at
    await again.leave()
    assert position(await again.play_daily(MODE)) == left_at


async def test_only_the_first_try_counts(connect):
    ana = await connect()
    ended, before = await finish(ana), await ana.api.daily(MODE)
    with refused("not_allowed"):
        await ana.rematch()
    await ana.leave()
    again = await ana.play_daily(MODE)
    assert (again.status, again.result) == ("finished", ended.result)
    assert await ana.api.daily(MODE) == before


async def test_a_late_or_different_entry_cannot_change_a_first_try(node, connect):
    ana, journal = await connect(), core_of(node).journal
    deals = (await ana.play_daily(MODE)).duplicate
    left_at = position(await play_until(ana, in_third_hand))
    await ana.leave()
    (kept,) = (await ana.api.my_data()).daily
    for moves in (kept.moves[:3], ("pass", *kept.moves)):
        await journal.entries.append(attempt_entry(Attempt(deals, ana.player, moves, (99,))))
    assert (await ana.api.my_data()).daily == (kept,)
    assert position(await ana.play_daily(MODE)) == left_at


async def test_no_message_or_route_shows_a_tile_to_someone_who_has_not_finished(node, connect):
    done, playing, prying = [await connect() for _ in range(3)]
    await befriend(done, prying)
    await befriend(playing, prying)
    await finish(done)
    await playing.play_daily(MODE)
    await play_until(playing, in_third_hand)
    deal_set, _ = await core_of(node).journal.read(
        lambda sql: sets.read(sql, f"{MODE}:{done.table.duplicate.day}")
    )
    seeds = [hand.seed for hand in deal_set.hands]
    assert [seed in json.dumps(playing.frames) for seed in seeds] == [True] * 2 + [False] * 6
    for player in (done, playing):
        asked = (player.at_table(kind) for kind in ("table.hint", "table.odds"))
        assert await outcomes(asked) == ["not_allowed"] * 2

    tables = [done.table, playing.table]
    for table in tables:
        known = {
            "table": table.table,
            "match": table.match,
            "ply": table.ply,
            "seat": 1,
            "other": 2,
        }
        known |= {"accept": True, "entropy": "ab" * 8, "player": done.player, "partner": None}
        for name, fields in messages(node, _Otherwise(table.table, known)):
            if {"table", "match", "invite"} & fields.keys():
                assert await outcomes([prying.send(name, **fields)]) != ["ok"], name
    assert (tiles_in(prying.frames), prying.table) == (set(), None)

    values = {"match": [t.match for t in tables], "player": [done.player, playing.player]}
    values["mode"] = [MODE]
    routes = [
        route
        for route in core_of(node).routes
        if route.inputs("path").keys() <= values.keys()
        and (route.method == "GET" or "{match}" in route.path)
        and not route.path.startswith(("/api/puzzles", "/api/openapi"))
    ]
    assert sum("{match}" in route.path for route in routes) >= 4
    for reader in (prying, playing):
        headers = {"Authorization": f"Bearer {reader.token}"}
        async with aiohttp.ClientSession(node.url, headers=headers) as http:
            for route in routes:
                for path in filled(route.path, values):
                    answer = await http.request(route.method, path)
                    text = await answer.text()
                    assert answer.status == 404 or "{match}" not in route.path, path
                    assert not any(seed in text for seed in seeds), path
                    if path == "/api/rules":
                        text = re.sub(r'"emblem":"\d-\d"', "", text)
                    assert not tiles_in(text) or (reader, path) == (playing, "/api/me/data"), path
    (kept,) = (await playing.api.my_data()).daily
    seen = [event["move"] for event in playing.events("moved")]
    assert list(kept.moves) == seen[: len(kept.moves)] != []


class _Otherwise(dict):
    def __init__(self, missing, known):
        super().__init__(known)
        self.missing = missing

    def __missing__(self, _):
        return self.missing


@on_both_databases
async def test_places_follow_friends_clubs_blocks_bans_and_deletion(node, connect):
    ana, beto, caro = [await connect(name) for name in ("Ana", "Beto", "Caro")]
    await befriend(ana, beto)
    club = await found(caro, [ana])
    await asyncio.gather(finish(ana), finish(beto, -1), finish(caro, -1))

    def listed(ranking):
        return {row.player for row in ranking.leaders if row.player}

    table, his = await ana.api.daily(MODE), (await beto.api.daily(MODE)).mine.percent
    assert listed(table.friends) == {ana.player, beto.player}
    assert table.friends.place == 1 + (his > table.mine.percent)
    assert [(each.club, listed(each)) for each in table.clubs] == [
        (club, {ana.player, caro.player})
    ]
    above = [row for row in table.everyone.leaders if row.percent > table.mine.percent]
    assert table.everyone.place == 1 + len(above)
    assert {row.name for row in table.friends.leaders} == {"Ana", "Beto"}

    await ana.api.block(beto.player)
    blocked = await ana.api.daily(MODE)
    assert (blocked.friends, listed(blocked.everyone)) == (None, {ana.player, caro.player})
    assert blocked.everyone.place == table.everyone.place

    moderator = await moderator_on(node)
    ban = await moderator.moderation.sanction("ban", "cheating", player=caro.player)
    banned = await ana.api.daily(MODE)
    assert (banned.players, listed(banned.everyone), banned.clubs[0].of) == (2, {ana.player}, 1)
    await moderator.moderation.undo(ban.action)
    assert (await ana.api.daily(MODE)).everyone == blocked.everyone

    await beto.api.delete_me()
    deleted = await moderator.daily(MODE)
    assert (deleted.players, listed(deleted.everyone)) == (2, {ana.player, caro.player})
    assert (await ana.api.daily(MODE)).mine == table.mine


async def test_a_full_field_measures_later_players_and_no_longer_changes(connect, monkeypatch):
    monkeypatch.setattr(field, "PEOPLE_IN_A_FIELD", 1)
    ana, beto = await connect(), await connect()
    await finish(ana)
    before = await ana.api.daily(MODE)
    await finish(beto, -1)
    after, his = await ana.api.daily(MODE), await beto.api.daily(MODE)
    assert (after.mine, after.players) == (before.mine, 2)
    assert sum(each.tables for each in his.mine.hands[0].others) == BOTS + 1
    assert his.mine.percent in [row.percent for row in his.everyone.leaders if row.player]


async def test_a_new_day_has_new_deals_and_an_earlier_one_is_only_practice(
    node, connect, set_clock
):
    ana, beto = await connect(), await connect()
    first = await finish(ana)
    day = first.duplicate.day
    await set_clock(node, DAY_MS)
    table = await ana.api.daily(MODE)
    assert (table.day, table.mine, table.streak) == (
        str(date.fromisoformat(day) + timedelta(1)),
        None,
        1,
    )
    assert (await finish(ana)).commitment != first.commitment
    before = await ana.api.daily(MODE, day)
    assert (before.streak, table.week[0].percent) == (2, before.mine.percent)

    assert (await finish(beto, day=day)).result == first.result
    await finish(ana, -1, day=day)
    hers, his = await ana.api.daily(MODE, day), await beto.api.daily(MODE, day)
    assert (hers.mine, hers.everyone, hers.practice.finished) == (
        before.mine,
        before.everyone,
        True,
    )
    assert (his.mine, his.streak, his.practice.finished) == (None, 0, True)
    assert (await beto.play_daily(MODE, day=day)).result.hands == ()
    await set_clock(node, 3 * DAY_MS)
    assert (await ana.api.daily(MODE)).streak == 0


async def test_a_set_that_midnight_interrupts_counts_for_an_hour_more(node, connect, set_clock):
    ana, beto = await connect(), await connect()
    for player in (ana, beto):
        day = (await player.play_daily(MODE)).duplicate.day
    await set_clock(node, DAY_MS // 2 + 1000)
    await ana.play_out()
    await set_clock(node, DAY_MS // 2 + DAILY_GRACE_MS + 1000)
    await beto.play_out()
    assert [(await each.api.daily(MODE, day)).mine.finished for each in (ana, beto)] == [
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("mode", "day", "code"),
    [
        ("cinco", None, "not_found"),
        (MODE, "9999-12-31", "not_found"),
        (MODE, "2001-01-01", "not_found"),
        (MODE, "tomorrow", "bad_message"),
    ],
)
async def test_there_are_no_deals_for_other_modes_or_days(connect, mode, day, code):
    ana = await connect()
    assert await outcomes([ana.play_daily(mode, day=day), ana.api.daily(mode, day)]) == [code] * 2


@pytest.mark.parametrize(
    "rules", [{"mode": "dominicano", "goal": 100}, {"mode": "cinco", "goal": 60}]
)
async def test_anyone_can_play_the_hands_of_a_finished_match(node, connect, rules):
    ana, beto = await connect("Ana"), await connect()
    await ana.create_table(rules)
    await ana.at_table("table.sit", seat=1)
    await ana.start("club")
    with refused("not_found"):
        await beto.play_hands(ana.table.match, 1)
    original = await ana.play_out()
    with refused("not_found"):
        await beto.play_hands(original.match, 5)
    offer = await beto.api.match_hands(original.match, 1)
    assert (offer.name, offer.hands, offer.mine) == ("Ana", len(original.result.hands), None)

    async with aiohttp.request("GET", f"{node.url}/qr/hands/{original.match}/1") as picture:
        assert picture.content_type == "image/svg+xml"

    await beto.play_hands(original.match, 1)
    assert (await beto.play_out()).result.hands == original.result.hands
    table = await beto.api.match_hands(original.match, 1)
    for hand in table.mine.hands:
        assert [each.points for each in hand.others if each.original] == [hand.points]
    assert [row.percent for row in table.everyone.leaders if row.original] == [table.mine.percent]


async def test_a_seat_in_a_match_is_not_given_up_for_deals_unless_it_is_named(connect):
    ana, beto = await connect(), await connect()
    await deal([ana, beto])
    with refused("busy"):
        await ana.play_daily(MODE)
    assert (await ana.play_daily(MODE, instead_of=ana.table.table)).duplicate.hands == 8


async def test_a_backup_keeps_the_deals_and_how_far_each_has_come(
    node, connect, start_node, store, tmp_path
):
    ana, file, url = await connect(), BytesIO(), f"sqlite:///{tmp_path / 'restored.sqlite'}"
    await ana.play_daily(MODE)
    left_at = position(await play_until(ana, in_third_hand))
    await ana.leave()
    await back_up(store, file, core_of(node).journal.database)
    await ana.close()
    await node.stop()
    await load(store, file, url, replace=True)
    again = await connect(node=await start_node(database_url=url), token=ana.token)
    assert position(await again.play_daily(MODE)) == left_at
