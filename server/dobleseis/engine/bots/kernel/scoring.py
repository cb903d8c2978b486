"""Who wins a hand that has ended, and for how much."""

from typing import Final, NamedTuple

from dobleseis.engine.bots.kernel.compiling import part
from dobleseis.engine.bots.kernel.position import BLOCK, SIMPLES, Bonuses, Position, pips
from dobleseis.engine.rules.scoring import DOUBLE_BLANK_IN_A_RECOUNT

DUEL, TEAM, LIGHTEST = range(3)
BLOCKER_WINS, BLOCKER_LOSES, RECOUNT, VOID = range(4)
OTHERS, ALL, OPPONENTS, NO_PIPS = range(4)
NOBODY: Final = -1


class Scoring(NamedTuple):
    """A table's options, as numbers."""

    bonuses: Bonuses
    contest: int
    tie: int
    counted: int
    batidas: tuple[int, int, int, int]
    multiplier: int


@part
def settle(at: Position, scoring: Scoring) -> tuple[int, tuple[int, int]]:
    """The winning seat and the new score."""
    rival, partner, rivals_partner, last = at.hands
    held = pips(last), pips(rival), pips(partner), pips(rivals_partner)
    winner = _lightest(at, held, scoring) if at.ending == BLOCK else 0
    if winner == NOBODY:
        return NOBODY, at.score
    if scoring.counted == NO_PIPS:
        points = 1 if at.ending == BLOCK else scoring.batidas[at.ending - SIMPLES]
    elif scoring.counted == OPPONENTS:
        points = held[0] + held[2] if winner & 1 else held[1] + held[3]
    else:
        points = held[0] + held[1] + held[2] + held[3]
        points -= held[winner] if scoring.counted == OTHERS else 0
    points *= scoring.multiplier
    seat = at.seat + 3 + winner & 3
    first, second = at.score
    return seat, (first, second + points) if seat & 1 else (first + points, second)


@part
def _lightest(at: Position, held: tuple[int, int, int, int], scoring: Scoring) -> int:
    """The winner of a block. It and `held` count seats from the blocker."""
    margin = _margin(held, scoring)
    if margin == 0 and scoring.tie == RECOUNT:
        extra = DOUBLE_BLANK_IN_A_RECOUNT
        rival, partner, rivals_partner, blocker = at.hands
        again = (
            held[0] + extra * (blocker & 1),
            held[1] + extra * (rival & 1),
            held[2] + extra * (partner & 1),
            held[3] + extra * (rivals_partner & 1),
        )
        margin = _margin(again, scoring)
    if margin == 0 and scoring.tie == VOID:
        return NOBODY
    if margin > 0 or (margin == 0 and scoring.tie == BLOCKER_WINS):
        return 0 if scoring.contest == DUEL or held[0] <= held[2] else 2
    return 1 if scoring.contest == DUEL or held[1] <= held[3] else 3


@part
def _margin(held: tuple[int, int, int, int], scoring: Scoring) -> int:
    """By how many pips the blocker's side is the lighter."""
    if scoring.contest == DUEL:
        return held[1] - held[0]
    if scoring.contest == TEAM:
        return held[1] + held[3] - held[0] - held[2]
    return min(held[1], held[3]) - min(held[0], held[2])
