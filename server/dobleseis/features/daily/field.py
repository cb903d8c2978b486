"""The tables that a result is measured against, and the share of them that it beats.

A percentage depends on the other tables, so each that joins the field changes all the rest. The
field therefore closes at `PEOPLE_IN_A_FIELD`, and later players are measured against it as it is.
"""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from dobleseis.infra.limits import PEOPLE_IN_A_FIELD

WHOLE = 1000
"""A score is in tenths of a per cent."""


class Field(Struct):
    """A stored format."""

    hands: list[dict[int, int]]
    """For each hand, how many tables made each number of net points."""
    arrivals: int = 0
    """People who have finished, whether or not there was room for them here."""

    @classmethod
    def of(cls, hands: int, results: Iterable[Sequence[int]]) -> "Field":
        field = cls([{} for _ in range(hands)])
        for points in results:
            field.add(points)
        return field

    def add(self, points: Sequence[int]) -> None:
        for tables, made in zip(self.hands, points, strict=True):
            tables[made] = tables.get(made, 0) + 1

    def others(self, hand: int, made: int, member: bool) -> dict[int, int]:
        """A hand's results at the other tables. A `member`'s own is among the field's."""
        tables = self.hands[hand]
        return tables | {made: tables[made] - 1} if member else tables

    def share(self, hand: int, made: int, member: bool) -> float:
        """Of the other tables, from 0 to 1. One with the same result counts as half beaten."""
        tables = self.hands[hand]
        beaten = sum([tables[points] for points in tables if points < made])
        return (beaten + (tables.get(made, 0) - member) / 2) / (sum(tables.values()) - member)

    def score(self, points: Sequence[int], member: bool) -> int:
        return score_of([self.share(hand, made, member) for hand, made in enumerate(points)])


def is_member(arrival: int | None) -> bool:
    return arrival is not None and arrival <= PEOPLE_IN_A_FIELD


def score_of(shares: Sequence[float]) -> int:
    return round(WHOLE * sum(shares) / len(shares))
