"""Flags on pairs who seem to know hidden tiles. Only moderators are ever sent one."""

from dataclasses import dataclass

from dobleseis.engine.rules.tiles import Move
from dobleseis.features.accounts.bodies import Named
from dobleseis.identity import MatchId, PlayerId


@dataclass(frozen=True, slots=True, kw_only=True)
class TellingMove:
    """`/m/{match}?hand={hand}&move={move}` opens the replay just before it. Both count from 1."""

    match: MatchId
    hand: int
    move: int
    player: PlayerId
    played: Move
    points: float
    """How much better it looks, beside the other moves on offer, with the hidden tiles known."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Finding:
    score: float
    """About 0 for an honest pair, once the allowance for drift is taken off."""
    threshold: float
    flagged: bool
    """Whether the score has reached the threshold at any time."""
    moves: tuple[TellingMove, ...]
    """The most telling first."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Flag:
    """While it is open, it follows the pair's later matches."""

    flag: str
    at: int
    players: tuple[Named, Named]
    mode: str
    matches: int
    hands: int
    partner: Finding
    """Whether they play as if they knew each other's tiles."""
    rivals: Finding
    """Whether they play as if they knew their rivals'."""
    closed_at: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Flags:
    """`GET /api/moderation/flags?page=N`: the open ones, the newest first.

    `GET /api/moderation/players/{player}/flags` has that player's, open and closed. A moderator
    is never shown one about themselves.
    """

    flags: tuple[Flag, ...]
    total: int
    page: int
    pages: int
    checking: bool
    """False if the node that answers cannot check matches, for want of numba."""
    waiting: int
    """Finished matches that have not been checked yet."""


@dataclass(frozen=True, slots=True, kw_only=True)
class CheckedPair:
    """In a player's download: a partner with whom their play was checked. It has no score."""

    partner: PlayerId
    mode: str
    matches: int
    last_at: int
