"""Dominican pairs, to 200."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal

from pydantic import Field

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
from dobleseis.engine.rules.results import Bonus, Contest, Count, Ending, HandResult, Settlement
from dobleseis.engine.rules.tiles import PASS, fits_both_different_ends, is_double

BonusPoints = Annotated[int, Field(ge=0, le=100)]
TRAITS = Traits(PAIRS, has_lisa=True)


class Dominicano(Rules):
    queued: ClassVar[bool] = True

    mode: Literal["dominicano"] = "dominicano"
    goal: Goal = 200
    capicua_bonus: BonusPoints = 30
    """0 turns it off."""
    paso_corrido_bonus: BonusPoints = 30
    """0 turns it off."""
    salida_bonus: BonusPoints = 30
    """Doubled when the opening tile is not a double. 0 turns it off."""
    block_winner: Literal["duel", "team"] = "duel"
    """`duel` compares the blocker's hand with the next player's; `team`, the sides' totals."""
    block_tie: Literal["blocker_wins", "void"] = "blocker_wins"
    """With `void`, nobody scores a tied tranque."""
    count: Literal["others", "all", "opponents"] = "others"
    """The hands that the winner collects: the other three, all four, or the two losers'."""
    bonus_can_finish: bool = True
    """`false` is *no caben*: a bonus that would reach the goal is not paid."""
    opener: Opener = "winner"
    """With `rotating`, each later hand is opened by the next seat, whoever won, and with any tile.
    A redealt hand keeps its opener."""

    @property
    def traits(self) -> Traits:
        return TRAITS

    @property
    def rotates_opening(self) -> bool:
        return self.opener == "rotating"

    def first_opening(self, deal: Deal) -> Opening:
        return highest_tile(deal)

    def lay_bonuses(self, lay: Lay) -> Sequence[Bonus]:
        moves, ends = lay.before.moves, lay.before.ends
        bonuses = []
        if len(moves) == 2 and moves[1].move == PASS:
            opener, opening_tile = moves[0]
            points = self.salida_bonus * (1 if is_double(opening_tile) else 2)
            bonuses.append(Bonus("salida", opener, points))
        if len(moves) > 3 and moves[-1].move == moves[-2].move == moves[-3].move == PASS:
            bonuses.append(Bonus("paso_corrido", lay.seat, self.paso_corrido_bonus))
        if lay.goes_out and ends and fits_both_different_ends(lay.tile, ends):
            bonuses.append(Bonus("capicua", lay.seat, self.capicua_bonus))
        return bonuses

    def pays(self, bonus: Bonus, side_score: int) -> bool:
        fits = self.bonus_can_finish or side_score + bonus.points < self.goal
        return bonus.points > 0 and fits

    def settle_out(self, hand: Hand, lay: Lay, earlier: Sequence[HandResult]) -> Settlement:
        return self._collect("out", lay.seat, hand.pips_held())

    def settle_block(self, hand: Hand, earlier: Sequence[HandResult]) -> Settlement:
        held, blocker = hand.pips_held(), hand.last_to_lay()
        rival = (blocker + 1) % 4
        groups: tuple[tuple[int, ...], ...] = ((blocker,), (rival,))
        if self.block_winner == "team":
            groups = (PARTNERS[blocker % 2], PARTNERS[rival % 2])
        ours, theirs = (sum(held[seat] for seat in group) for group in groups)
        tie = self.block_tie if ours == theirs else None
        contest = Contest(blocker, self.block_winner, groups, (ours, theirs), tie)
        if tie == "void":
            return Settlement("block", None, 0, Count(held, contest=contest))
        winner = lightest_of(groups[0] if ours <= theirs else groups[1], held, blocker)
        return self._collect("block", winner, held, contest)

    def pairs_scoring(self, earlier: Sequence[HandResult] = ()) -> PairsScoring:
        return PairsScoring(
            block_winner=self.block_winner,
            block_tie=self.block_tie,
            count=self.count,
            salida=self.salida_bonus,
            paso_corrido=self.paso_corrido_bonus,
            capicua=self.capicua_bonus,
            bonus_ceiling=None if self.bonus_can_finish else self.goal,
        )

    def _collect(
        self, ending: Ending, winner: int, held: tuple[int, ...], contest: Contest | None = None
    ) -> Settlement:
        counted = counted_seats(self.count, winner)
        points = sum(held[seat] for seat in counted)
        return Settlement(ending, winner, points, Count(held, counted, contest))
