"""Fixtures that are played over weeks, in any order."""

import time

from icalendar import Calendar

from dobleseis.engine.table import seating
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.tournaments.model import clocks, results, timetable
from dobleseis.features.tournaments.requests import DAY_MS, Dates, ResultReport
from tests.harness.tables import party, play_out
from tests.tournaments.desk import Desk, refused_for
from tests.tournaments.scenes import online, seen

WEEK_MS = 7 * DAY_MS


def league(**options):
    desk = Desk(**{"format": "round_robin", "by_date": True, "round_every_ms": WEEK_MS} | options)
    desk.ids = [desk.enter(f"{letter}1", f"{letter}2").entrant for letter in "abcd"]
    desk.start()
    return desk


def fixture(view, round_, number=1):
    return next(table for table in view.rounds[round_ - 1].tables if table.number == number)


def test_every_fixture_is_published_with_its_last_day_and_played_in_any_order():
    desk = league()
    began = desk.now
    assert [(len(r.tables), r.play_by - began) for r in desk.view.rounds] == [
        (2, weeks * WEEK_MS) for weeks in (1, 2, 3)
    ]
    desk.now += 5 * WEEK_MS
    for round_, number in [(3, 2), (1, 1), (2, 2), (3, 1), (2, 1), (1, 2)]:
        assert (desk.view.status, fixture(desk.view, round_, number).score) == ("running", None)
        desk.result(number, 200, 100, round=round_)
    assert len(desk.view.podium) == 3


def test_a_postponed_tie_holds_up_only_what_depends_on_it():
    desk = Desk(8, template="cup_by_date")
    desk.start()
    for number in (3, 4):
        desk.result(number, 200, 100, round=1)
    desk.result(1, 200, 100, round=2)
    assert [len(round_.tables) for round_ in desk.view.rounds] == [4, 1, 0]
    assert [round_.status for round_ in desk.view.rounds] == ["playing"] * 3


def test_one_side_reports_and_only_the_others_word_makes_it_the_result():
    desk = league()

    def report(player, *score):
        desk.do(results.report, 1, 1, ResultReport(score=list(score)), by=player)
        table = fixture(desk.view, 1)
        return table.status, table.live_score or table.score

    with refused_for("not_your_match"):
        report("b1", 200, 90)
    assert report("a1", 200, 90) == report("a2", 200, 90) == ("reported", (200, 90))
    assert report("d1", 90, 200) == ("reported", (90, 200))
    assert desk.row(desk.ids[3]) == (0, 0, 0)
    desk.do(results.withdraw_report, 1, 1, by="a1")
    assert report("a1", 90, 200)[0] == "reported"
    assert report("d2", 90, 200) == ("finished", (90, 200))
    with refused_for("table_finished"):
        report("a1", 200, 90)


def test_a_fixtures_players_agree_its_time_but_only_the_organiser_moves_its_last_day():
    desk = league()
    desk.do(clocks.set_dates, 3, 1, Dates(play_at=desk.now + DAY_MS), by="a1")
    assert desk.enter("a2").next.round == 3
    with refused_for("bad_value"):
        desk.do(clocks.set_dates, 1, 1, Dates(play_at=desk.now + 2 * WEEK_MS), by="a1")
    for table, dates in [(1, Dates(play_by=desk.now)), (2, Dates(play_at=desk.now))]:
        with refused_for("not_organiser"):
            desk.do(clocks.set_dates, 1, table, dates, by="a1")
    desk.do(clocks.set_dates, 1, None, Dates(play_by=desk.now + 20 * WEEK_MS))
    assert (
        timetable.expires_at(desk.state) > fixture(desk.view, 1).play_by > desk.now + 19 * WEEK_MS
    )


def test_a_pair_that_withdraws_forfeits_its_open_fixtures_until_it_is_brought_back():
    desk = league()
    desk.result(1, 200, 100, round=1)
    before = desk.view.standings
    desk.change(desk.ids[0], withdrawn=True)
    assert desk.row(desk.ids[0]) == (1, -300, 200)
    desk.change(desk.ids[0], withdrawn=False)
    assert desk.view.standings == before


async def test_an_entrants_feed_follows_its_dates_and_each_fixture_has_a_pad(people, organiser):
    players = await people(4)
    cup = await organiser.api.create_tournament(name="Liga", venue="in_person", template="league")
    for one, other in (players[:2], players[2:]):
        await party(one, other)
        mine = await one.api.tournament(cup.id).enter()
    view = await cup.next_round()

    async def feed():
        events = Calendar.from_ical(await cup.calendar(entrant=mine.entrant)).walk("VEVENT")
        return {str(event["uid"]): event.start.timestamp() for event in events}

    before, agreed = await feed(), int(time.time()) + 3600
    assert list(before.values()) == [round_.play_by // 1000 for round_ in view.rounds]
    await players[0].api.tournament(cup.id).set_dates(2, 1, play_at=agreed * 1000)
    assert await feed() == before | {list(before)[1]: agreed}
    pads = [await organiser.api.score_pad(link.pad) for link in (await cup.pad_links()).pads]
    assert [pad.round for pad in pads] == [1, 2]
    for player in players[1:3]:
        view = await player.api.tournament(cup.id).report(2, 1, score=[210, 40])
    assert [round_.tables[0].score for round_ in view.rounds] == [None, (210, 40)]


async def test_online_the_four_meet_at_a_fixture_whenever_they_like(people, organiser):
    first, *others = players = await people(4)
    stages = [{"format": "round_robin", "legs": 2}]
    cup = await online(organiser, players, stages=stages, by_date=True, grace_ms=1)
    view = await cup.next_round()
    assert [(r.tables[0].table, r.tables[0].score) for r in view.rounds] == [(None, None)] * 2
    await first.sit_in_tournament(cup.id, round=2)
    for player in others:
        await player.expect("tournament_call", round=2, grace_until=0)
        assert player.table is None
        await player.sit_in_tournament(cup.id, round=2)
    await first.until(lambda: first.table.fixture.ends_at)
    ended, *_ = await play_out(players)
    view = await seen(cup, lambda view: view.rounds[1].tables[0].score)
    assert [r.tables[0].score for r in view.rounds] == [None, ended.result.score]


async def test_a_fixtures_table_closes_when_the_one_who_came_leaves(people, organiser):
    first, *_ = players = await people(4)
    cup = await online(organiser, players, template="cup_by_date")
    await cup.next_round()
    await first.sit_in_tournament(cup.id)
    await seen(cup, lambda view: fixture(view, 1).table)
    await first.leave()
    await seen(cup, lambda view: fixture(view, 1).table is None)
    assert (await first.sit_in_tournament(cup.id)).status == "waiting"


async def test_one_who_connects_is_called_to_a_fixture_at_which_somebody_waits(
    people, connect, organiser
):
    first, late, *_ = players = await people(4)
    cup = await online(organiser, players, template="cup_by_date")
    await cup.next_round()
    for player in players[1:]:
        await player.close()
    await first.sit_in_tournament(cup.id)
    await seen(cup, lambda view: len(fixture(view, 1).missing) == 3)
    await (await connect(token=late.token)).expect("tournament_call", round=1)


async def test_a_table_that_closed_unnoticed_opens_again_for_whoever_comes(node, people, organiser):
    first, second, *_ = players = await people(4)
    cup = await online(organiser, players, template="cup_by_date")
    await cup.next_round()
    table = (await first.sit_in_tournament(cup.id)).table
    await seen(cup, lambda view: len(fixture(view, 1).missing) == 3)
    async with node.server.node.get(Rooms).at(table) as room:
        await room.decide(seating.close)
    assert (await second.sit_in_tournament(cup.id)).table != table
