"""From a record to its review. The same record always gives the same review."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import Final, NamedTuple, Protocol

import numpy as np

from dobleseis.engine.bots.clues import real_choices
from dobleseis.engine.bots.names import maestro_plays
from dobleseis.engine.bots.race import Race
from dobleseis.engine.bots.trials import Imagination
from dobleseis.engine.grading.grading import LEAST_LOSS, cost_of
from dobleseis.engine.grading.lone_games import LoneGames, standing
from dobleseis.engine.grading.reasons import reason_for
from dobleseis.engine.protocol.review import (
    ChancePoint,
    GradedChoice,
    Hindsight,
    Review,
    SeatReview,
)
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.record import Record
from dobleseis.engine.rules.referee import hand_by_hand
from dobleseis.engine.rules.tiles import Move
from dobleseis.engine.rules.view import SeatView, seat_view

SHOWN: Final = 3


class Analyst(Protocol):
    race: Race
    rounds: int
    has_hindsight: bool

    def imagination(self, view: SeatView) -> Imagination: ...

    def open_hand_leads(self, match: Match, choices: Sequence[Move]) -> dict[Move, int]: ...


class Choice(NamedTuple):
    hand: int
    move: int
    before: Match
    view: SeatView
    played: Move
    choices: list[Move]


def review_of(record: Record, on_progress: Callable[[int, int], None]) -> Review:
    """Raises `BadRecord`."""
    hands = list(hand_by_hand(record))
    choices = list(choices_in(hands))
    on_progress(0, len(choices))
    analyst = _analyst(record, [choice.view for choice in choices])
    seats = range(record.rules.seat_count)
    graded: list[list[GradedChoice]] = [[] for _ in seats]
    regrets: list[list[Hindsight]] = [[] for _ in seats]
    for done, choice in enumerate(choices, 1):
        graded[choice.view.seat].append(_graded(choice, analyst))
        regrets[choice.view.seat] += _in_hindsight(choice, analyst)
        on_progress(done, len(choices))

    def summed_up(seat: int) -> SeatReview:
        faults = [choice for choice in graded[seat] if choice.better]
        dearest = sorted(regrets[seat], key=lambda regret: -regret.points)[:SHOWN]
        return SeatReview(
            choices=tuple(graded[seat]),
            costliest=tuple(sorted(faults, key=lambda choice: -choice.loss)[:SHOWN]),
            chart=_chart(hands, graded[seat], analyst.race, seat),
            hindsight=tuple(dearest) if analyst.has_hindsight else None,
        )

    return Review(seats=tuple(map(summed_up, seats)))


def _analyst(record: Record, views: Sequence[SeatView]) -> Analyst:
    if not maestro_plays(record.rules):
        return LoneGames(record.rules, views)
    from dobleseis.engine.grading.pairs_games import PairsGames

    return PairsGames(record.rules, len(views))


def choices_in(hands: Sequence[Sequence[Match]]) -> Iterator[Choice]:
    for hand, states in enumerate(hands, 1):
        for move, (before, after) in enumerate(pairwise(states), 1):
            assert before.turn is not None
            assert after.hand is not None
            view = seat_view(before, before.turn)
            choices = real_choices(view.ends, view.legal)
            if len(choices) > 1:
                played = after.hand.moves[-1].move
                if played not in choices:
                    choices[choices.index(f"{played[:-1]}L")] = played
                yield Choice(hand, move, before, view, played, choices)


def _graded(choice: Choice, analyst: Analyst) -> GradedChoice:
    hand, move, _, view, played, choices = choice
    rng = np.random.default_rng([hand, move])
    cost = cost_of(played, choices, analyst.imagination(view), analyst.rounds, rng)
    faulty = cost.grade in LEAST_LOSS
    return GradedChoice(
        hand=hand,
        move=move,
        played=played,
        grade=cost.grade,
        chance=round(cost.chance, 4),
        loss=round(cost.loss, 4),
        noise=round(cost.noise, 4),
        better=cost.best if faulty else None,
        reason=reason_for(view, played, cost.best) if faulty else None,
    )


def _in_hindsight(choice: Choice, analyst: Analyst) -> Iterator[Hindsight]:
    hand, move, before, _, played, choices = choice
    leads = analyst.open_hand_leads(before, choices)
    if played in leads and (points := max(leads.values()) - leads[played]):
        better = max(leads, key=leads.__getitem__)
        yield Hindsight(hand=hand, move=move, played=played, better=better, points=points)


def _chart(
    hands: Sequence[Sequence[Match]], graded: Sequence[GradedChoice], race: Race, seat: int
) -> tuple[ChancePoint, ...]:
    points = {(choice.hand, choice.move): choice.chance for choice in graded}
    points[1, 0] = 1 / len(set(race.sides))
    for hand, states in enumerate(hands, 1):
        if states[-1].turn is None:
            points[hand, len(states) - 1] = float(standing(race, states[-1:])[0, race.sides[seat]])
    return tuple(ChancePoint(*at, round(chance, 4)) for at, chance in sorted(points.items()))
