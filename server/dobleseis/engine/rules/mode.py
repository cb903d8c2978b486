"""What a mode must say about itself. Its fields are the options that a host may set."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from dobleseis.engine.rules.hand import Deal, Hand, Lay, Opening
from dobleseis.engine.rules.results import Bonus, Decider, HandResult, Settlement, TieBreak

Goal: TypeAlias = Annotated[int, Field(ge=1, le=1000)]
Opener: TypeAlias = Literal["winner", "rotating"]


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


@dataclass(frozen=True, slots=True, kw_only=True)
class PairsScoring:
    """One hand of a pairs game as plain data, for a search that cannot afford the referee."""

    block_winner: Decider
    block_tie: TieBreak
    count: Literal["others", "all", "opponents"] | None
    """Whose pips are the points. With None a block is worth 1 and going out its batida."""
    batidas: tuple[int, int, int, int] = (0, 0, 0, 0)
    """Simples, carroça, lá-e-lô and cruzada."""
    multiplier: int = 1
    salida: int = 0
    paso_corrido: int = 0
    capicua: int = 0
    bonus_ceiling: int | None = None
    """A bonus that would take its side to this score is dropped."""
    highest_multiplier: int = 1
    """That of any hand of the match."""
    deal_bonus: int = 0
    """The most that a side can score by its deal, before the first move."""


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

    @property
    def is_pairs_to_a_goal(self) -> bool:
        """Whether a tournament can play it."""
        return self.pairs_scoring() is not None and self.goal is not None

    @property
    def rotates_opening(self) -> bool:
        """Whether the opening passes round the table, instead of to each hand's winner."""
        return False

    def opener_after(self, earlier: Sequence[HandResult], last_opener: int) -> int | None:
        """The seat that opens the hand after `earlier`; None if `first_opening` decides."""
        if not self.rotates_opening:
            return next((h.winner for h in reversed(earlier) if h.winner is not None), None)
        if all(hand.ending == "redeal" for hand in earlier):
            return None
        return (last_opener + (earlier[-1].ending != "redeal")) % self.seat_count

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

    def pairs_scoring(self, earlier: Sequence[HandResult] = ()) -> PairsScoring | None:
        """How the hand after `earlier` is scored, if `PairsScoring` can say it."""
        return None

    def goal_reached(self, score: Sequence[int], hands_played: int) -> bool:
        return self.goal is not None and max(score) >= self.goal
