"""The moves with which a seat at a table wins the hand for sure."""

from collections.abc import Sequence
from typing import Final

from dobleseis.engine.bots.proofs.position import position_of
from dobleseis.engine.bots.proofs.solver import Solver, TooLong
from dobleseis.engine.rules.hand import played
from dobleseis.engine.rules.tiles import CEDE, Move
from dobleseis.engine.rules.view import SeatView

MOST_UNSEEN: Final = 11
MOST_STEPS: Final = 1500
"""A longer proof is too much for a person, and for a node that answers while tables play."""


def sure_wins(view: SeatView, choices: Sequence[Move]) -> list[Move]:
    """Those of `choices` that were proved. None are early in a hand, or where tiles sleep."""
    if view.stock_count or sum(view.counts) - len(view.tiles) > MOST_UNSEEN:
        return []
    moves = [played((seat - view.seat) % 4, move) for seat, move in view.moves if move != CEDE]
    position = position_of(view.tiles, moves)
    solver = Solver(view.rules, most_steps=MOST_STEPS, opener=moves[0].seat)
    try:
        return [move for move in choices if solver.wins(position.after(move))]
    except TooLong:
        return []
