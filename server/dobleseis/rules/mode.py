"""What a mode must say about itself. Its fields are the options that a host may set."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from dobleseis.rules.hand import Deal, Hand, Lay, Opening
from dobleseis.rules.results import Bonus, HandResult, Settlement

Goal: TypeAlias = Annotated[int, Field(ge=1, le=1000)]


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

    queued: ClassVar[bool] = False
    """Whether the queues offer this mode."""

    mode: str
    goal: Goal | None

    @property
    @abstractmethod
    def traits(self) -> Traits: ...

    @property
    def seat_count(self) -> int:
        return len(self.traits.sides)

    @abstractmethod
    def first_opening(self, deal: Deal) -> Opening:
        """Who opens while no hand has been won."""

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

    def goal_reached(self, score: Sequence[int], hands_played: int) -> bool:
        return self.goal is not None and max(score) >= self.goal
