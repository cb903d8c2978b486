"""Sets of tiles as the bits of an integer, in the order of `full_set`."""

from collections.abc import Iterable
from functools import cache
from typing import Final, TypeAlias

from dobleseis.engine.rules.tiles import HALVES, TILE_OF, Tile, full_set
from dobleseis.engine.rules.view import SeatView

TileSet: TypeAlias = int

LARGEST_SET: Final = 9
"""The highest number of the largest set whose tiles fit in one machine word."""

INDEX: Final[dict[Tile, int]] = {tile: index for index, tile in enumerate(HALVES)}


def tile_set(tiles: Iterable[Tile]) -> TileSet:
    return sum(1 << INDEX[tile] for tile in tiles)


@cache
def suits_of(max_pip: int) -> tuple[TileSet, ...]:
    """For each number, the tiles that bear it."""
    return tuple(
        tile_set(tile for tile in full_set(max_pip) if number in HALVES[tile])
        for number in range(max_pip + 1)
    )


def whole_set(max_pip: int) -> TileSet:
    return (1 << len(full_set(max_pip))) - 1


def unseen_tiles(view: SeatView) -> list[Tile]:
    """Those in other hands, in the stock or asleep."""
    seen = {TILE_OF.get(move) for _, move in view.moves}.union(view.tiles)
    return [tile for tile in full_set(view.rules.traits.max_pip) if tile not in seen]
