"""People as the lobby knows them, before and after a match."""

from dataclasses import dataclass

from dobleseis.engine.table.kinds import Kind
from dobleseis.engine.table.policy import Policy, policy_of
from dobleseis.identity import MatchId, Person, PlayerId


@dataclass(frozen=True, slots=True)
class Rating:
    mu: float
    sigma: float
    games: int


@dataclass(frozen=True, slots=True)
class Entrant:
    """Whoever a match counts for in one seat: the last person to hold it, or else a bot."""

    seat: int
    side: int
    person: Person | None
    """None for a bot."""
    rating: Rating | None = None
    """As the match began; ranked matches only."""
    partied: bool = False
    """Queued together with their partner."""
    left: bool = False
    removed: bool = False
    """Taken out of the match by the host."""
    rerated: bool = False
    """Their rating fell as they left, so the match's end must not lower it again."""
    turns: int = 0
    missed: int = 0
    """Turns that the server played for them, on the clock running out or while away."""
    dropped_in: bool = False
    """Took a bot's seat, from a queue, once the match had begun."""


@dataclass(frozen=True, slots=True)
class Finish:
    """A match that is over: played to its end, or abandoned by every person in it."""

    match: MatchId
    mode: str
    kind: Kind
    at: int
    abandoned: bool
    winner: int | None
    lisa: bool
    score: tuple[int, ...]
    entrants: tuple[Entrant, ...]
    former: tuple[Entrant, ...] = ()
    """People whose seat went to another person."""
    passing: frozenset[PlayerId] = frozenset()
    """Those who withdrew, or dropped in and played less than half of its hands."""
    auto_moves: tuple[tuple[int, int], ...] = ()
    """If the match is checked, the hand and number of each move that was made for a person."""

    @property
    def policy(self) -> Policy:
        return policy_of(self.kind)
