"""Stages, templates and the brackets that they lead to."""

from collections import Counter
from random import Random
from typing import get_args

import pytest

from dobleseis.features.tournaments.bodies import TournamentTemplate
from dobleseis.features.tournaments.model import pads, rounds, settings, views
from dobleseis.features.tournaments.requests import TournamentChanges
from tests.tournaments.desk import Desk, refused_for


def at_random(seed):
    rng = Random(seed)
    return lambda *_: rng.sample([300, rng.randrange(200)], 2)


def losses(view):
    tables = (table for round_ in view.rounds for table in round_.tables)
    return Counter(table.sides[1 - table.winner][0] for table in tables)


@pytest.mark.parametrize("template", get_args(TournamentTemplate))
def test_each_template_is_played_to_a_podium(template):
    desk = Desk(8, template=template)
    while desk.state.status != "finished":
        if not desk.state.tables_in_play():
            desk.start()
        number, table = desk.state.tables_in_play()[0]
        better = desk.ids.index(table.sides[0][0]) < desk.ids.index(table.sides[1][0])
        desk.result(table.number, *((300, 100) if better else (100, 300)), round=number)
    assert desk.view.podium[0] == desk.ids[0]


def test_a_final_has_its_own_goal_and_clock_and_its_winner_is_first():
    desk = Desk(6, template="swiss_and_final", rounds=2)
    desk.play_round()
    desk.play_round()
    finalists = desk.view.stages[0].qualifiers
    assert finalists == tuple(row.entrant for row in desk.view.stages[0].standings[:2])
    final = desk.start()
    pad = views.score_pad(desk.state, pads.Address(None, 1), desk.now)
    assert (final.stage_number, final.ends_at, pad.rules.goal) == (2, None, 300)
    assert desk.view.controls.swap is None
    desk.result(1, 290, 301)
    assert desk.view.podium[:2] == finalists[::-1]


def test_a_bracket_cut_in_two_stages_has_the_same_meetings_as_a_whole_one():
    whole = Desk(7, format="knockout")
    cut = Desk(7, stages=[{"format": "knockout", "advance": 4}, {"format": "knockout"}])
    for desk in (whole, cut):
        desk.play_out(at_random(1))
    assert [cut.meetings(n) for n in (1, 2, 3)] == [whole.meetings(n) for n in (1, 2, 3)]


@pytest.mark.parametrize("size", [2, 3, 6, 8, 13])
def test_in_a_double_elimination_everyone_but_the_champion_loses_twice(size):
    for seed in range(4):
        view = Desk(size, template="double_elimination").play_out(at_random(seed))
        lost = losses(view)
        assert [lost[row.entrant] for row in view.standings[1:]] == [2] * (size - 1)
        assert lost[view.podium[0]] < 2


@pytest.mark.parametrize(("twice", "parts"), [(False, []), (True, ["second_final"])])
def test_a_second_final_is_played_only_if_chosen_and_the_unbeaten_pair_loses(twice, parts):
    desk = Desk(2, stages=[{"format": "double_elimination", "second_final": twice}])
    desk.play_round()
    desk.play_round(lambda *_: (100, 200))
    view = desk.play_out()
    assert [round_.tables[0].part for round_ in view.rounds] == ["winners", "final", *parts]
    assert view.podium[0] == desk.ids[not twice]


def test_return_legs_have_each_two_meet_once_on_each_side():
    desk = Desk(5, stages=[{"format": "round_robin", "legs": 2}])
    assert desk.view.planned_rounds == len(desk.play_out().rounds) == 10
    met = sorted(meeting for n in range(1, 11) for meeting in desk.meetings(n))
    assert met == [(one, other) for one in range(5) for other in range(5) if one != other]


def test_in_a_table_a_best_of_three_is_one_win_with_all_its_points():
    desk = Desk(2, stages=[{"format": "round_robin", "best_of": 3}])
    for score in ((200, 100), (150, 200), (200, 0)):
        desk.play_round(lambda *_, score=score: score)
    assert [desk.row(each) for each in desk.ids] == [(1, 250, 550), (0, -250, 300)]


@pytest.mark.parametrize("groups", [2, 3, 4, 5, 8])
def test_a_groups_two_go_to_different_halves_of_the_bracket(groups):
    for seed in range(3):
        desk = Desk(groups * 3, format="round_robin", groups=groups)
        for _ in range(3):
            desk.play_round(at_random(seed))
        group, ties = {e.entrant: e.group for e in desk.view.entrants}, desk.view.bracket.stages[0]
        top = [group[each] for tie in ties[: len(ties) // 2] for each in tie.entrants if each]
        assert sorted(top) == list(range(1, groups + 1))


def test_nobody_wins_a_final_that_was_not_played():
    unplayed, ended = Desk(4, format="knockout"), Desk(4, format="knockout")
    for desk in (unplayed, ended):
        desk.play_round()
        desk.start()
    unplayed.result(1, absent=[0, 1])
    ended.do(rounds.finish_early)
    for desk in (unplayed, ended):
        assert (desk.view.status, desk.view.podium) == ("finished", ())


def test_the_short_fields_adjust_a_template_and_another_format_starts_afresh():
    desk = Desk(template="groups_best_of_three", groups=2)
    desk.do(settings.change_settings, TournamentChanges(third_place=True, name="Copa 2"))
    groups, bracket = desk.view.settings.stages
    assert (groups.groups, groups.best_of, groups.advance, bracket.third_place) == (2, 3, 2, True)
    desk.do(settings.change_settings, TournamentChanges(format="swiss"))
    assert [(each.format, each.best_of) for each in desk.view.settings.stages] == [("swiss", 1)]


@pytest.mark.parametrize(
    "options",
    [
        {"stages": [{"format": "swiss"}, {"format": "knockout"}]},
        {"stages": [{"format": "individual", "advance": 4}, {"format": "knockout"}]},
        {"stages": [{"format": "knockout", "advance": 3}, {"format": "round_robin"}]},
        {"stages": [{"format": "double_elimination", "advance": 2}, {"format": "knockout"}]},
        {"stages": [{"format": "swiss", "advance": 3}, {"format": "round_robin", "groups": 2}]},
        {"by_date": True},
        {"walkover_score": [20, 40]},
    ],
)
def test_stages_that_cannot_be_played_are_refused(options):
    with refused_for("bad_value"):
        Desk(**options)


def test_more_matches_than_a_tournament_may_store_are_refused_before_the_first():
    desk = Desk(512, stages=[{"format": "round_robin", "groups": 16, "legs": 2}])
    assert desk.view.obstacle == "too_many_matches"
