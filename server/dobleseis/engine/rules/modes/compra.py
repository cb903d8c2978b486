"""The draw game."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from dobleseis.engine.rules.counting import alone, collect_the_others, highest_tile
from dobleseis.engine.rules.errors import BadRules
from dobleseis.engine.rules.hand import Deal, Hand, Lay, Opening
from dobleseis.engine.rules.mode import Goal, Rules, Traits
from dobleseis.engine.rules.results import HandResult, Settlement

MOST_SEATS_WITH_DOUBLE_SIX = 3


def _whole(value: object) -> object:
    """A literal alone would take 9.0 for 9."""
    if not isinstance(value, int):
        raise ValueError("must be a whole number")
    return value


class Compra(Rules):
    mode: Literal["compra"] = "compra"
    goal: Goal | None = None
    """Without one, the match is a single hand."""
    seats: Annotated[int, Field(ge=2, le=6)] = 2
    """More than 3 need a set larger than double-six."""
    max_pip: Annotated[Literal[6, 9, 12, 15], BeforeValidator(_whole)] = 6
    """The set's highest double."""
    opener: Literal["first_seat", "highest"] = "first_seat"
    """Who starts the match, with any tile: seat 0, or the holder of the highest double. If nobody
    has a double, the heaviest tile decides, and then its larger half."""

    @model_validator(mode="after")
    def _leaves_a_stock(self) -> Self:
        if self.max_pip == 6 and self.seats > MOST_SEATS_WITH_DOUBLE_SIX:
            raise BadRules(
                "a double-six set seats 3 at most; raise max_pip", "too_many_seats", "seats"
            )
        return self

    @cached_property
    def traits(self) -> Traits:
        return Traits(alone(self.seats), max_pip=self.max_pip, draws=True)

    def first_opening(self, deal: Deal) -> Opening:
        return Opening(highest_tile(deal).seat if self.opener == "highest" else 0)

    def settle_out(self, hand: Hand, lay: Lay, earlier: Sequence[HandResult]) -> Settlement:
        return collect_the_others(hand, "out")

    def settle_block(self, hand: Hand, earlier: Sequence[HandResult]) -> Settlement:
        return collect_the_others(hand, "block")
