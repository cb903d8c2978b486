"""Four players, each alone, to 100."""

from collections.abc import Sequence
from typing import Literal

from dobleseis.engine.rules.counting import alone, collect_the_others, highest_tile
from dobleseis.engine.rules.hand import Deal, Hand, Lay, Opening
from dobleseis.engine.rules.mode import Goal, Rules, Traits
from dobleseis.engine.rules.results import HandResult, Settlement

TRAITS = Traits(alone(4))


class Individual(Rules):
    emblem = "1-1"

    mode: Literal["individual"] = "individual"
    goal: Goal = 100

    @property
    def traits(self) -> Traits:
        return TRAITS

    def first_opening(self, deal: Deal) -> Opening:
        return Opening(highest_tile(deal).seat)

    def settle_out(self, hand: Hand, lay: Lay, earlier: Sequence[HandResult]) -> Settlement:
        return collect_the_others(hand, "out")

    def settle_block(self, hand: Hand, earlier: Sequence[HandResult]) -> Settlement:
        return collect_the_others(hand, "block")
