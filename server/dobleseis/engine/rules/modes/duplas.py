"""Brazilian pairs, to 6."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, model_validator

from dobleseis.engine.rules.counting import PARTNERS, counted_seats, highest_tile, lightest_of
from dobleseis.engine.rules.hand import Deal, Hand, Lay, Opening
from dobleseis.engine.rules.mode import (
    PAIRS,
    Goal,
    Opener,
    PairsScoring,
    Rules,
    Traits,
)
from dobleseis.engine.rules.results import Batida, Bonus, Contest, Count, HandResult, Settlement
from dobleseis.engine.rules.tiles import count_doubles, fits_both_different_ends, is_double

GOAL_IN_PIPS = 100
DOUBLE_BLANK_IN_A_RECOUNT = 15
DOUBLES_TO_ASK = {"ask_5": 5, "ask_4": 4}


class Duplas(Rules):
    queued: ClassVar[bool] = True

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

    @property
    def rotates_opening(self) -> bool:
        return self.opener == "rotating"

    def first_opening(self, deal: Deal) -> Opening:
        opening = highest_tile(deal)
        return opening if self.must_open_double else Opening(opening.seat)

    def may_redeal(self, hand: Hand, seat: int) -> bool:
        # With no draws, a seat's first move is among the hand's first four.
        if len(hand.moves) >= 4 or self.many_doubles not in DOUBLES_TO_ASK:
            return False
        return count_doubles(hand.tiles[seat]) >= DOUBLES_TO_ASK[self.many_doubles]

    def deal_bonuses(self, deal: Deal) -> Sequence[Bonus]:
        doubles, seat = self._regional_doubles(deal)
        return (Bonus("doubles", seat, 1),) if doubles == 5 else ()

    def settle_deal(self, hand: Hand, earlier: Sequence[HandResult]) -> Settlement | None:
        doubles, seat = self._regional_doubles(hand.deal)
        if doubles == 4:
            return Settlement("redeal", None, 0, Count(hand.pips_held()))
        if doubles >= 6:
            return self._raised(Settlement("doubles", seat, 1, Count(hand.pips_held())), earlier)
        return None

    def settle_out(self, hand: Hand, lay: Lay, earlier: Sequence[HandResult]) -> Settlement:
        batida = _batida(lay)
        worth = {"simples": 1, "carroca": 2, "la_e_lo": 3, "cruzada": self.cruzada_points}[batida]
        won = Settlement("out", lay.seat, worth, Count(hand.pips_held()), batida)
        return self._raised(self._scored(won, lay.seat), earlier)

    def settle_block(self, hand: Hand, earlier: Sequence[HandResult]) -> Settlement:
        held = hand.pips_held()
        side, contest = self._contest(hand, held)
        if side is None:
            return Settlement("block", None, 0, Count(held, contest=contest))
        winner = lightest_of(PARTNERS[side], held, contest.blocker)
        won = Settlement("block", winner, 1, Count(held, contest=contest))
        return self._raised(self._scored(won, winner), earlier)

    def pairs_scoring(self, earlier: Sequence[HandResult] = ()) -> PairsScoring:
        return PairsScoring(
            block_winner=self.block_winner,
            block_tie=self.block_tie,
            count=self.count if self.scoring == "pips" else None,
            batidas=(1, 2, 3, self.cruzada_points) if self.scoring == "batidas" else (1, 1, 1, 1),
            multiplier=2 if self.doubles_the_points(earlier) else 1,
            highest_multiplier=2 if self.many_doubles == "regional" else 1,
            deal_bonus=1 if self.many_doubles == "regional" else 0,
        )

    def _contest(self, hand: Hand, held: Sequence[int]) -> tuple[int | None, Contest]:
        """The side that wins a trancado, if any."""
        weights = self._weigh(held)
        contest = Contest(hand.last_to_lay(), self.block_winner, PARTNERS, weights)
        if weights[0] != weights[1]:
            return weights.index(min(weights)), contest
        if self.block_tie == "void":
            return None, replace(contest, tie="void")
        if self.block_tie == "recount":
            extra = [DOUBLE_BLANK_IN_A_RECOUNT * ("0-0" in tiles) for tiles in hand.tiles]
            again = self._weigh([pips + more for pips, more in zip(held, extra, strict=True)])
            contest = replace(contest, recount=again)
            if again[0] != again[1]:
                return again.index(min(again)), replace(contest, tie="recount")
        return 1 - contest.blocker % 2, replace(contest, tie="blocker_loses")

    def _weigh(self, held: Sequence[int]) -> tuple[int, ...]:
        if self.block_winner == "lightest":
            return tuple(min(held[a], held[b]) for a, b in PARTNERS)
        return tuple(held[a] + held[b] for a, b in PARTNERS)

    def _scored(self, won: Settlement, winner: int) -> Settlement:
        """`won`, which holds the points in batidas, under the table's way of scoring."""
        if self.scoring == "wins":
            return replace(won, points=1)
        if self.scoring == "pips":
            counted = counted_seats(self.count, winner)
            points = sum(won.count.pips[seat] for seat in counted)
            return replace(won, points=points, count=replace(won.count, counted=counted))
        return won

    def _raised(self, won: Settlement, earlier: Sequence[HandResult]) -> Settlement:
        if not self.doubles_the_points(earlier):
            return won
        return replace(won, points=won.points * 2, count=replace(won.count, doubled=True))

    def doubles_the_points(self, earlier: Sequence[HandResult]) -> bool:
        """Whether a regional redeal has come since the last hand that was won."""
        if self.many_doubles == "regional":
            for result in reversed(earlier):
                if result.winner is not None:
                    break
                if result.ending == "redeal":
                    return True
        return False

    def _regional_doubles(self, deal: Deal) -> tuple[int, int]:
        """The most doubles in one hand, and its seat; none where that rule is not played."""
        if self.many_doubles != "regional":
            return 0, 0
        return max((count_doubles(tiles), seat) for seat, tiles in enumerate(deal.tiles))


def _batida(lay: Lay) -> Batida:
    ends = lay.before.ends
    assert ends is not None, "nobody goes out with the opening tile"
    if is_double(lay.tile):
        return "cruzada" if ends[0] == ends[1] else "carroca"
    return "la_e_lo" if fits_both_different_ends(lay.tile, ends) else "simples"
