"""HTTP bodies about rivalries. Times are Unix milliseconds."""

from dataclasses import dataclass

from dobleseis.identity import PlayerId


@dataclass(frozen=True, slots=True)
class Scorecard:
    """Some matches, from one player's side."""

    played: int = 0
    wins: int = 0
    """A lisa counts two."""
    losses: int = 0
    """A lisa counts one, so a rival's `wins` are these plus `lisas_taken`."""
    lisas: int = 0
    """Those given."""
    lisas_taken: int = 0
    streak: int = 0
    """Matches won in a row or, below zero, lost."""
    best_streak: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Rivalry:
    """The caller's matches with another person, in every game and at every kind of table."""

    player: PlayerId
    name: str
    against: Scorecard
    """A match that a third side won is only `played`."""
    together: Scorecard
    last_at: int | None
    """When their last match ended."""


@dataclass(frozen=True, slots=True)
class Rivalries:
    rivals: tuple[Rivalry, ...]
