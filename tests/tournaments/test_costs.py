"""A tournament stores little, and does nothing for people who are not there."""

import gzip
import time

import aiohttp
import pytest

from dobleseis.client.patching import patched
from dobleseis.features.tournaments.events import TournamentFinished
from dobleseis.features.tournaments.model import pads, settle, staff
from dobleseis.features.tournaments.model.state import write_state
from dobleseis.features.tournaments.requests import MOST_PAD_ENTRIES, PadSheet
from tests.harness.tables import DOMINICANO, sit
from tests.harness.waiting import until
from tests.tournaments.desk import Desk, refused_for
from tests.tournaments.scenes import first_table, in_person, online, seen

DAY_MS = 86_400_000


def fill(desk, number):
    table = desk.state.table(1, number)
    entries = [{"kind": "paso_corrido", "side": 1, "points": 999}] * MOST_PAD_ENTRIES
    sheet = {"sheet": pads.sheet_of(table), "revision": 0, "entries": entries}
    link = pads.links(desk.state).pads[number - 1].pad
    desk.do(pads.write, link, PadSheet.model_validate(sheet, strict=False), by=None)


def test_a_full_pad_takes_a_kilobyte_and_the_pads_together_have_a_limit(monkeypatch):
    monkeypatch.setattr(pads, "MOST_ENTRIES_IN_ALL", MOST_PAD_ENTRIES)
    desk = Desk(4)
    desk.start()
    before = len(write_state(desk.state))
    fill(desk, 1)
    assert len(write_state(desk.state)) - before < 1050
    with refused_for("too_large"):
        fill(desk, 2)


def test_the_log_drops_its_oldest_acts_to_stay_within_its_size(monkeypatch):
    monkeypatch.setattr(settle, "LARGEST_LOG", 5000)
    desk = Desk()
    for _ in range(30):
        desk.do(staff.announce, "ñ" * 500)
    assert [act.number for act in desk.view.log] == [30, 29, 28, 27]
    assert len(write_state(desk.state)) < 12_000


async def test_correcting_a_finished_one_queues_nothing_but_its_id(node, organiser, redis_server):
    cup, waiting = await in_person(organiser, 2), []

    async def note(_):
        client = redis_server.client
        waiting.append((client.zrange("events", 0, -1), client.dump("journal") or b""))

    node.server.node.events.on(TournamentFinished, note)
    await cup.next_round()
    for points in range(5):
        await cup.set_result(1, 1, score=[200, points])
    await until(lambda: waiting)
    events, journal = waiting[0]
    assert [len(event) < 60 for event in events if cup.id.encode() in event] == [True]
    assert cup.id.encode() not in journal


async def test_with_nobody_connected_no_table_opens_and_nothing_is_due_until_the_grace_ends(
    people, connect, organiser, redis_server
):
    players = await people(8)
    cup = await online(organiser, players, grace_ms=DAY_MS)
    for player in players:
        await player.close()
    tables = (await cup.next_round()).rounds[0].tables
    assert [(table.table, len(table.missing)) for table in tables] == [(None, 4)] * 2

    def sleeps():
        return (
            redis_server.client.zscore("tournaments:due", cup.id) > time.time() * 1000 + 3_600_000
        )

    await until(sleeps)
    back = await connect(token=players[0].token)
    await back.expect("snapshot", status="waiting")
    view = await seen(cup, lambda view: first_table(view).table)
    assert view.rounds[0].tables[1].table is None
    await until(sleeps)


async def test_a_busy_player_is_called_to_a_table_that_opens_only_once_they_are_free(
    people, organiser
):
    busy, *others = players = await people(4)
    cup = await online(organiser, players, grace_ms=DAY_MS)
    await sit([busy], DOMINICANO)
    for player in others:
        await player.close()
    assert first_table(await cup.next_round()).table is None
    call = await busy.expect("tournament_call")
    await busy.leave()
    await busy.expect("snapshot", table=call["table"])


async def test_a_follower_on_another_node_is_sent_what_changed(start_node, connect, organiser):
    follower, cup = await connect(node=await start_node()), await in_person(organiser, 60)
    held = await cup.next_round()
    await follower.follow_tournament(cup.id, patches=True)
    for table in (1, 2):
        latest = await cup.set_result(1, table, score=[200, 10 * table])
        frame = await follower.expect("tournament_changed", version=latest.version)
        held = patched(held, frame)
        assert held == latest
        assert len(str(frame)) < 4000


@pytest.mark.parametrize("rounds", [0, 2])
async def test_the_compressed_page_is_the_page_as_its_parts_change(node, organiser, rounds):
    cup = await in_person(organiser, 4)
    for number in range(1, rounds + 1):
        await cup.next_round()
        for table in (1, 2):
            await cup.set_result(number, table, score=[200, table])
        await cup.set_result(1, 1, score=[number, 200])
    async with aiohttp.ClientSession(node.url, auto_decompress=False) as http:
        path = f"/api/tournaments/{cup.id}"
        plain, packed = [await http.get(path, headers={"Accept-Encoding": e}) for e in ("", "gzip")]
        assert gzip.decompress(await packed.read()) == await plain.read()
        shown = (await plain.json())["rounds"]
    assert [each["tables"][0]["score"] for each in shown] == [[2, 200], [200, 1]][:rounds]
