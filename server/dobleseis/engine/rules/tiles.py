"""Tiles and moves, held in the notation that records and the wire use."""

from collections.abc import Iterable
from functools import cache
from typing import Final, TypeAlias

Tile: TypeAlias = str
"""`6-2`, high half first."""

Move: TypeAlias = str
"""`6-6` (an opening tile), `6-2 L`, `6-2 R`, `draw`, `pass`, `cede` or `redeal`."""

Ends: TypeAlias = tuple[int, int]

CEDE: Final = "cede"
DRAW: Final = "draw"
PASS: Final = "pass"
REDEAL: Final = "redeal"
LARGEST_PIP: Final = 15

HALVES: Final[dict[Tile, tuple[int, int]]] = {
    f"{high}-{low}": (high, low) for high in range(LARGEST_PIP + 1) for low in range(high + 1)
}
_PIPS: Final = {tile: high + low for tile, (high, low) in HALVES.items()}
ON_LEFT: Final[dict[Tile, Move]] = {tile: f"{tile} L" for tile in HALVES}
ON_RIGHT: Final[dict[Tile, Move]] = {tile: f"{tile} R" for tile in HALVES}
TILE_OF: Final[dict[Move, Tile]] = {
    move: tile for tile in HALVES for move in (tile, ON_LEFT[tile], ON_RIGHT[tile])
}
"""The tile of every move that lays one."""


@cache
def full_set(max_pip: int) -> tuple[Tile, ...]:
    """In the order that the shuffle starts from: 0-0, 1-0, 1-1, 2-0, ..."""
    return tuple(tile for tile, (high, _) in HALVES.items() if high <= max_pip)


def is_double(tile: Tile) -> bool:
    high, low = HALVES[tile]
    return high == low


def pips(tiles: Iterable[Tile]) -> int:
    return sum(map(_PIPS.__getitem__, tiles))


def count_doubles(tiles: Iterable[Tile]) -> int:
    return sum(map(is_double, tiles))


def fits_both_different_ends(tile: Tile, ends: Ends) -> bool:
    return ends[0] != ends[1] and HALVES[tile] == (max(ends), min(ends))


def ends_after(ends: Ends | None, move: Move) -> Ends:
    """The line's ends once `move`, which lays a tile that fits, is made."""
    high, low = HALVES[TILE_OF[move]]
    if ends is None:
        return high, low
    left, right = ends
    if move[-1] == "L":
        return high + low - left, right
    return left, high + low - right


def placements(tiles: Iterable[Tile], ends: Ends) -> tuple[Move, ...]:
    """Every way to lay one of `tiles`: in their order, left before right."""
    ways = _ways_to_lay(ends)
    moves: tuple[Move, ...] = ()
    for tile in tiles:
        if tile in ways:
            moves += ways[tile]
    return moves


@cache
def _ways_to_lay(ends: Ends) -> dict[Tile, tuple[Move, ...]]:
    sides = tuple(zip(ends, (ON_LEFT, ON_RIGHT), strict=True))
    return {
        tile: ways
        for tile, halves in HALVES.items()
        if (ways := tuple(moves[tile] for end, moves in sides if end in halves))
    }
