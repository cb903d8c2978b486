"""Brazilian pairs, to 6."""

from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from dobleseis.engine.rules.mode import PAIRS, Goal, Traits
from dobleseis.engine.rules.pairs import Pairs
from dobleseis.engine.rules.scoring import Opener, PairsScoring

GOAL_IN_PIPS = 100


class Duplas(Pairs):
    emblem = "4-4"
    fixed = PairsScoring(names_batidas=True)

    mode: Literal["duplas"] = "duplas"
    goal: Goal = 6
    scoring: Literal["batidas", "pips", "wins"] = "batidas"
    """`pips`: a hand is worth the pips collected, and the goal defaults to 100. `wins`: 1 point."""
    count: Literal["opponents", "others", "all"] = "opponents"
    """With `scoring: pips`, the hands collected: the two losers', the other three, or all four."""
    cruzada_points: Annotated[int, Field(ge=1, le=10)] = 4
    dorme: bool = False
    """Six tiles each. The other four stay out of play and of the count, and are shown
    afterwards."""
    must_open_double: bool = False
    """The match must start with the highest double."""
    opener: Opener = "winner"
    """As in `dominicano`."""
    block_winner: Literal["team", "lightest"] = "team"
    """`lightest` compares each side's lighter hand, in a recount too."""
    block_tie: Literal["recount", "blocker_loses", "void"] = "recount"
    """`blocker_loses` and `void` skip the recount."""
    many_doubles: Literal["ask_5", "ask_4", "regional", "off"] = "ask_5"
    """How many doubles allow a `redeal` call. With `regional` the deal itself decides."""
    direction: Literal["counterclockwise", "clockwise"] = "counterclockwise"
    """Changes only where the seats are drawn."""

    @model_validator(mode="before")
    @classmethod
    def _goal_follows_scoring(cls, options: Any) -> Any:
        if isinstance(options, dict) and options.get("scoring") == "pips":
            return {"goal": GOAL_IN_PIPS, **options}
        return options

    @cached_property
    def traits(self) -> Traits:
        return Traits(PAIRS, 6 if self.dorme else 7, clockwise=self.direction == "clockwise")
