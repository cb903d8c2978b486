"""Who wins a hand that has ended, and for how much."""

from typing import Final, NamedTuple

from dobleseis.engine.bots.kernel.compiling import part
from dobleseis.engine.bots.kernel.position import (
    BLOCK,
    KEY,
    LA_E_LO,
    SIMPLES,
    Bonuses,
    Position,
    is_capicua,
    paid,
    pips,
)
from dobleseis.engine.rules.scoring import DOUBLE_BLANK_IN_A_RECOUNT

DUEL, TEAM, LIGHTEST = range(3)
BLOCKER_WINS, BLOCKER_LOSES, OPENER_WINS, RECOUNT, VOID = range(5)
OTHERS, ALL, OPPONENTS, NO_PIPS = range(4)
NOBODY: Final = -1


class Scoring(NamedTuple):
    """A table's options and one hand's stakes, as numbers."""

    bonuses: Bonuses
    contest: int
    tie: int
    counted: int
    batidas: tuple[int, int, int, int]
    key_tile: int
    carried: int
    """Added to the hand's points, like `key_tile`, before they are multiplied."""
    multiplier: int
    capicua_multiplier: int
    block_bonus: int
    premio: int


@part
def settle(at: Position, scoring: Scoring) -> tuple[int, tuple[int, int]]:
    """The winning seat, and the score with the hand's points in it. A bruk is left to the race."""
    rival, partner, rivals_partner, last = at.hands
    held = pips(last), pips(rival), pips(partner), pips(rivals_partner)
    winner = _lightest(at, held, scoring) if at.ending == BLOCK else 0
    if winner == NOBODY:
        return NOBODY, at.score
    if scoring.counted == NO_PIPS:
        batida = LA_E_LO if at.ending == KEY else at.ending
        points = 1 if at.ending == BLOCK else scoring.batidas[batida - SIMPLES]
    elif scoring.counted == OPPONENTS:
        points = held[0] + held[2] if winner & 1 else held[1] + held[3]
    else:
        points = held[0] + held[1] + held[2] + held[3]
        points -= held[winner] if scoring.counted == OTHERS else 0
    points *= scoring.capicua_multiplier if is_capicua(at.ending) else 1
    points += scoring.key_tile * (at.ending == KEY) + scoring.carried
    seat = at.seat + 3 + winner & 3
    first, second = at.score
    total = second if seat & 1 else first
    total = paid(total, scoring.block_bonus * (at.ending == BLOCK), scoring.bonuses)
    total = paid(total, scoring.premio, scoring.bonuses) + points * scoring.multiplier
    return seat, (first, total) if seat & 1 else (total, second)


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
    if margin == 0:
        blocker_opened = at.moves & 1
        margin = scoring.tie == BLOCKER_WINS or (scoring.tie == OPENER_WINS and blocker_opened == 1)
    if margin > 0:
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
