"""What a mode must say about itself. Its fields are the options that a host may set."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar, TypeAlias

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from dobleseis.engine.rules.hand import Deal, Hand, Lay, Opening
from dobleseis.engine.rules.results import Bonus, HandResult, Settlement
from dobleseis.engine.rules.scoring import PairsScoring
from dobleseis.engine.rules.tiles import Tile, full_set

HIGHEST_GOAL = 1000
Goal: TypeAlias = Annotated[int, Field(ge=1, le=HIGHEST_GOAL)]


def _whole(value: object) -> object:
    if not isinstance(value, int):
        raise ValueError("must be a whole number")
    return value


WHOLE = BeforeValidator(_whole)
"""For a choice among numbers: a literal alone would take 9.0 for 9."""


@dataclass(frozen=True, slots=True)
class Traits:
    """The shape of a game: enough to deal it, seat it and draw it without knowing its mode."""

    sides: tuple[int, ...]
    """Each seat's side."""
    hand_size: int = 7
    max_pip: int = 6
    draws: bool = False
    """Whether undealt tiles are drawn; if not, they sleep."""
    clockwise: bool = False
    has_lisa: bool = False
    scores_ends: bool = False


PAIRS = (0, 1, 0, 1)


class Rules(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")

    emblem: ClassVar[Tile]
    """The tile that stands for the game."""

    mode: str
    goal: Goal | None

    @property
    @abstractmethod
    def traits(self) -> Traits: ...

    @property
    def seat_count(self) -> int:
        return len(self.traits.sides)

    @property
    def highest_goal(self) -> int:
        return HIGHEST_GOAL

    @property
    def is_pairs_to_a_goal(self) -> bool:
        """Whether a tournament can play it."""
        return self.pairs_scoring() is not None and self.goal is not None

    @property
    def has_puzzles(self) -> bool:
        """A proof covers every deal of the unseen tiles, and sleeping ones make those too many."""
        traits = self.traits
        all_dealt = self.seat_count * traits.hand_size == len(full_set(traits.max_pip))
        return all_dealt and self.pairs_scoring() is not None

    @property
    def rotates_opening(self) -> bool:
        """Whether the opening passes round the table, instead of to each hand's winner."""
        return False

    def opener_after(self, earlier: Sequence[HandResult], last_opener: int) -> int | None:
        """The seat that opens the hand after `earlier`; None if `first_opening` decides."""
        return next((h.winner for h in reversed(earlier) if h.winner is not None), None)

    def may_cede(self, earlier: Sequence[HandResult]) -> bool:
        """Whether the seat that opens the hand after `earlier` may leave that to its partner."""
        return False

    @abstractmethod
    def first_opening(self, deal: Deal) -> Opening:
        """Who opens until `opener_after` names a seat."""

    @abstractmethod
    def settle_out(self, hand: Hand, lay: Lay, earlier: Sequence[HandResult]) -> Settlement: ...

    @abstractmethod
    def settle_block(self, hand: Hand, earlier: Sequence[HandResult]) -> Settlement: ...

    def settle_deal(self, hand: Hand, earlier: Sequence[HandResult]) -> Settlement | None:
        """The verdict on a hand that ends before its first move."""
        return None

    def deal_bonuses(self, deal: Deal) -> Sequence[Bonus]:
        return ()

    def lay_bonuses(self, lay: Lay) -> Sequence[Bonus]:
        return ()

    def pays(self, bonus: Bonus, side_score: int) -> bool:
        return bonus.points > 0

    def may_redeal(self, hand: Hand, seat: int) -> bool:
        return False

    def pairs_scoring(self) -> PairsScoring | None:
        """None unless it is a pairs game."""
        return None

    def goal_reached(self, score: Sequence[int], hands_played: int) -> bool:
        return self.goal is not None and max(score) >= self.goal
