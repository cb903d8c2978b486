"""A deal that beats a wrong move, and how the hand then goes."""

from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from dobleseis.engine.bots.proofs.position import Hands, Position
from dobleseis.engine.bots.proofs.solver import Solver
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.tiles import Move

DEALS_TRIED = 12


class Refutation(NamedTuple):
    moves: tuple[Move, ...]
    left: Hands
    """What each seat holds after them."""
    forced: bool
    """Whether the rivals win this deal even if the solver and their partner see every tile."""


def refute(rules: Rules, lost: Position) -> Refutation:
    """`lost` is not won for sure. If no deal that is tried is hopeless, the line shows the risk."""
    return hopeless_deal(rules, lost) or Refutation(*_losing_line(Solver(rules), lost), False)


def hopeless_deal(rules: Rules, lost: Position) -> Refutation | None:
    solver, random = Solver(rules, partner_helps=True), Random(0)
    for _ in range(DEALS_TRIED):
        face_up = replace(lost, possible=lost.random_deal(random))
        if not solver.wins(face_up):
            return Refutation(*_losing_line(solver, face_up), True)
    return None


def _losing_line(solver: Solver, position: Position) -> tuple[tuple[Move, ...], Hands]:
    moves = []
    while not position.is_over:
        move, after = next(each for each in position.options() if not solver.wins(each[1]))
        moves.append(move)
        position = after
    return tuple(moves), next(position.deals() if position.is_out else solver.lost_blocks(position))
