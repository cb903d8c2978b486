"""Moves and positions of rules/ in the kernel's terms."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

import numpy as np

from dobleseis.engine.bots.kernel.compiling import Integers
from dobleseis.engine.bots.kernel.guessing import CEDES, Story
from dobleseis.engine.bots.kernel.position import IN_PLAY, NO_END, PASSES, RIGHT, Position
from dobleseis.engine.bots.tile_sets import INDEX, TileSet, tile_set, whole_set
from dobleseis.engine.rules.hand import Played
from dobleseis.engine.rules.tiles import CEDE, PASS, TILE_OF, Move
from dobleseis.engine.rules.view import SeatView


def action_of(move: Move) -> int:
    if move in TILE_OF:
        return INDEX[TILE_OF[move]] + RIGHT * (move[-1] == "R")
    return {PASS: PASSES, CEDE: CEDES}[move]


def actions_of(moves: Iterable[Move]) -> Integers:
    return np.array([action_of(move) for move in moves], np.int64)


def from_the_opening(moves: Sequence[Played]) -> Sequence[Played]:
    """To the kernel, a hand that was ceded is one that the partner opened."""
    return moves[1:] if moves and moves[0].move == CEDE else moves


def story_of(view: SeatView) -> Story:
    moves = from_the_opening(view.moves)
    return Story(moves[0].seat if moves else view.seat, actions_of(move for _, move in moves))


def position_of(view: SeatView, hands: Sequence[TileSet]) -> Position:
    """Where the view's seat is to move, supposing `hands`; any laid tiles in them are ignored."""
    moves = from_the_opening(view.moves)
    line = tile_set(TILE_OF[move] for _, move in moves if move != PASS)
    unlaid = whole_set(view.rules.traits.max_pip) ^ line
    first, second, third, fourth = (int(hands[(view.seat + n) % 4]) & unlaid for n in range(4))
    left, right = view.ends or (NO_END, NO_END)
    passes = len(list(takewhile(lambda played: played.move == PASS, reversed(moves))))
    held, score = (first, second, third, fourth), (view.score[0], view.score[1])
    return Position(held, view.seat, unlaid, left, right, len(moves), passes, score, IN_PLAY)
