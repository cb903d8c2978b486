"""Jamaican pairs: six hands won while the other side wins none."""

from typing import Literal

from dobleseis.engine.rules.mode import PAIRS, Goal, Traits
from dobleseis.engine.rules.pairs import Pairs
from dobleseis.engine.rules.scoring import PairsScoring

TRAITS = Traits(PAIRS)


class SixLove(Pairs):
    emblem = "6-0"
    fixed = PairsScoring(
        scoring="wins",
        block_winner="lightest",
        block_tie="void",
        voids_carry=True,
        cedes=True,
        after_void="afresh",
    )

    mode: Literal["six_love"] = "six_love"
    goal: Goal = 6
    """At most 6 with `bruk`."""
    bruk: bool = True
    """`false` is first to six: both sides keep their points."""
    one_all: bool = False
    """At one all, the next hand is played for 2. With `bruk`, that is after a side with 1 bruks."""
    key_tile: bool = False
    """1 more for going out with the key: the last tile of both of two different ends."""
    must_open_double: bool = True
    """`false` lets the holder of the 6-6 open with any tile."""

    @property
    def traits(self) -> Traits:
        return TRAITS
