"""The kinds of table. policy.py says what follows from each. These shapes are a stored format."""

from typing import TypeAlias

from dobleseis.engine.protocol.seating import Fixture, SharedDeals
from dobleseis.engine.protocol.terms import Queue
from dobleseis.engine.rules.duplicate import FixedHand
from dobleseis.engine.rules.value import Value
from dobleseis.identity import MatchId, PlayerId


class Private(Value, frozen=True, tag="private"):
    pass


class Club(Value, frozen=True, tag="club"):
    """A private table whose matches count for a club."""

    club: str


class Group(Value, frozen=True, tag="group"):
    """A private table whose matches count in a group's tally."""

    group: str


class Practice(Value, frozen=True, tag="practice"):
    """One person with bots, passing the time in a queue."""


class Queued(Value, frozen=True, tag="queued"):
    queue: Queue


class RepeatedOpponents(Value, frozen=True, tag="repeated_opponents"):
    """A Clasificatoria table of people who have met too often to be rated."""


class Programs(Value, frozen=True, tag="programs"):
    """A Clasificatoria table of programs, with bots in any other seats."""

    rated: bool = True
    """False once a weaker bot has had to move for `maestro`."""


class Tournament(Value, frozen=True, tag="tournament"):
    fixture: Fixture
    match: MatchId
    """The id that its one match will have."""
    walked_out: tuple[PlayerId, ...] = ()
    """The fixture's players who left. They get their seat back only by asking."""


class Duplicate(Value, frozen=True, tag="duplicate"):
    """One person with bots, on the same deals as every other table that plays this set."""

    deals: SharedDeals
    hands: tuple[FixedHand, ...]
    match: MatchId
    """The id of its match, which is the same at every table where the person goes on with it."""
    counts_until: int | None = None
    """What is played from then on is not kept."""


Kind: TypeAlias = (
    Private
    | Club
    | Group
    | Practice
    | Queued
    | RepeatedOpponents
    | Programs
    | Tournament
    | Duplicate
)
