"""People as the lobby knows them, before and after a match."""

from dataclasses import dataclass

from dobleseis.protocol.terms import Queue


@dataclass(frozen=True, slots=True)
class Rating:
    mu: float
    sigma: float
    games: int


@dataclass(frozen=True, slots=True)
class Person:
    player: str
    name: str
    account: bool


@dataclass(frozen=True, slots=True)
class Entrant:
    """Whoever began a match in one seat."""

    seat: int
    side: int
    person: Person | None
    """None for a bot."""
    rating: Rating | None = None
    """As the match began; ranked matches only."""
    partied: bool = False
    """Queued together with their partner."""
    left: bool = False
    turns: int = 0
    missed: int = 0
    """Turns played for them while they were marked away."""


@dataclass(frozen=True, slots=True)
class Finish:
    """A match that is over: played to its end, or abandoned by every person in it."""

    match: str
    mode: str
    queue: Queue | None
    at: int
    abandoned: bool
    winner: int | None
    lisa: bool
    score: tuple[int, ...]
    entrants: tuple[Entrant, ...]
