"""From a record to its review. The same record always gives the same review."""

from collections.abc import Callable, Iterator, Sequence
from typing import Final, Protocol, TypeAlias

from dobleseis.engine.bots.names import maestro_plays
from dobleseis.engine.bots.race import Race
from dobleseis.engine.grading.choices import Choice, choices_in
from dobleseis.engine.grading.grading import LEAST_LOSS, Cost
from dobleseis.engine.grading.lone_games import LoneGames, standing
from dobleseis.engine.grading.reasons import reason_for
from dobleseis.engine.protocol.review import (
    ChancePoint,
    GradedChoice,
    Hindsight,
    Review,
    SeatReview,
    accuracy_of,
)
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.record import Record
from dobleseis.engine.rules.referee import hand_by_hand
from dobleseis.engine.rules.tiles import Move

SHOWN: Final = 3

OnProgress: TypeAlias = Callable[[int, int], None]


class Analyst(Protocol):
    race: Race
    has_hindsight: bool

    def cost_of(self, choice: Choice) -> Cost: ...

    def luck_in(self, hands: Sequence[Sequence[Match]]) -> tuple[float, ...] | None: ...

    def open_hand_leads(self, match: Match, choices: Sequence[Move]) -> dict[Move, int]: ...


def review_of(record: Record, on_progress: OnProgress) -> Review:
    """Raises `BadRecord`."""
    hands = list(hand_by_hand(record))
    choices = list(choices_in(hands))
    on_progress(0, len(choices))
    return review_by(_analyst(record, choices), hands, choices, on_progress)


def review_by(
    analyst: Analyst,
    hands: Sequence[Sequence[Match]],
    choices: Sequence[Choice],
    on_progress: OnProgress,
) -> Review:
    seats = range(len(analyst.race.sides))
    graded: list[list[GradedChoice]] = [[] for _ in seats]
    regrets: list[list[Hindsight]] = [[] for _ in seats]
    for done, choice in enumerate(choices, 1):
        graded[choice.view.seat].append(_graded(choice, analyst.cost_of(choice)))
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
            accuracy=accuracy_of(choice.marks for choice in graded[seat] if choice.marks),
        )

    return Review(seats=tuple(map(summed_up, seats)), luck=analyst.luck_in(hands))


def _analyst(record: Record, choices: Sequence[Choice]) -> Analyst:
    if not maestro_plays(record.rules):
        return LoneGames(record.rules, [choice.view for choice in choices])
    from dobleseis.engine.grading.pairs_games import PairsGames

    return PairsGames(record.rules, len(choices))


def _graded(choice: Choice, cost: Cost) -> GradedChoice:
    faulty = cost.grade in LEAST_LOSS
    return GradedChoice(
        hand=choice.hand,
        move=choice.move,
        played=choice.played,
        grade=cost.grade,
        chance=round(cost.chance, 4),
        loss=round(cost.loss, 4),
        noise=round(cost.noise, 4),
        better=cost.best if faulty else None,
        reason=reason_for(choice.view, choice.played, cost.best) if faulty else None,
        options=tuple(choice.choices),
        marks=cost.marks,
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
