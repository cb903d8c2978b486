"""What a bot is shown, offline and online alike, and a few ways to read it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Protocol, TypeAlias

from dobleseis.engine.bots.clues import lacked_numbers
from dobleseis.engine.protocol.frames import SeatMove
from dobleseis.engine.rules import tiles as notation
from dobleseis.engine.rules.hand import Played, played
from dobleseis.engine.rules.mode import Rules, Traits
from dobleseis.engine.rules.results import MatchResult
from dobleseis.engine.rules.tiles import HALVES, TILE_OF, Ends, Move, Tile
from dobleseis.engine.rules.view import SeatView


class View(Protocol):
    """All that one seat may know. The Python client's `Snapshot` is a `View` too."""

    you: int | None
    """The seat, from 0."""
    tiles: tuple[Tile, ...]
    """Those that it holds, such as `6-2`."""
    legal: tuple[Move, ...]
    """Its moves, such as `6-2 L` or `pass`. Empty unless it is its turn."""
    ends: Ends | None
    """The numbers at the left and right of the line, once a tile is down."""
    moves: tuple[SeatMove, ...]
    """This hand's so far, each with a `seat` and a `move`."""
    counts: tuple[int, ...]
    """How many tiles each seat holds."""
    stock_count: int
    """How many were not dealt, or are left to draw."""
    result: MatchResult
    """Each side's `score`, and the `hands` that have ended."""
    rules: Rules
    """The `mode` and its options."""
    traits: Traits
    """The `sides` that the seats are on, the set's `max_pip`, and whether the game `draws`."""


Bot: TypeAlias = Callable[[View], Move]


@dataclass(slots=True)
class OfflineView:
    you: int | None
    tiles: tuple[Tile, ...]
    legal: tuple[Move, ...]
    ends: Ends | None
    moves: tuple[SeatMove, ...]
    counts: tuple[int, ...]
    stock_count: int
    result: MatchResult
    rules: Rules
    traits: Traits


def public_view(seen: SeatView, result: MatchResult | None = None) -> View:
    """`result` is needed only once the match is over."""
    return OfflineView(
        seen.seat,
        seen.tiles,
        seen.legal,
        seen.ends,
        tuple(map(_seat_move, seen.moves)),
        seen.counts,
        seen.stock_count,
        result or MatchResult(seen.results, False, None, seen.score, False),
        seen.rules,
        seen.rules.traits,
    )


def engine_view(view: View) -> SeatView:
    """A view lacks the earlier hands' moves, so a bot then judges the others by this hand alone."""
    if view.you is None or not view.legal:
        raise ValueError("it is not this seat's turn")
    return SeatView(
        view.rules,
        view.you,
        view.tiles,
        view.legal,
        view.ends,
        _played(view),
        view.counts,
        view.stock_count,
        view.result.score,
        view.result.hands,
    )


def halves(move: Move) -> tuple[int, ...]:
    """The two numbers of a tile, or of the tile that a move lays. Empty for any other move."""
    return HALVES[TILE_OF[move]] if move in TILE_OF else ()


def ends_after(view: View, move: Move) -> Ends | None:
    """The line's ends once this legal move is made."""
    return notation.ends_after(view.ends, move) if move in TILE_OF else view.ends


def lacking(view: View) -> list[set[int]]:
    """For each seat, the numbers that it has shown it does not hold, by passing or drawing."""
    return lacked_numbers(_played(view), len(view.counts))


def _played(view: View) -> tuple[Played, ...]:
    return tuple(played(each.seat, each.move) for each in view.moves)


@cache
def _seat_move(made: Played) -> SeatMove:
    return SeatMove(*made)
