"""A meeting of two sides, which takes one match or a best of three."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeAlias

from dobleseis.features.tournaments.model.state import Key, Round, Sides, Table

Side: TypeAlias = list[str] | None
"""Empty if nobody will come to fill it, and None until it is known who does."""


@dataclass(slots=True)
class Meeting:
    step: int
    place: int
    sides: tuple[Side, Side]
    played: list[Table] = field(default_factory=list)
    """Its matches that have a result."""
    wins: tuple[int, int] = (0, 0)
    decided: bool = False
    """It can be decided with no winner, when neither side came."""
    winning_side: int | None = None

    @property
    def winner(self) -> Side:
        if not self.decided:
            return None
        return [] if self.winning_side is None else self.sides[self.winning_side]

    @property
    def loser(self) -> Side:
        if not self.decided:
            return None
        return [] if self.winning_side is None else self.sides[1 - self.winning_side]

    @property
    def bye(self) -> list[str]:
        """Who goes through it unopposed."""
        return (self.winner or []) if [] in self.sides else []

    @property
    def next_match(self) -> tuple[Key, Sides] | None:
        one, other = self.sides
        if self.decided or not one or not other:
            return None
        return Key(self.step, len(self.played) + 1, self.place), (one, other)


def same_sides(one: tuple[Side, Side], other: tuple[Side, Side]) -> bool:
    return one in (other, other[::-1])


class Results:
    """A stage's tables, by which its meetings are decided."""

    def __init__(self, rounds: Iterable[Round], best_of: int) -> None:
        self._wins_needed = best_of // 2 + 1
        self._tables = {round_.key(table): table for round_ in rounds for table in round_.tables}

    def meeting(self, step: int, place: int, one: Side, other: Side) -> Meeting:
        """A table at which others sit says nothing of it."""
        meeting = Meeting(step, place, (one, other))
        if one is None or other is None:
            return meeting
        if not (one and other):
            meeting.decided, meeting.winning_side = True, 0 if one else 1 if other else None
        while not meeting.decided:
            table = self._tables.get(Key(step, len(meeting.played) + 1, place))
            if not (table and table.result and same_sides(table.sides, meeting.sides)):
                break
            meeting.played.append(table)
            if table.result.winner is None:
                meeting.decided = True
                break
            side = int(table.sides[table.result.winner] == other)
            meeting.wins = meeting.wins[0] + 1 - side, meeting.wins[1] + side
            if meeting.wins[side] == self._wins_needed:
                meeting.decided, meeting.winning_side = True, side
        return meeting
