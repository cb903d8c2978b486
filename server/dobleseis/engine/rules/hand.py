"""One hand: the tiles, the line and whose turn it is. It knows nothing of scores."""

from functools import cache
from typing import NamedTuple

from dobleseis.engine.rules.results import Bonus
from dobleseis.engine.rules.tiles import TILE_OF, Ends, Move, Tile, pips
from dobleseis.engine.rules.value import Value


class Deal(NamedTuple):
    tiles: tuple[tuple[Tile, ...], ...]
    stock: tuple[Tile, ...]
    """The undealt tiles in drawing order, the dorme too."""


class Opening(NamedTuple):
    seat: int
    """The seat that has the opening, even if it then cedes it."""
    tile: Tile | None = None
    """The tile that must be laid, if the opener has no choice."""


class Played(NamedTuple):
    seat: int
    move: Move


played = cache(Played)
"""Every hand shares the few that there are."""


class Hand(Value, frozen=True):
    deal: Deal
    opening: Opening
    tiles: tuple[tuple[Tile, ...], ...]
    stock: tuple[Tile, ...]
    ends: Ends | None
    moves: tuple[Played, ...]
    bonuses: tuple[Bonus, ...]

    def pips_held(self) -> tuple[int, ...]:
        return tuple(map(pips, self.tiles))

    def last_to_lay(self) -> int:
        """Whoever went out, or the blocker."""
        return next(seat for seat, move in reversed(self.moves) if move in TILE_OF)


class Lay(Value, frozen=True):
    """A tile being laid on `before`, which leaves the line with `ends`."""

    before: Hand
    seat: int
    tile: Tile
    move: Move
    ends: Ends

    @property
    def goes_out(self) -> bool:
        return len(self.before.tiles[self.seat]) == 1
