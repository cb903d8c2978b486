"""From a review to each person's figures, and from a person's matches to their profile's."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from dobleseis.engine.protocol.review import GRADER, GradedChoice, Review, accuracy_of
from dobleseis.engine.rules.record import Record
from dobleseis.features.analysis.seating import person_at
from dobleseis.features.analysis.skill.bodies import (
    AccuracyPoint,
    ChoiceAt,
    MatchSkill,
    Skill,
    Weakness,
)
from dobleseis.identity import MatchId, PlayerId

MOST_TO_WORK_ON = 3


def skills_in(
    record: Record, review: Review, auto_moves: Collection[tuple[int, int]]
) -> dict[PlayerId, MatchSkill]:
    """A person answers for the moves that they made, and had the luck of the deals they sat for."""
    own: dict[PlayerId, list[GradedChoice]] = defaultdict(list)
    partners: dict[PlayerId, list[GradedChoice]] = defaultdict(list)
    tiles: dict[PlayerId, float] = defaultdict(float)
    for seat, reviewed in enumerate(review.seats):
        for hand, luck in enumerate(review.luck or (), 1):
            if player := person_at(record, seat, hand, 1):
                tiles[player] += -luck if seat % 2 else luck
        for choice in reviewed.choices:
            at = choice.hand, choice.move
            if (player := person_at(record, seat, *at)) and at not in auto_moves:
                own[player].append(choice)
            if partner := person_at(record, (seat + 2) % 4, *at):
                partners[partner].append(choice)
    people = sorted({*tiles, *own})
    return {each: _skill(record, own[each], partners[each], tiles[each]) for each in people}


def summed_up(matches: Sequence[MatchSkill]) -> Skill:
    """`matches` are the newest first."""
    rated = [(match, match.accuracy) for match in reversed(matches) if match.accuracy is not None]
    weight = sum(match.weight for match, _ in rated)
    kept = sum(match.weight * accuracy for match, accuracy in rated)
    weaknesses = _merged(weakness for match in matches for weakness in match.weaknesses)
    return Skill(
        grader=GRADER,
        accuracy=round(kept / weight, 4) if weight else None,
        choices=sum(match.choices for match in matches),
        points=tuple(AccuracyPoint(match.match, match.at, accuracy) for match, accuracy in rated),
        work_on=weaknesses[:MOST_TO_WORK_ON],
    )


def _skill(
    record: Record, own: Sequence[GradedChoice], partners: Sequence[GradedChoice], tiles: float
) -> MatchSkill:
    match = MatchId(record.match or "")
    marks = [choice.marks for choice in own if choice.marks]
    faults = sorted((choice for choice in own if choice.better), key=lambda choice: -choice.loss)
    places = [ChoiceAt(match, fault.hand, fault.move) for fault in faults]
    weaknesses = (
        Weakness(kind=fault.reason.kind, times=1, points=_given_up([fault]), example=place)
        for fault, place in zip(faults, places, strict=True)
        # That reason names nothing that a player could practise.
        if fault.reason and fault.reason.kind != "play_outs"
    )
    return MatchSkill(
        match=match,
        mode=record.rules.mode,
        at=record.ended_at or 0,
        grader=GRADER,
        choices=len(own),
        accuracy=accuracy_of(marks),
        weight=round(sum(each.weight for each in marks), 3),
        tiles=round(tiles, 2),
        partner=0 - _given_up(partners),
        own=0 - _given_up(own),
        costliest=places[0] if places else None,
        weaknesses=_merged(weaknesses),
    )


def _given_up(choices: Iterable[GradedChoice]) -> float:
    return round(sum((choice.marks.points for choice in choices if choice.marks), 0.0), 2)


def _merged(weaknesses: Iterable[Weakness]) -> tuple[Weakness, ...]:
    """One of each kind, with the first example of it. The dearest comes first."""
    by_kind: dict[str, list[Weakness]] = defaultdict(list)
    for weakness in weaknesses:
        by_kind[weakness.kind].append(weakness)
    merged = (
        Weakness(
            kind=alike[0].kind,
            times=sum(each.times for each in alike),
            points=round(sum(each.points for each in alike), 2),
            example=alike[0].example,
        )
        for alike in by_kind.values()
    )
    return tuple(sorted(merged, key=lambda weakness: -weakness.points))
