"""A hand in play, with every tile known. It mirrors rules/, and the tests hold it to that."""

from typing import Final, NamedTuple

import numpy as np

from dobleseis.engine.bots.kernel.compiling import Integers, part
from dobleseis.engine.bots.tile_sets import TileSet, suits_of
from dobleseis.engine.rules.tiles import HALVES, full_set

TILES: Final = 28
EVERY_TILE: Final = (1 << TILES) - 1
SUITS: Final = np.array(suits_of(6))
HIGH: Final = np.array([HALVES[tile][0] for tile in full_set(6)])
LOW: Final = np.array([HALVES[tile][1] for tile in full_set(6)])
_PIP_BITS: Final = tuple(
    sum(1 << tile for tile in range(TILES) if (HIGH[tile] + LOW[tile]) >> bit & 1)
    for bit in range(4)
)

PASSES: Final = -1
"""An action is this, a tile's index (to open, or on the left), or that plus 28 (on the right)."""
NO_END: Final = -1
IN_PLAY, BLOCK, SIMPLES, CARROCA, LA_E_LO, CRUZADA = range(6)


class Bonuses(NamedTuple):
    salida: int
    paso_corrido: int
    capicua: int
    ceiling: int
    """A bonus that would take a side to this score is dropped."""


class Position(NamedTuple):
    hands: tuple[TileSet, TileSet, TileSet, TileSet]
    """Starting with the seat to move."""
    seat: int
    line: TileSet
    left: int
    right: int
    moves: int
    passes: int
    """Since the last tile was laid."""
    score: tuple[int, int]
    ending: int


@part
def dealt(deal: Integers, opener: int, score: tuple[int, int]) -> Position:
    hands = deal[opener], deal[opener + 1 & 3], deal[opener + 2 & 3], deal[opener + 3 & 3]
    return Position(hands, opener, 0, NO_END, NO_END, 0, 0, score, IN_PLAY)


@part
def pips(tiles: TileSet) -> int:
    ones, twos, fours, eights = _PIP_BITS
    low = (tiles & ones).bit_count() + 2 * (tiles & twos).bit_count()
    return low + 4 * (tiles & fours).bit_count() + 8 * (tiles & eights).bit_count()


@part
def actions(at: Position) -> int:
    """A bit for each way to lay a tile. Between equal ends, only the left is offered."""
    held = at.hands[0]
    if at.left == NO_END:
        return held
    on_left: int = held & SUITS[at.left]
    on_right: int = held & SUITS[at.right]
    return on_left if at.left == at.right else on_left | on_right << TILES


@part
def effect(at: Position, action: int) -> tuple[int, int, int, int]:
    """The tile, the number that it covers, the number that it shows, and the far end."""
    tile = action if action < TILES else action - TILES
    high, low = HIGH[tile], LOW[tile]
    if at.left == NO_END:
        return tile, low, high, low
    covered, other = (at.left, at.right) if action < TILES else (at.right, at.left)
    return tile, covered, high + low - covered, other


@part
def after(at: Position, action: int, bonuses: Bonuses) -> Position:
    held, second, third, fourth = at.hands
    turn, moves = at.seat + 1 & 3, at.moves + 1
    if action == PASSES:
        hands = second, third, fourth, held
        passes = at.passes + 1
        return Position(hands, turn, at.line, at.left, at.right, moves, passes, at.score, at.ending)

    tile, covered, opened, other = effect(at, action)
    held ^= 1 << tile
    ending = IN_PLAY
    if not held:
        if covered == opened:
            ending = CRUZADA if covered == other else CARROCA
        else:
            ending = LA_E_LO if opened == other else SIMPLES
    elif not (held | second | third | fourth) & (SUITS[opened] | SUITS[other]):
        ending = BLOCK

    points = at.score[1] if at.seat & 1 else at.score[0]
    if at.moves == 2 and at.passes == 1:
        points = _paid(points, bonuses.salida * (1 if covered == other else 2), bonuses)
    if at.passes == 3:
        points = _paid(points, bonuses.paso_corrido, bonuses)
    if ending == LA_E_LO:
        points = _paid(points, bonuses.capicua, bonuses)
    score = (at.score[0], points) if at.seat & 1 else (points, at.score[1])

    left, right = (opened, other) if action < TILES else (other, opened)
    hands = second, third, fourth, held
    return Position(hands, turn, at.line | 1 << tile, left, right, moves, 0, score, ending)


@part
def _paid(points: int, bonus: int, bonuses: Bonuses) -> int:
    return points + bonus if points + bonus < bonuses.ceiling else points
