"""Dominican pairs, to 200."""

from typing import Literal

from dobleseis.engine.rules.mode import PAIRS, Goal, Traits
from dobleseis.engine.rules.pairs import BonusPoints, Pairs
from dobleseis.engine.rules.scoring import Opener, PairsScoring

TRAITS = Traits(PAIRS, has_lisa=True)


class Dominicano(Pairs):
    emblem = "6-6"
    fixed = PairsScoring(salida_doubles=True)

    mode: Literal["dominicano"] = "dominicano"
    goal: Goal = 200
    capicua_bonus: BonusPoints = 30
    """0 turns it off."""
    paso_corrido_bonus: BonusPoints = 30
    """0 turns it off."""
    salida_bonus: BonusPoints = 30
    """Doubled when the opening tile is not a double. 0 turns it off."""
    block_winner: Literal["duel", "team"] = "duel"
    """`duel` compares the blocker's hand with the next player's; `team`, the sides' totals."""
    block_tie: Literal["blocker_wins", "void"] = "blocker_wins"
    """With `void`, nobody scores a tied tranque."""
    count: Literal["others", "all", "opponents"] = "others"
    """The hands that the winner collects: the other three, all four, or the two losers'."""
    bonus_can_finish: bool = True
    """`false` is *no caben*: a bonus that would reach the goal is not paid."""
    opener: Opener = "winner"
    """With `rotating`, each later hand is opened by the next seat, whoever won, and with any tile.
    A redealt hand keeps its opener."""

    @property
    def traits(self) -> Traits:
        return TRAITS
