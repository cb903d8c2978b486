from itertools import combinations

import pytest

from dobleseis.features.tournaments.model import clocks, entry, results, rounds, settings
from dobleseis.features.tournaments.requests import ClockChange, EntrantChanges, TournamentChanges
from tests.tournaments.desk import Desk, refused_for


@pytest.mark.parametrize(
    ("format", "size", "played"),
    [("swiss", 2, 1), ("swiss", 3, 3), ("swiss", 4, 3), ("swiss", 13, 5), ("individual", 4, 3)],
)
def test_five_rounds_are_played_unless_the_field_allows_fewer(format, size, played):
    desk = Desk(size, format=format)
    assert desk.view.planned_rounds == played
    assert len(desk.play_out().rounds) == played


@pytest.mark.parametrize("size", [2, 5, 8])
def test_in_a_round_robin_everyone_meets_once(size):
    desk = Desk(size, format="round_robin")
    played = len(desk.play_out().rounds)
    met = sorted(tuple(sorted(m)) for n in range(1, played + 1) for m in desk.meetings(n))
    assert (met, played) == (list(combinations(range(size), 2)), size + size % 2 - 1)


def test_a_bracket_gives_byes_to_the_top_seeds_who_meet_last():
    desk = Desk(6, format="knockout", third_place=True)
    view = desk.play_out()
    assert view.rounds[0].byes == tuple(desk.ids[:2])
    assert [desk.meetings(n) for n in (1, 2, 3)] == [
        [(3, 4), (2, 5)],
        [(0, 3), (1, 2)],
        [(0, 1), (3, 2)],
    ]
    assert desk.order()[:4] == [0, 1, 2, 3]
    assert [len(stage) for stage in view.bracket.stages] == [4, 2, 1]
    assert (view.bracket.stages[-1][0].winner, view.bracket.third_place.winner) == (
        desk.ids[0],
        desk.ids[2],
    )


def test_a_best_of_three_plays_a_third_match_only_where_it_is_needed():
    desk = Desk(4, format="knockout", best_of=3)
    desk.play_round()
    desk.play_round(lambda a, b: (200, 0) if a == 0 else (0, 200))
    assert desk.start().game == 3
    assert desk.meetings() == [(1, 2)]
    desk.result(1, 10, 200)
    assert desk.view.bracket.stages[0][1].wins == (1, 2)
    assert len(desk.play_out().rounds) == 5
    assert desk.order()[:2] == [0, 2]


@pytest.mark.parametrize("groups", [2, 3, 4])
def test_the_best_of_each_group_go_on_and_first_meet_another_groups(groups):
    desk = Desk(groups * 3 + 1, format="round_robin", groups=groups)
    view = desk.play_out()
    rows = {row.entrant: row for row in view.standings}
    first = view.bracket.stages[0]
    through = {entrant for tie in first for entrant in tie.entrants if entrant}
    assert through == {row.entrant for row in view.standings if row.group_rank <= 2}
    assert through == {row.entrant for row in view.standings[: 2 * groups]}
    assert all(rows[a].group != rows[b].group for a, b in (t.entrants for t in first) if b)
    assert desk.order()[0] == 0


def test_correcting_a_knockout_winner_moves_the_right_pair_on_until_that_match_is_played():
    desk = Desk(4, format="knockout", third_place=True)
    desk.play_round()
    desk.start()
    desk.result(1, 150, 200, round=1)
    assert desk.meetings() == [(3, 1), (0, 2)]
    desk.result(1, 200, 20)
    desk.result(1, 160, 200, round=1)
    with refused_for("bracket_moved_on"):
        desk.result(1, 200, 160, round=1)


def test_a_bracket_can_be_redrawn_only_in_its_first_round():
    desk = Desk(5, format="knockout")
    desk.pair()
    desk.do(rounds.swap, 1, desk.ids[0], desk.ids[4])
    desk.play_round()
    desk.pair()
    assert desk.meetings() == [(4, 0), (1, 2)]
    with refused_for("fixed_pairings"):
        desk.do(rounds.swap, 2, desk.ids[0], desk.ids[1])


def test_when_neither_pair_comes_the_next_opponent_goes_through():
    desk = Desk(4, format="knockout")
    desk.start()
    desk.result(1, absent=[0, 1])
    desk.result(2, 200, 0)
    assert (desk.state.status, desk.view.podium[0]) == ("finished", desk.ids[1])


@pytest.mark.parametrize(
    ("size", "options", "reason"),
    [
        (1, {}, "too_few_entrants"),
        (3, {"format": "individual"}, "too_few_entrants"),
        (5, {"format": "round_robin", "groups": 3}, "groups_too_small"),
        (33, {"format": "round_robin"}, "groups_too_large"),
    ],
)
def test_an_impossible_format_gets_its_reason(size, options, reason):
    desk = Desk(size, **options)
    assert desk.view.obstacle == reason
    with refused_for(reason):
        desk.start()


def test_a_late_entrant_joins_a_swiss_from_the_next_round_but_not_a_round_robin():
    swiss, league = Desk(4), Desk(4, format="round_robin")
    swiss.play_round()
    swiss.ids += swiss.add(2)
    swiss.start()
    assert sorted(sum(swiss.meetings(), ())) == list(range(6))
    league.start()
    with refused_for("entry_closed"):
        league.add()


def test_a_withdrawn_pair_leaves_a_swiss_and_forfeits_a_round_robin():
    for format, walkovers in (("swiss", 0), ("round_robin", 2)):
        desk = Desk(4, format=format)
        desk.play_round()
        desk.do(entry.change_entrant, desk.ids[0], EntrantChanges(withdrawn=True))
        desk.play_out()
        assert desk.row(desk.ids[0]) == (1, 100 - 200 * walkovers, 200)


def test_a_pairing_changes_and_a_round_goes_back_only_until_somebody_begins():
    desk = Desk(5)
    desk.start()
    desk.do(rounds.swap, 1, desk.ids[0], desk.ids[4])
    assert (desk.meetings(), desk.view.rounds[0].byes) == ([(4, 2), (1, 3)], (desk.ids[0],))
    desk.result(2, 200, 100)
    with refused_for("table_begun"):
        desk.do(rounds.swap, 1, desk.ids[0], desk.ids[1])
    with refused_for("round_begun"):
        desk.do(rounds.take_back, 1)
    desk.do(results.clear_result, 1, 2)
    desk.do(rounds.take_back, 1)
    assert (desk.view.status, desk.view.rounds) == ("open", ())


def test_the_clock_stands_still_in_a_pause_and_can_be_extended_or_called():
    desk = Desk(4, time_limit_ms=10_000)
    began = desk.start().starts_at

    def limits():
        return [table.ends_at - began for table in desk.view.rounds[0].tables]

    desk.do(clocks.pause, True)
    desk.now += 60_000
    desk.do(clocks.change_clock, 1, ClockChange(table=2, extend_ms=5_000))
    desk.do(clocks.pause, False)
    assert limits() == [70_000, 75_000]
    desk.do(clocks.change_clock, 1, ClockChange(call_time=True))
    assert limits() == [60_000, 60_000]


def test_finishing_early_drops_a_round_with_no_result_and_its_bye():
    desk = Desk(3)
    desk.play_round()
    before = desk.view.standings
    desk.start()
    desk.do(rounds.finish_early)
    assert (desk.view.status, desk.view.standings) == ("finished", before)


def test_the_format_is_fixed_once_paired_but_a_further_round_can_be_added_even_at_the_end():
    desk = Desk(6, rounds=1)
    desk.play_out()
    with refused_for("already_started"):
        desk.do(settings.change_settings, TournamentChanges(rules={"mode": "duplas"}))
    desk.do(settings.change_settings, TournamentChanges(rounds=2))
    assert (desk.view.status, len(desk.play_out().rounds)) == ("running", 2)
