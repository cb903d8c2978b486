"""Cuban pairs with a double-nine set, to 100."""

from functools import cached_property
from typing import Annotated, Literal

from dobleseis.engine.rules.mode import PAIRS, WHOLE, Goal, Traits
from dobleseis.engine.rules.pairs import BonusPoints, Pairs
from dobleseis.engine.rules.scoring import Opener, PairsScoring


class Cubano(Pairs):
    emblem = "9-9"
    fixed = PairsScoring(
        scoring="pips",
        count="opponents",
        must_open_double=False,
        cedes=True,
        after_void="same_seat",
        many_doubles="ask_5",
    )

    mode: Literal["cubano"] = "cubano"
    goal: Goal = 100
    max_pip: Annotated[Literal[9, 6], WHOLE] = 9
    """With 9, ten tiles each and 15 asleep. With 6, as in the east of the island, seven each."""
    block_winner: Literal["lightest", "team"] = "lightest"
    """`lightest` compares each side's lighter hand; `team`, the sides' totals."""
    block_tie: Literal["void", "opener_wins"] = "void"
    """With `opener_wins`, a tied block goes to the side that opened the hand."""
    capicua_doubles: bool = False
    """A hand won with a capicúa is paid a second time, as a bonus."""
    salida_bonus: BonusPoints = 0
    """As in `dominicano`, but the same after any tile. Tables that pay it pay 20."""
    opener: Opener = "winner"
    """As in `dominicano`. With `rotating`, nobody cedes."""

    @cached_property
    def traits(self) -> Traits:
        return Traits(PAIRS, 10 if self.max_pip == 9 else 7, self.max_pip, has_lisa=True)
