"""Random acts in every format. Whatever is done or refused, what is told must add up."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from dobleseis.errors import Refused
from dobleseis.features.tournaments.model import entry, results, rounds, staff, views
from dobleseis.features.tournaments.requests import EntrantChanges, NewPenalty, Substitution
from tests.tournaments.desk import Desk

FORMATS = {
    "swiss": {},
    "individual": {"format": "individual"},
    "round_robin": {"format": "round_robin"},
    "groups": {"format": "round_robin", "groups": 2, "third_place": True},
    "knockout": {"format": "knockout", "third_place": True},
    "best_of_three": {"format": "knockout", "best_of": 3},
}


def recount(view):
    """Wins, difference and points from the public rounds alone, by the guide's table."""
    settings, goal = view.settings, view.settings.rules.goal
    totals = {row.entrant: [0, 0, 0] for row in view.standings}

    def add(entrant, *amounts):
        totals[entrant] = [a + b for a, b in zip(totals[entrant], amounts, strict=True)]

    for round_ in (each for each in view.rounds if each.status != "paired"):
        for entrant in round_.byes if settings.format != "round_robin" or round_.stage else ():
            add(entrant, 1, goal // 2, goal)
        for table in (table for table in round_.tables if table.score):
            score = [min(points, goal) if settings.cap else points for points in table.score]
            for side in (0, 1):
                wins = (table.score[side] > table.score[1 - side]) * (
                    1 + (table.lisa and settings.lisa_counts_two)
                )
                for entrant in table.sides[side]:
                    if side in table.absent:
                        add(entrant, 0, -goal, 0)
                    elif table.absent:
                        add(entrant, 1, goal // 2, goal)
                    else:
                        add(entrant, wins, score[side] - score[1 - side], score[side])
    for penalty in (each for each in view.penalties if each.entrant in totals):
        add(penalty.entrant, 0, -penalty.points, -penalty.points)
    return totals


def check(desk):
    view = desk.view
    rows = {row.entrant: [row.wins, row.difference, row.points] for row in view.standings}
    assert rows == recount(view)
    assert [row.rank for row in view.standings] == list(range(1, len(rows) + 1))
    if view.settings.groups == 1 and not view.bracket:
        assert list(rows.values()) == sorted(rows.values(), reverse=True)
    for round_ in view.rounds:
        assert set(Counter(placed_in(round_)).values()) <= {1}
    if view.bracket:
        for stage, following in zip(view.bracket.stages, view.bracket.stages[1:], strict=False):
            assert [e for tie in following for e in tie.entrants] == [tie.winner for tie in stage]
    assert views.summary(desk.state).status == view.status


def placed_in(round_):
    return [each for table in round_.tables for side in table.sides for each in side] + [
        *round_.byes
    ]


def start_and_check_who_plays(desk):
    view = desk.view
    was_paired = view.rounds and view.rounds[-1].status == "paired"
    round_ = desk.start()
    if desk.state.paired_by_standing and not was_paired:
        assert set(placed_in(round_)) == {e.entrant for e in view.entrants if not e.withdrawn}


def act(desk, rng):
    state = desk.state
    one, other = (rng.choice(state.entrants).id for _ in range(2))
    last = len(state.rounds)
    number = rng.randint(1, max(last, 1))
    table = rng.randint(1, len(state.rounds[number - 1].tables) or 1) if last else 1
    score = rng.sample([0, 90, 140, 200, 212, 250], 2)
    in_play = [n for n, _ in state.tables_in_play()]
    # Individuals who are paired stay in, since the public table does not say who of a side came.
    may_withdraw = not (state.settings.format == "individual" and rounds.is_paired(state))
    acts = [
        (
            30,
            lambda: desk.result(in_play[0], *score) if in_play else start_and_check_who_plays(desk),
        ),
        (6, lambda: desk.result(table, *score, round=number)),
        (2, lambda: desk.result(table, absent=rng.choice([[0], [1], [0, 1]]), round=number)),
        (1, lambda: desk.do(results.clear_result, number, table)),
        (2, lambda: rounds.is_paired(state) or desk.pair()),
        (2, lambda: desk.do(rounds.swap, last, one, other)),
        (2, lambda: desk.do(rounds.take_back, last)),
        (1, desk.add),
        (may_withdraw, lambda: desk.do(entry.change_entrant, one, EntrantChanges(withdrawn=True))),
        (2, lambda: desk.do(entry.change_entrant, one, EntrantChanges(withdrawn=False))),
        (1, lambda: desk.do(entry.substitute, one, Substitution(place=0, name="Sub"))),
        (1, lambda: desk.do(staff.give_penalty, NewPenalty(entrant=one, points=20, reason="Late"))),
    ]
    weights, choices = zip(*acts, strict=True)
    with suppress(Refused):
        rng.choices(choices, weights)[0]()


@pytest.mark.parametrize("format", FORMATS)
def test_everyone_is_placed_once_a_round_and_the_standings_equal_a_recount(format):
    finished = 0
    for seed in range(8):
        rng = Random(seed)
        options = {"cap": rng.random() < 0.5, "lisa_counts_two": rng.random() < 0.5}
        desk = Desk(rng.randint(4, 9), seed, seeding="drawn", **FORMATS[format], **options)
        for _ in range(70):
            act(desk, rng)
            check(desk)
        finished += desk.state.ever_finished
    assert finished >= 4
