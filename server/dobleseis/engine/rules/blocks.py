"""Who wins a blocked hand of a pairs game."""

from collections.abc import Sequence

from dobleseis.engine.rules.counting import PARTNERS
from dobleseis.engine.rules.hand import Hand
from dobleseis.engine.rules.results import Contest, Decider, TieBreak
from dobleseis.engine.rules.scoring import DOUBLE_BLANK_IN_A_RECOUNT, PairsScoring


def decide_block(
    terms: PairsScoring, hand: Hand, held: Sequence[int]
) -> tuple[int | None, Contest]:
    """The winning seat, if there is one, and the working. The blocker's group comes first."""
    blocker, by = hand.last_to_lay(), terms.block_winner
    rival = (blocker + 1) % 4
    groups: tuple[tuple[int, ...], ...] = (PARTNERS[blocker % 2], PARTNERS[rival % 2])
    if by == "duel":
        groups = ((blocker,), (rival,))
    weights = deciding = _weigh(by, groups, held)
    tie: TieBreak | None = terms.block_tie if weights[0] == weights[1] else None
    recount = None
    if tie == "recount":
        extra = [DOUBLE_BLANK_IN_A_RECOUNT * ("0-0" in tiles) for tiles in hand.tiles]
        again = [pips + more for pips, more in zip(held, extra, strict=True)]
        recount = deciding = _weigh(by, groups, again)
        if recount[0] == recount[1]:
            tie = "blocker_loses"
    contest = Contest(blocker, by, groups, weights, tie, recount)
    if tie == "void":
        return None, contest
    opened = hand.opening.seat % 2 == blocker % 2
    wins = deciding[0] < deciding[1] or tie == "blocker_wins" or (tie == "opener_wins" and opened)
    # Between equal hands, the first in turn order from the blocker.
    return min(groups[not wins], key=lambda seat: (held[seat], (seat - blocker) % 4)), contest


def _weigh(by: Decider, groups: Sequence[Sequence[int]], held: Sequence[int]) -> tuple[int, ...]:
    weigh = min if by == "lightest" else sum
    return tuple([weigh([held[seat] for seat in group]) for group in groups])
