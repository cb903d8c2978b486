"""Moves and positions of rules/ in the kernel's terms."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import takewhile

import numpy as np

from dobleseis.engine.bots.kernel.compiling import Integers, Singles
from dobleseis.engine.bots.kernel.position import (
    IN_PLAY,
    NO_END,
    PASSES,
    TILES,
    Position,
)
from dobleseis.engine.bots.network import UNIT, Style, network_for
from dobleseis.engine.bots.tile_sets import INDEX, TileSet, tile_set
from dobleseis.engine.rules.tiles import PASS, TILE_OF, Move
from dobleseis.engine.rules.view import SeatView


@cache
def weights_for(style: Style) -> Singles:
    weights: Singles = (np.array(network_for(style)) / UNIT).astype(np.float32)
    return weights


def action_of(move: Move) -> int:
    return PASSES if move == PASS else INDEX[TILE_OF[move]] + TILES * (move[-1] == "R")


def actions_of(moves: Iterable[Move]) -> Integers:
    return np.array([action_of(move) for move in moves], np.int64)


def position_of(view: SeatView, hands: Sequence[TileSet]) -> Position:
    """Where the view's seat is to move, supposing `hands`; any laid tiles in them are ignored."""
    line = tile_set(TILE_OF[move] for _, move in view.moves if move != PASS)
    first, second, third, fourth = (int(hands[(view.seat + n) % 4]) & ~line for n in range(4))
    left, right = view.ends or (NO_END, NO_END)
    passes = len(list(takewhile(lambda played: played.move == PASS, reversed(view.moves))))
    held, score = (first, second, third, fourth), (view.score[0], view.score[1])
    return Position(held, view.seat, line, left, right, len(view.moves), passes, score, IN_PLAY)
