"""Ponta de cinco (Muggins), to 200."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from dobleseis.engine.rules.counting import alone, collect_the_others, highest_tile
from dobleseis.engine.rules.hand import Deal, Hand, Lay, Opening
from dobleseis.engine.rules.mode import Goal, Rules, Traits
from dobleseis.engine.rules.results import Bonus, HandResult, Settlement
from dobleseis.engine.rules.tiles import TILE_OF, Ends, Move, is_double

MOST_HANDS_WHEN_SUBTRACTING = 12


class Cinco(Rules):
    emblem = "5-0"

    mode: Literal["cinco"] = "cinco"
    goal: Goal = 200
    seats: Annotated[int, Field(ge=2, le=4)] = 2
    leftovers: Literal["add", "subtract"] = "add"
    """With `subtract` the winner collects nothing, and the others lose their own pips, rounded to
    the nearest 5. Scores can go negative, so the goal counts as reached from hand 12 on."""

    @cached_property
    def traits(self) -> Traits:
        return Traits(alone(self.seats), 7 if self.seats == 2 else 5, draws=True, scores_ends=True)

    def first_opening(self, deal: Deal) -> Opening:
        return Opening(highest_tile(deal).seat)

    def lay_bonuses(self, lay: Lay) -> Sequence[Bonus]:
        total = ends_sum([*(move for _, move in lay.before.moves), lay.move], lay.ends)
        return (Bonus("cinco", lay.seat, total),) if total in (5, 10, 15, 20) else ()

    def settle_out(self, hand: Hand, lay: Lay, earlier: Sequence[HandResult]) -> Settlement:
        return self._in_fives(collect_the_others(hand, "out"))

    def settle_block(self, hand: Hand, earlier: Sequence[HandResult]) -> Settlement:
        return self._in_fives(collect_the_others(hand, "block"))

    def goal_reached(self, score: Sequence[int], hands_played: int) -> bool:
        # Scores that sink may never reach the goal.
        out_of_hands = self.leftovers == "subtract" and hands_played >= MOST_HANDS_WHEN_SUBTRACTING
        return out_of_hands or super().goal_reached(score, hands_played)

    def _in_fives(self, plain: Settlement) -> Settlement:
        if plain.winner is None:
            return plain
        count = replace(plain.count, rounded=True)
        if self.leftovers == "add":
            return replace(plain, points=_nearest_five(plain.points), count=count)
        losses = tuple(
            0 if seat == plain.winner else _nearest_five(held)
            for seat, held in enumerate(count.pips)
        )
        return replace(plain, points=0, count=replace(count, counted=(), losses=losses))


def ends_sum(moves: Sequence[Move], ends: Ends) -> int:
    """A double at an end counts both halves; a lone tile counts its pips once."""
    opening, *later = (move for move in moves if move in TILE_OF)
    if not later:
        return sum(ends)
    total = 0
    for side, number in zip("LR", ends, strict=True):
        outermost = next((move for move in reversed(later) if move[-1] == side), opening)
        total += number * (2 if is_double(TILE_OF[outermost]) else 1)
    return total


def _nearest_five(pips: int) -> int:
    return (pips + 2) // 5 * 5
