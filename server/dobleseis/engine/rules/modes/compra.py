"""The draw game."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from dobleseis.engine.rules.counting import alone, collect_the_others, highest_tile
from dobleseis.engine.rules.errors import BadRules
from dobleseis.engine.rules.hand import Deal, Hand, Lay, Opening
from dobleseis.engine.rules.mode import WHOLE, Goal, Rules, Traits
from dobleseis.engine.rules.results import HandResult, Settlement

MOST_DEALT_OF_DOUBLE_SIX = 21


class Compra(Rules):
    emblem = "6-2"

    mode: Literal["compra"] = "compra"
    goal: Goal | None = None
    """Without one, the match is a single hand."""
    seats: Annotated[int, Field(ge=2, le=6)] = 2
    """A double-six set seats 3, or 4 with five tiles each."""
    max_pip: Annotated[Literal[6, 9, 12, 15], WHOLE] = 6
    """The set's highest double."""
    hand_size: Annotated[Literal[7, 5], WHOLE] = 7
    """The tiles dealt to each player."""
    opener: Literal["first_seat", "highest"] = "first_seat"
    """Who starts the match, with any tile: seat 0, or the holder of the highest double. If nobody
    has a double, the heaviest tile decides, and then its larger half."""

    @model_validator(mode="after")
    def _leaves_a_stock(self) -> Self:
        if self.max_pip == 6 and self.seats * self.hand_size > MOST_DEALT_OF_DOUBLE_SIX:
            raise BadRules(
                "a double-six set seats 3 at most, or 4 with hand_size 5; raise max_pip",
                "too_many_seats",
                "seats",
            )
        return self

    @cached_property
    def traits(self) -> Traits:
        return Traits(alone(self.seats), self.hand_size, max_pip=self.max_pip, draws=True)

    def first_opening(self, deal: Deal) -> Opening:
        return Opening(highest_tile(deal).seat if self.opener == "highest" else 0)

    def settle_out(self, hand: Hand, lay: Lay, earlier: Sequence[HandResult]) -> Settlement:
        return collect_the_others(hand, "out")

    def settle_block(self, hand: Hand, earlier: Sequence[HandResult]) -> Settlement:
        return collect_the_others(hand, "block")
