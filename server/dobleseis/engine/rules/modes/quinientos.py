"""Puerto Rican pairs, to 500."""

from typing import Annotated, Literal

from pydantic import Field

from dobleseis.engine.rules.mode import PAIRS, Goal, Traits
from dobleseis.engine.rules.pairs import Pairs
from dobleseis.engine.rules.scoring import PairsScoring

BonusPoints = Annotated[int, Field(ge=0, le=200)]
TRAITS = Traits(PAIRS, has_lisa=True)


class Quinientos(Pairs):
    emblem = "0-0"
    fixed = PairsScoring(
        scoring="pips",
        count="all",
        block_winner="team",
        block_tie="blocker_wins",
        must_open_double=True,
    )

    mode: Literal["quinientos"] = "quinientos"
    goal: Goal = 500
    capicua_bonus: BonusPoints = 100
    """0 turns it off."""
    chuchazo_bonus: BonusPoints = 100
    """For going out with the 0-0. 0 turns it off."""
    premio_bonus: BonusPoints = 100
    """For winning the first hand. The next three pay three quarters, a half and a quarter of it,
    rounded down. 0 turns it off."""
    block_bonus: BonusPoints = 0
    """For winning a block."""

    @property
    def traits(self) -> Traits:
        return TRAITS
