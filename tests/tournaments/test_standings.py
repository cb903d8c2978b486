from random import Random

import pytest

from dobleseis.engine.rules.presets import PRESETS
from dobleseis.features.tournaments.model import staff
from dobleseis.features.tournaments.requests import NewPenalty
from tests.client_web.referee import play_match
from tests.tournaments.desk import Desk, refused_for


@pytest.mark.parametrize(
    ("options", "result", "winner", "loser"),
    [
        ({}, {"score": [212, 140]}, (1, 72, 212), (0, -72, 140)),
        ({"cap": True}, {"score": [212, 140]}, (1, 60, 200), (0, -60, 140)),
        ({}, {"absent": [1]}, (1, 100, 200), (0, -200, 0)),
        ({}, {"absent": [0, 1]}, (0, -200, 0), (0, -200, 0)),
        ({"rules": {"mode": "duplas", "goal": 7}}, {"absent": [1]}, (1, 3, 7), (0, -7, 0)),
        ({}, {"score": [204, 0]}, (1, 204, 204), (0, -204, 0)),
        ({"lisa_counts_two": True}, {"score": [204, 0]}, (2, 204, 204), (0, -204, 0)),
        (
            {"lisa_counts_two": True},
            {"score": [204, 30], "lisa": True},
            (2, 174, 204),
            (0, -174, 30),
        ),
        ({"lisa_counts_two": True}, {"absent": [1]}, (1, 100, 200), (0, -200, 0)),
    ],
)
def test_a_match_counts_as_the_guide_says(options, result, winner, loser):
    desk = Desk(2, **options)
    desk.start()
    desk.result(1, **result)
    assert [desk.row(entrant) for entrant in desk.ids] == [winner, loser]


@pytest.mark.parametrize(("format", "row"), [("swiss", (1, 100, 200)), ("round_robin", (0, 0, 0))])
def test_a_bye_is_a_win_once_its_round_starts_and_an_idle_round_is_nothing(format, row):
    desk = Desk(3, format=format)
    desk.pair()
    (bye,) = desk.view.rounds[0].byes
    assert desk.row(bye) == (0, 0, 0)
    desk.start()
    assert desk.row(bye) == row


def test_each_row_says_what_puts_it_below_the_one_above():
    desk = Desk(8)
    desk.start()
    for number, score in enumerate([(210, 100), (220, 120), (200, 100), (200, 100)], 1):
        desk.result(number, *score)
    reasons = [row.decided_by for row in desk.view.standings]
    assert reasons == [None, "difference", "points", "lot", "wins", "points", "lot", "difference"]
    lots = {entrant.id: entrant.lot for entrant in desk.state.entrants}
    assert lots[desk.view.standings[2].entrant] < lots[desk.view.standings[3].entrant]


@pytest.mark.parametrize(("first", "order"), [(False, [0, 1]), (True, [1, 0])])
def test_a_round_robin_may_put_the_match_between_them_straight_after_wins(first, order):
    scores = {(0, 1): (190, 200), (0, 2): (200, 0), (1, 3): (190, 200)}

    def score_of(a, b):
        return scores.get((min(a, b), max(a, b)), (200, 100))[:: 1 if a < b else -1]

    desk = Desk(4, format="round_robin", head_to_head_first=first)
    view = desk.play_out(score_of)
    assert desk.order()[:2] == order
    assert view.standings[1].decided_by == ("head_to_head" if first else "difference")


@pytest.mark.parametrize("seed", range(4))
def test_level_on_everything_else_the_winner_of_their_match_is_ahead(seed):
    upsets = {(0, 1), (1, 3)}
    desk = Desk(4, seed, format="round_robin")
    desk.play_out(
        lambda a, b: (200, 100) if (a < b) != ((min(a, b), max(a, b)) in upsets) else (100, 200)
    )
    assert desk.order() == [1, 0, 2, 3]


def test_a_penalty_comes_off_points_and_difference_until_it_is_lifted():
    desk = Desk(2)
    desk.play_round()
    desk.do(staff.give_penalty, NewPenalty(entrant=desk.ids[0], points=25, reason="Señas"))
    assert desk.row(desk.ids[0]) == (1, 75, 175)
    (penalty,) = desk.view.penalties
    assert penalty.reason == desk.view.log[0].text == "Señas"
    desk.do(staff.lift_penalty, penalty.penalty)
    assert desk.row(desk.ids[0]) == (1, 100, 200)


def test_a_foul_loses_at_any_score_and_the_scores_are_kept():
    desk = Desk(2, time_limit_ms=None)
    desk.start()
    desk.result(1, 150, 40, foul=0)
    assert [desk.row(entrant) for entrant in desk.ids] == [(0, 110, 150), (1, -110, 40)]
    assert desk.view.podium[0] == desk.ids[1]


def test_a_walkover_and_a_bye_count_as_the_organiser_set():
    desk = Desk(3, walkover_score=[40, 20])
    desk.start()
    desk.result(1, absent=[1])
    assert desk.view.rounds[0].tables[0].score == (40, 20)
    assert [desk.row(entrant) for entrant in desk.ids] == [(1, 20, 40), (0, -20, 20), (1, 20, 40)]


def test_one_person_who_is_absent_loses_alone():
    desk = Desk(4, format="individual")
    desk.start()
    desk.result(1, absent_entrants=desk.ids[:1])
    assert [desk.row(entrant) for entrant in desk.ids] == [(0, -200, 0)] + [(1, 100, 200)] * 3


@pytest.mark.parametrize("format", ["swiss", "round_robin", "knockout"])
def test_a_disqualified_champion_is_last_and_off_the_podium_until_that_is_lifted(format):
    desk = Desk(4, format=format)
    before = desk.play_out()
    desk.change(desk.ids[0], disqualified=True, reason="Señas")
    assert (desk.order()[-1], desk.view.podium[0]) == (0, desk.ids[1])
    assert (desk.view.status, desk.view.rounds) == ("finished", before.rounds)
    desk.change(desk.ids[0], disqualified=False)
    assert desk.view.standings == before.standings


@pytest.mark.parametrize(("tie_break", "first"), [("difference", 0), ("points", 1), ("ratio", 2)])
def test_the_organiser_chooses_what_parts_those_level_on_wins(tie_break, first):
    desk = Desk(6, tie_breaks=[tie_break])
    desk.play_round(lambda seed, _: [(240, 20), (260, 190), (200, 10)][seed])
    assert (desk.order()[0], desk.view.standings[1].decided_by) == (first, tie_break)


def test_opponents_wins_put_ahead_whoever_met_the_stronger():
    desk = Desk(8, tie_breaks=["opponents_wins"], rounds=2)
    rows = [row for row in desk.play_out().standings if row.wins == 1]
    met = [set(m) for n in (1, 2) for m in desk.meetings(n)]
    wins = {desk.ids.index(row.entrant): row.wins for row in desk.view.standings}
    seeds = [desk.ids.index(row.entrant) for row in rows]
    theirs = [sum(wins[o] for two in met if seed in two for o in two - {seed}) for seed in seeds]
    assert [row.opponents_wins for row in rows] == theirs == sorted(theirs, reverse=True)
    assert theirs[0] > theirs[-1]


@pytest.mark.parametrize(
    ("options", "score", "doubt"),
    [
        ({}, (2100, 150), "too_high"),
        ({"rules": {"mode": "duplas"}}, (22, 3), "too_high"),
        ({"rules": {"mode": "duplas"}}, (7, 6), "both_past_goal"),
        ({"time_limit_ms": None}, (150, 20), "below_goal"),
    ],
)
def test_a_score_that_no_match_could_end_on_is_saved_only_once_it_is_confirmed(
    options, score, doubt
):
    desk = Desk(2, **options)
    desk.start()
    with refused_for("unlikely_score") as caught:
        desk.result(1, *score)
    assert caught.value.details["doubt"] == doubt
    desk.result(1, *score, sure=True)
    assert desk.view.rounds[0].tables[0].score == score


@pytest.mark.parametrize("preset", [name for name, r in PRESETS.items() if r.pairs_scoring()])
def test_no_score_that_a_match_did_end_on_is_questioned(preset):
    desk = Desk(2, rules=PRESETS[preset].model_dump(), time_limit_ms=None)
    desk.start()
    for seed in range(8):
        desk.result(1, *play_match(PRESETS[preset], Random(seed)).score)
    assert desk.view.status == "finished"


def test_a_typed_result_that_may_have_been_a_lisa_is_marked_until_somebody_says():
    desk = Desk(2, lisa_counts_two=True)
    desk.start()
    desk.result(1, 200, 25)
    assert desk.view.rounds[0].tables[0].doubt == "lisa"
    desk.result(1, 200, 25, lisa=True)
    assert (desk.view.rounds[0].tables[0].doubt, desk.row(desk.ids[0])[0]) == (None, 2)


def test_a_pair_that_never_comes_gains_nothing_from_a_bye_and_is_given_no_other():
    desk = Desk(5)
    desk.play_round()
    never = desk.ids[4]
    for _ in range(3):
        round_ = desk.start()
        assert never not in round_.byes
        for table in round_.tables:
            absent = (
                {"absent_entrants": [never]} if (never,) in table.sides else {"score": [200, 9]}
            )
            desk.result(table.number, **absent)
        assert desk.row(never)[0] == 0
