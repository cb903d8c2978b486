"""Which matches are graded and checked, and that each counts once."""

import asyncio
import logging

import pytest
from msgspec import json
from sqlalchemy import select

from dobleseis.engine.table import opening
from dobleseis.engine.table.effects import effects_of
from dobleseis.engine.table.kinds import Club, RepeatedOpponents, Tournament
from dobleseis.engine.table.results.entrants import Entrant
from dobleseis.engine.table.results.ratings import STARTING
from dobleseis.features.accounts.events import Deleted
from dobleseis.features.accounts.storage import People
from dobleseis.features.analysis import backlog as backlog_module
from dobleseis.features.analysis import feature, grader
from dobleseis.features.analysis.fairplay.entries import checked_entry
from dobleseis.features.analysis.fairplay.flags import FairPlayFlags
from dobleseis.features.analysis.fairplay.schema import flags, pairs
from dobleseis.features.analysis.findings import Findings, findings_in
from dobleseis.features.analysis.grader import Grader
from dobleseis.features.analysis.schema import backlog
from dobleseis.features.history.records import Records
from dobleseis.infra.limits import FAIR_PLAY_KEPT_MS
from dobleseis.infra.workers import LowestPriorityWorker, WorkerLost
from tests.bots.workers import BACKGROUND_NICENESS, COMPILING_S, workers
from tests.fairplay.checks import checked_match
from tests.harness.postgres import on_both_databases
from tests.harness.waiting import until
from tests.history.ending import end, everything, four_accounts, people_of
from tests.history.finishes import finish_of
from tests.table.driving import DrivenTable, person
from tests.table.test_fixtures import FIXTURE


@pytest.fixture
async def four(store):
    return people_of(await four_accounts(store))


async def rows(node, table):
    await node.journal.drain()
    return await node.journal.database.read(lambda sql: sql.execute(select(table)).all())


async def waiting(node):
    return {row.match for row in await rows(node, backlog) if row.waiting}


@pytest.mark.parametrize("queue", ["clasificatoria", "rapida"])
def test_a_table_notes_every_move_that_was_made_for_a_person(queue):
    table = DrivenTable("ana")
    players = enumerate(("ana", "beto", "caio", "dora"))
    entrants = tuple(Entrant(seat, seat % 2, person(name), STARTING) for seat, name in players)
    table.do(opening.open_matched, queue, entrants)
    by_the_clock = []
    while table.setup.status == "playing":
        match = table.play.match
        if match.turn == 0:
            by_the_clock.append((len(match.results) + 1, len(match.hand.moves) + 1))
        change = table.ring() if match.turn == 0 else table.step()
    assert len({hand for hand, _ in by_the_clock}) > 1
    auto_moves = effects_of(change, table.now).finish.auto_moves
    assert list(auto_moves) == by_the_clock


async def test_a_match_is_checked_once_by_nodes_that_race_in_the_lowest_priority_worker(
    start_node, store, four, monkeypatch
):
    monkeypatch.setattr(feature, "GRADE_EVERY_S", 0.25)
    nodes = [(await start_node()).server.node for _ in range(2)]
    by_the_clock = tuple((1, move) for move in range(1, 9))
    match = (await end(store, finish_of(four, auto_moves=by_the_clock))).match

    async def counted():
        await asyncio.gather(*(node.journal.drain() for node in nodes))
        return await rows(nodes[0], pairs)

    stored = {(r.first, r.second): r.evidence.encode() for r in await until(counted, COMPILING_S)}
    record = await nodes[0].get(Records).record(match)
    expected = findings_in(record, by_the_clock, True).pairs
    assert stored == {pair.players: json.encode(pair.evidence) for pair in expected}
    assert expected != findings_in(record, (), True).pairs
    assert sorted(node.get(Grader).graded[True] for node in nodes) == [0, 1]
    assert [worker.nice() for worker in workers()] == [BACKGROUND_NICENESS]
    assert await waiting(nodes[1]) == set()


async def test_every_finished_pairs_match_waits_and_the_checked_ones_go_first(
    idle_node, store, four, monkeypatch
):
    await end(store, finish_of(four, abandoned=True))
    await end(store, finish_of(four[:2], queue=None, kind=Tournament(FIXTURE, "m")))
    casual = [
        await end(store, finish_of(four, **fields))
        for fields in ({"queue": "rapida"}, {"queue": None}, {"queue": None, "kind": Club("c")})
    ]
    checked = [
        await end(store, finish_of(four)),
        await end(store, finish_of(four, kind=RepeatedOpponents())),
        await end(store, finish_of(four, queue=None, kind=Tournament(FIXTURE, "m"))),
    ]
    assert await waiting(idle_node) == {finish.match for finish in casual + checked}
    assert await idle_node.get(FairPlayFlags).matches_waiting() == len(checked)
    graded = []

    async def run(job, record, auto_moves, is_checked, timeout_s):
        graded.append((record.match, is_checked))
        return Findings(None, {}, [])

    monkeypatch.setattr(idle_node.get(LowestPriorityWorker), "run", run)
    await idle_node.get(Grader).grade_backlog()
    assert graded == [(finish.match, finish in checked) for finish in checked + casual]
    assert await waiting(idle_node) == set()


@on_both_databases
async def test_a_match_counts_once_though_it_ends_twice_and_is_checked_twice(idle_node, four):
    checked = await checked_match(idle_node, four, partner=3)
    await idle_node.journal.entries.append(checked_entry(checked))
    await idle_node.journal.drain()
    await checked_match(idle_node, four, partner=3, match=checked.match)
    assert [row.matches for row in await rows(idle_node, pairs)] == [1]
    assert await waiting(idle_node) == set()


async def test_no_match_leaves_the_backlog_until_it_has_been_checked(
    idle_node, store, four, monkeypatch
):
    monkeypatch.setattr(backlog_module, "MATCHES_REMEMBERED", 3)
    await checked_match(idle_node, four, partner=3)
    ended = {(await end(store, finish_of(four))).match for _ in range(5)}
    assert await waiting(idle_node) == ended
    assert {row.match for row in await rows(idle_node, backlog)} == ended


async def test_a_match_whose_worker_is_lost_waits_and_holds_up_no_other(
    idle_node, store, four, monkeypatch
):
    first, second = [(await end(store, finish_of(four))).match for _ in range(2)]
    doomed = {first}

    async def run(job, record, auto_moves, is_checked, timeout_s):
        if record.match in doomed:
            raise WorkerLost
        return Findings(None, {}, [])

    monkeypatch.setattr(idle_node.get(LowestPriorityWorker), "run", run)
    assert await waiting(idle_node) == {first, second}
    for _ in range(2):
        await idle_node.get(Grader).grade_backlog()
    assert await waiting(idle_node) == {first}

    doomed.clear()
    claim = f"fairplay:claim:{first}"
    assert 0 < await store.call("TTL", claim) <= grader.CLAIM_S
    await store.call("DEL", claim)
    await idle_node.get(Grader).grade_backlog()
    assert await waiting(idle_node) == set()


async def test_a_node_without_numba_says_so_and_leaves_matches_to_others(
    start_node, store, four, monkeypatch, caplog
):
    for module in (grader, feature):
        monkeypatch.setattr(module, "has_numba", lambda: False)
    with caplog.at_level(logging.WARNING):
        node = (await start_node()).server.node
    assert "checks no match for shared tiles" in caplog.text
    match = (await end(store, finish_of(four))).match
    await node.journal.drain()
    await node.get(Grader).grade_backlog()
    assert await waiting(node) == {match}
    assert await store.call("KEYS", "fairplay:*") == []
    assert b"dobleseis_fair_play_backlog 1.0" in await node.metrics.text()


@on_both_databases
async def test_a_deleted_player_leaves_no_sums_or_flag_even_from_a_late_check(
    idle_node, store, four
):
    await checked_match(idle_node, four, partner=9)
    assert len(await rows(idle_node, flags)) == 1
    people, ana = People(store), four[0].player
    await people.delete(await people.one(ana))
    await idle_node.events.handle_now(Deleted(ana))
    await checked_match(idle_node, four, partner=9)
    assert await rows(idle_node, pairs) == await rows(idle_node, flags) == []
    assert ana not in await everything(idle_node)


async def test_sums_and_flags_go_a_year_after_their_last_match(idle_node, four):
    long_ago = idle_node.clock.now() - FAIR_PLAY_KEPT_MS - 60_000
    await checked_match(idle_node, four, partner=9, at=long_ago)
    await checked_match(idle_node, four, partner=9, at=long_ago, mode="duplas")
    await checked_match(idle_node, four, mode="duplas")
    await idle_node.journal.drain()
    await idle_node.get(FairPlayFlags).remove_old()
    for table in (pairs, flags):
        assert [row.mode for row in await rows(idle_node, table)] == ["duplas"]
