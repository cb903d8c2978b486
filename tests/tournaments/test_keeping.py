"""Where a tournament goes once it has finished, and what a deleted player leaves of it."""

import json
import lzma
from pathlib import Path

import pytest

from dobleseis.encoding import encode
from dobleseis.features.accounts.service import Accounts
from dobleseis.features.tournaments.events import TournamentFinished
from dobleseis.features.tournaments.model import timetable, views
from dobleseis.features.tournaments.model.course import Course
from dobleseis.features.tournaments.model.stored import read_state
from dobleseis.features.tournaments.requests import NewTournament
from dobleseis.features.tournaments.service import Tournaments
from tests.harness.postgres import on_both_databases
from tests.harness.tables import outcomes
from tests.harness.waiting import until
from tests.released.test_upgrade import as_then
from tests.tournaments.desk import Desk, refused_for
from tests.tournaments.scenes import in_person, seen


@pytest.fixture
def leaves_redis(redis_server, monkeypatch):
    async def leaves_redis(cup):
        with monkeypatch.context() as patch:
            patch.setattr(timetable, "KEPT_IN_REDIS_MS", 0)
            redis_server.client.zadd("tournaments:due", {cup.id: 0}, xx=True)
            await until(lambda: not redis_server.client.keys("tournament*"))

    return leaves_redis


async def played(organiser, player):
    cup = await in_person(organiser, 1)
    mine = (await player.api.tournament(cup.id).enter()).entrant
    await cup.substitute(mine, 1, name="Tía Luz")
    await cup.next_round()
    await cup.set_result(1, 1, score=[140, 212])
    return cup


@on_both_databases
async def test_a_finished_one_moves_to_sql_and_can_still_be_corrected(
    connect, organiser, leaves_redis
):
    player = await connect("Zoraida")
    cup = await played(organiser, player)
    before = await cup.read()
    await leaves_redis(cup)
    assert await cup.read() == before
    (mine,) = (await player.api.my_data()).tournaments
    assert (mine.summary.winners, mine.me.rank) == (("Zoraida", "Tía Luz"), 1)
    corrected = await cup.set_result(1, 1, score=[212, 140])
    await leaves_redis(cup)
    assert await cup.read() == corrected
    assert [each.me.rank for each in await player.api.my_tournaments()] == [2]
    with refused_for("has_results"):
        await cup.delete()


@pytest.mark.parametrize("archived", [False, True])
async def test_deleting_a_player_leaves_the_standings_whole_and_the_name_gone(
    connect, organiser, leaves_redis, archived
):
    player = await connect("Zoraida")
    cup = await played(organiser, player)
    before = await cup.read()
    if archived:
        await leaves_redis(cup)
    await player.api.delete_me()
    for _ in range(2):
        view = await cup.read()
        assert b"Zoraida" not in encode(view)
        assert player.player.encode() not in encode(view)
        assert view.rounds == before.rounds
        assert [(row.names, row.points) for row in view.standings] == [
            (("", "Tía Luz"), 212),
            (("Ana 0", "Beto 0"), 140),
        ]
        await leaves_redis(cup)


async def test_an_event_tells_of_a_finish_and_of_each_correction_and_a_club_lists_its_own(
    node, organiser, leaves_redis
):
    tournaments, heard = node.server.node.get(Tournaments), []

    async def hear(event):
        played = await tournaments.played(event.tournament)
        (match,) = played.matches
        heard.append((played.club, match.sides[match.winner][0].name))

    node.server.node.events.on(TournamentFinished, hear)
    person = (await node.server.node.get(Accounts).people([organiser.player]))[0]
    made = await tournaments.create(person, NewTournament(name="Liga", venue="in_person"), "club1")
    cup = organiser.api.tournament(made.tournament)
    await cup.enter_list([["Ana"], ["Beto"]])
    await cup.seed([])
    await cup.next_round()
    await cup.set_result(1, 1, score=[200, 10])
    await until(lambda: ("club1", "Ana") in heard)
    await cup.set_result(1, 1, score=[10, 200])
    await until(lambda: ("club1", "Beto") in heard)
    listed = await tournaments.summaries_of_club("club1")
    await leaves_redis(cup)
    assert await tournaments.summaries_of_club("club1") == listed
    assert [each.winners for each in listed] == [("Beto",)]


async def test_one_that_is_abandoned_finishes_if_it_has_results_and_else_goes(
    organiser, monkeypatch, redis_server
):
    begun, empty = await in_person(organiser, 4), await in_person(organiser, 4)
    await begun.next_round()
    await begun.set_result(1, 1, score=[200, 10])
    monkeypatch.setattr(timetable, "ABANDONED_AFTER_MS", 0)
    redis_server.client.zadd("tournaments:due", {begun.id: 0, empty.id: 0})
    view = await seen(begun, lambda view: view.status == "finished")
    assert [table.score for table in view.rounds[0].tables] == [(200, 10), None]
    await until(lambda: not redis_server.client.exists(f"tournament:{empty.id}"))
    assert await outcomes([empty.read()]) == ["not_found"]


def test_a_tournament_stored_in_format_1_still_reads():
    stored = Path(__file__).with_name("format_1.json").read_bytes()
    view = views.tournament(Course(read_state(stored)))
    assert [(row.names[0], row.wins, row.difference) for row in view.standings] == [
        ("Eva", 1, 100),
        ("Ana 1", 1, 90),
        ("Ana 2", 1, -100),
        ("Ana 4", 0, -100),
        ("Ana 3", 0, -100),
    ]
    assert view.rounds[1].tables[1].live_score == (0, 45)


CASES = json.loads(lzma.decompress(Path(__file__).with_name("format_1_cases.json.xz").read_bytes()))
"""Written by the release a834f8d after random acts, corrections among them, with what it showed."""


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_one_of_format_1_shows_what_it_showed_and_plays_on(case):
    desk, shown = Desk(), case["shown"]
    desk.state = read_state(case["stored"])
    desk.do(lambda edit: None)
    assert as_then(json.loads(encode(desk.view)), shown) == as_then(shown, shown)
    while not desk.state.finished_at:
        if not desk.state.tables_in_play():
            desk.start()
        for number, table in desk.state.tables_in_play():
            desk.result(table.number, 200, 10, round=number)
