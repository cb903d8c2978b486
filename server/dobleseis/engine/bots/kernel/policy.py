"""How the kernel expects seats to play: by the fitted network, or with no care at all."""

from collections.abc import Sequence
from typing import Final, NamedTuple, cast

import numpy as np

from dobleseis.engine.bots.features import (
    COVERED,
    LACKED,
    OPENED,
    ROWS,
    WIDTH,
    Sight,
    features,
    marked,
)
from dobleseis.engine.bots.kernel.compiling import Singles, lowest, part, routine
from dobleseis.engine.bots.kernel.position import (
    EVERY_TILE,
    IN_PLAY,
    PASSES,
    SUITS,
    TILES,
    Bonuses,
    Position,
    actions,
    after,
    effect,
    pips,
)
from dobleseis.engine.bots.tile_sets import TileSet

_SUITS: Final = cast(Sequence[TileSet], SUITS)
_ZERO: Final = np.float32(0)


class Clues(NamedTuple):
    """What the whole table has learnt from the moves."""

    marks: int
    barred: tuple[TileSet, TileSet, TileSet, TileSet]
    """Starting with the seat to move."""


NO_CLUES: Final = Clues(0, (0, 0, 0, 0))


@part
def noted(clues: Clues, at: Position, action: int) -> Clues:
    barred, second, third, fourth = clues.barred
    if action == PASSES:
        marks = marked(marked(clues.marks, at.seat, at.left, LACKED), at.seat, at.right, LACKED)
        barred |= SUITS[at.left] | SUITS[at.right]
    else:
        _, covered, opened, _ = effect(at, action)
        marks = marked(marked(clues.marks, at.seat, covered, COVERED), at.seat, opened, OPENED)
    return Clues(marks, (second, third, fourth, barred))


@part
def sight_of(at: Position, clues: Clues) -> Sight:
    """Of the other hands it reads only their sizes."""
    held, second, third, fourth = at.hands
    unseen = EVERY_TILE ^ at.line ^ held
    counts = second.bit_count(), third.bit_count(), fourth.bit_count()
    possible = unseen & ~clues.barred[1], unseen & ~clues.barred[2], unseen & ~clues.barred[3]
    return Sight(at.seat, held, unseen, clues.marks, counts, possible, pips(held), pips(unseen))


@part
def rows_of(at: Position, sight: Sight, action: int) -> tuple[int, ...]:
    tile, covered, opened, other = effect(at, action)
    return features(sight, _SUITS, 1 << tile, covered, opened, other)


@part
def unit_input(network: Singles, rows: tuple[int, ...], unit: int) -> np.float32:
    # Written out, because a loop here would keep the caller's loop from being vectorised.
    a, b, c, d, e, f, g, h, i, j, k, m, n, o, p, q, r, s = rows
    w, u = network, unit
    first: np.float32 = w[a, u] + w[b, u] + w[c, u] + w[d, u] + w[e, u] + w[f, u]
    second: np.float32 = w[g, u] + w[h, u] + w[i, u] + w[j, u] + w[k, u] + w[m, u]
    third: np.float32 = w[n, u] + w[o, u] + w[p, u] + w[q, u] + w[r, u] + w[s, u]
    return first + second + third


@routine
def merit(network: Singles, at: Position, sight: Sight, action: int) -> float:
    """The log-odds with which a careful seat makes this move."""
    rows = rows_of(at, sight, action)
    total = _ZERO
    for unit in range(WIDTH):
        level = unit_input(network, rows, unit)
        total += network[ROWS, unit] * (level if level > _ZERO else _ZERO)
    return float(total)


@part
def careful_action(network: Singles, at: Position, clues: Clues, open_to: int) -> int:
    sight = sight_of(at, clues)
    best, most = PASSES, -1e30
    while open_to:
        action = lowest(open_to)
        open_to &= open_to - 1
        value = merit(network, at, sight, action)
        if value > most:
            best, most = action, value
    return best


@part
def careless_action(order: Singles, open_to: int) -> int:
    """As the simple bot plays, were the tiles held in `order`."""
    best, first = PASSES, 2.0
    while open_to:
        action = lowest(open_to)
        open_to &= open_to - 1
        place = order[action if action < TILES else action - TILES]
        if place < first:
            best, first = action, place
    return best


@routine
def play_out(
    network: Singles, at: Position, clues: Clues, careless: int, order: Singles, bonuses: Bonuses
) -> Position:
    """To the end of the hand. `careless` has a bit for each seat."""
    while at.ending == IN_PLAY:
        open_to = actions(at)
        if not open_to & open_to - 1:
            action = lowest(open_to) if open_to else PASSES
        elif careless >> at.seat & 1:
            action = careless_action(order, open_to)
        else:
            action = careful_action(network, at, clues, open_to)
        at, clues = after(at, action, bonuses), noted(clues, at, action)
    return at
