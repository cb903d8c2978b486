"""A hand in play, with every tile known. It mirrors rules/, and the tests hold it to that."""

from typing import Final, NamedTuple

import numpy as np

from dobleseis.engine.bots.kernel.compiling import Integers, lowest, part
from dobleseis.engine.bots.tile_sets import LARGEST_SET, TileSet, suits_of
from dobleseis.engine.rules.tiles import HALVES, full_set

TILES: Final = len(full_set(LARGEST_SET))
"""A smaller set is the first tiles of the largest."""
SUITS: Final = np.array(suits_of(LARGEST_SET))
HIGH: Final = np.array([HALVES[tile][0] for tile in full_set(LARGEST_SET)])
LOW: Final = np.array([HALVES[tile][1] for tile in full_set(LARGEST_SET)])
_PIP_BITS: Final = tuple(
    sum(1 << tile for tile in range(TILES) if (HIGH[tile] + LOW[tile]) >> bit & 1)
    for bit in range(5)
)

PASSES: Final = -1
RIGHT: Final = 64
"""An action is `PASSES`, a tile's index (to open, or on the left), or that plus `RIGHT`."""
ACTIONS: Final = 2 * RIGHT
SECOND_WAY: Final = 1 << TILES
NO_END: Final = -1
IN_PLAY, BLOCK, SIMPLES, CARROCA, LA_E_LO, CRUZADA, KEY = range(7)
"""`KEY` is a lá-e-lô, or capicúa, with the last tile of both of its numbers."""


class Bonuses(NamedTuple):
    salida_after_a_double: int
    salida: int
    paso_corrido: int
    capicua: int
    chuchazo: int
    ceiling: int
    """A bonus that would take a side to this score is dropped."""


NO_BONUSES: Final = Bonuses(0, 0, 0, 0, 0, 0)


class Position(NamedTuple):
    hands: tuple[TileSet, TileSet, TileSet, TileSet]
    """Starting with the seat to move."""
    seat: int
    unlaid: TileSet
    """In a hand, or asleep."""
    left: int
    right: int
    moves: int
    passes: int
    """Since the last tile was laid."""
    score: tuple[int, int]
    ending: int


@part
def dealt(deal: Integers, opener: int, every_tile: TileSet, score: tuple[int, int]) -> Position:
    hands = deal[opener], deal[opener + 1 & 3], deal[opener + 2 & 3], deal[opener + 3 & 3]
    return Position(hands, opener, every_tile, NO_END, NO_END, 0, 0, score, IN_PLAY)


@part
def holding(at: Position, deal: Integers) -> Position:
    """The same point of the hand, had it been dealt so."""
    _, seat, unlaid, left, right, moves, passes, score, ending = at
    held, second, third, fourth = dealt(deal, seat, unlaid, score).hands
    hands = held & unlaid, second & unlaid, third & unlaid, fourth & unlaid
    return Position(hands, seat, unlaid, left, right, moves, passes, score, ending)


@part
def pips(tiles: TileSet) -> int:
    ones, twos, fours, eights, sixteens = _PIP_BITS
    low = (tiles & ones).bit_count() + 2 * (tiles & twos).bit_count()
    high = 8 * (tiles & eights).bit_count() + 16 * (tiles & sixteens).bit_count()
    return low + 4 * (tiles & fours).bit_count() + high


@part
def choices(at: Position) -> int:
    """A bit for each tile that may be laid, and `SECOND_WAY` if one fits two different ends."""
    held = at.hands[0]
    if at.left == NO_END:
        return held
    on_left: int = held & SUITS[at.left]
    on_right: int = held & SUITS[at.right]
    return on_left | on_right | SECOND_WAY * ((on_left & on_right != 0) & (at.left != at.right))


@part
def first_action(at: Position, open_to: int) -> int:
    """The action of the lowest of some `choices`. Between equal ends, a tile goes on the left."""
    tile = lowest(open_to)
    if at.left == NO_END:
        return tile
    on_left: int = SUITS[at.left]
    twice = lowest(on_left & SUITS[at.right])
    return (twice if tile == TILES else tile) + RIGHT * (~on_left >> tile & 1)


@part
def effect(at: Position, action: int) -> tuple[int, int, int, int]:
    """The tile, the number that it covers, the number that it shows, and the far end."""
    tile = action & RIGHT - 1
    high, low = HIGH[tile], LOW[tile]
    if at.left == NO_END:
        return tile, low, high, low
    covered = at.left if action < RIGHT else at.right
    return tile, covered, high + low - covered, at.left + at.right - covered


@part
def after(at: Position, action: int, bonuses: Bonuses) -> Position:
    held, second, third, fourth = at.hands
    turn, moves = at.seat + 1 & 3, at.moves + 1
    if action == PASSES:
        hands, passes = (second, third, fourth, held), at.passes + 1
        return Position(
            hands, turn, at.unlaid, at.left, at.right, moves, passes, at.score, at.ending
        )

    tile, covered, opened, other = effect(at, action)
    held, unlaid = held ^ 1 << tile, at.unlaid ^ 1 << tile
    ending = IN_PLAY
    if not held:
        if covered == opened:
            ending = CRUZADA if covered == other else CARROCA
        elif opened == other:
            ending = LA_E_LO if unlaid & (SUITS[covered] | SUITS[other]) else KEY
        else:
            ending = SIMPLES
    elif not (held | second | third | fourth) & (SUITS[opened] | SUITS[other]):
        ending = BLOCK

    points = at.score[1] if at.seat & 1 else at.score[0]
    if at.moves == 2 and at.passes == 1:
        salida = bonuses.salida_after_a_double if covered == other else bonuses.salida
        points = paid(points, salida, bonuses)
    if at.passes == 3:
        points = paid(points, bonuses.paso_corrido, bonuses)
    if is_capicua(ending):
        points = paid(points, bonuses.capicua, bonuses)
    if not held and tile == 0:
        points = paid(points, bonuses.chuchazo, bonuses)
    score = (at.score[0], points) if at.seat & 1 else (points, at.score[1])

    left = opened if action < RIGHT else other
    hands = second, third, fourth, held
    return Position(hands, turn, unlaid, left, opened + other - left, moves, 0, score, ending)


@part
def is_capicua(ending: int) -> bool:
    return (ending == LA_E_LO) | (ending == KEY)


@part
def paid(points: int, bonus: int, bonuses: Bonuses) -> int:
    return points + bonus if points + bonus < bonuses.ceiling else points
