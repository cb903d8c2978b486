"""The referee of every pairs game. It knows a game only by its `PairsScoring`."""

from collections.abc import Sequence
from dataclasses import fields, replace
from functools import cached_property
from typing import Annotated, ClassVar, Final, Self, TypeAlias

from pydantic import Field, model_validator

from dobleseis.engine.rules.blocks import decide_block
from dobleseis.engine.rules.counting import counted_seats, highest_tile
from dobleseis.engine.rules.errors import BadRules
from dobleseis.engine.rules.hand import Deal, Hand, Lay, Opening
from dobleseis.engine.rules.mode import Goal, Rules
from dobleseis.engine.rules.results import (
    BATIDAS,
    Batida,
    Bonus,
    Contest,
    Count,
    Ending,
    Extra,
    HandResult,
    Settlement,
)
from dobleseis.engine.rules.scoring import PairsScoring, hands_to_last_win
from dobleseis.engine.rules.tiles import (
    CEDE,
    HALVES,
    PASS,
    count_doubles,
    fits_both_different_ends,
    is_double,
)

BonusPoints: TypeAlias = Annotated[int, Field(ge=0, le=100)]

DOUBLES_TO_ASK: Final = {"ask_5": 5, "ask_4": 4}
HIGHEST_GOAL_WITH_BRUK: Final = 6
"""Each point more would double the length of a match."""
_TERMS: Final = frozenset(term.name for term in fields(PairsScoring))


class Pairs(Rules):
    fixed: ClassVar[PairsScoring]
    """The game's terms that are not options."""

    goal: Goal

    @model_validator(mode="after")
    def _can_end(self) -> Self:
        if self.goal > self.highest_goal:
            raise BadRules(f"goal: at most {self.highest_goal} with a bruk", "bad_value", "goal")
        return self

    @cached_property
    def _terms(self) -> PairsScoring:
        options = _TERMS.intersection(type(self).model_fields)
        return replace(self.fixed, **{name: getattr(self, name) for name in options})

    def pairs_scoring(self) -> PairsScoring:
        return self._terms

    @property
    def highest_goal(self) -> int:
        return HIGHEST_GOAL_WITH_BRUK if self._terms.bruk else super().highest_goal

    @property
    def rotates_opening(self) -> bool:
        return self._terms.opener == "rotating"

    def first_opening(self, deal: Deal) -> Opening:
        opening = highest_tile(deal)
        return opening if self._terms.must_open_double else Opening(opening.seat)

    def opener_after(self, earlier: Sequence[HandResult], last_opener: int) -> int | None:
        if not earlier:
            return None
        terms, last = self._terms, earlier[-1]
        if terms.is_bruk(last) or (last.winner is None and terms.after_void == "afresh"):
            return None
        if terms.opener == "rotating":
            if terms.after_void == "as_before" and all(h.ending == "redeal" for h in earlier):
                return None
            return (last_opener + (last.ending != "redeal")) % 4
        if last.winner is None and terms.after_void == "same_seat":
            return last_opener
        return super().opener_after(earlier, last_opener)

    def may_cede(self, earlier: Sequence[HandResult]) -> bool:
        if not self._terms.cedes or self.rotates_opening:
            return False
        return hands_to_last_win(earlier) > 0 and self.opener_after(earlier, 0) is not None

    def may_redeal(self, hand: Hand, seat: int) -> bool:
        # Of a hand's first five moves, only the opener makes two, with a `cede` or without.
        moves = hand.moves
        if len(moves) > 4 or (moves and moves[0].seat == seat):
            return False
        least = DOUBLES_TO_ASK.get(self._terms.many_doubles)
        return least is not None and count_doubles(hand.tiles[seat]) >= least

    def deal_bonuses(self, deal: Deal) -> Sequence[Bonus]:
        doubles, seat = self._regional_doubles(deal)
        return (Bonus("doubles", seat, 1),) if doubles == 5 else ()

    def settle_deal(self, hand: Hand, earlier: Sequence[HandResult]) -> Settlement | None:
        doubles, seat = self._regional_doubles(hand.deal)
        if doubles == 4:
            return Settlement("redeal", None, 0, Count(hand.pips_held()))
        return self._won("doubles", seat, hand.pips_held(), earlier) if doubles >= 6 else None

    def lay_bonuses(self, lay: Lay) -> Sequence[Bonus]:
        moves = lay.before.moves
        if len(moves) < 2 or moves[-1].move != PASS:
            return ()
        terms = self._terms
        if len(moves) == 2 + (moves[0].move == CEDE):
            opener, tile = moves[-2]
            twice = terms.salida_doubles and not is_double(tile)
            return (Bonus("salida", opener, terms.salida_bonus * (1 + twice)),)
        if len(moves) > 3 and moves[-2].move == moves[-3].move == PASS:
            return (Bonus("paso_corrido", lay.seat, terms.paso_corrido_bonus),)
        return ()

    def pays(self, bonus: Bonus, side_score: int) -> bool:
        fits = self._terms.bonus_can_finish or side_score + bonus.points < self.goal
        return bonus.points > 0 and fits

    def settle_out(self, hand: Hand, lay: Lay, earlier: Sequence[HandResult]) -> Settlement:
        return self._won("out", lay.seat, hand.pips_held(), earlier, last=lay)

    def settle_block(self, hand: Hand, earlier: Sequence[HandResult]) -> Settlement:
        held = hand.pips_held()
        winner, contest = decide_block(self._terms, hand, held)
        if winner is None:
            return Settlement("block", None, 0, Count(held, contest=contest))
        return self._won("block", winner, held, earlier, contest=contest)

    def _won(
        self,
        ending: Ending,
        winner: int,
        held: tuple[int, ...],
        earlier: Sequence[HandResult],
        last: Lay | None = None,
        contest: Contest | None = None,
    ) -> Settlement:
        """`last` is the tile that went out."""
        terms, stakes = self._terms, self._terms.stakes(earlier)
        if terms.bruk and earlier and earlier[-1].score[1 - winner % 2]:
            return Settlement(ending, winner, 0, Count(held, contest=contest, bruk=True))

        batida = _batida(last) if last else None
        counted: tuple[int, ...] = ()
        if terms.scoring == "pips" and ending != "doubles":
            counted = counted_seats(terms.count, winner)
            points = sum([held[seat] for seat in counted])
        else:
            points = terms.batidas[BATIDAS.index(batida)] if batida else 1

        capicua = batida == "la_e_lo"
        extras = []
        if capicua and terms.key_tile and last and _is_key(last):
            extras.append(Extra("key", 1))
        if stakes.carried:
            extras.append(Extra("carried", stakes.carried))
        if stakes.one_all:
            extras.append(Extra("one_all", stakes.one_all))
        for extra in extras:
            points += extra.points

        bonuses = []
        if capicua and (paid := points if terms.capicua_doubles else terms.capicua_bonus):
            bonuses.append(Bonus("capicua", winner, paid))
        if terms.chuchazo_bonus and last and last.tile == "0-0":
            bonuses.append(Bonus("chuchazo", winner, terms.chuchazo_bonus))
        if contest and terms.block_bonus:
            bonuses.append(Bonus("block", winner, terms.block_bonus))
        if stakes.premio:
            bonuses.append(Bonus("premio", winner, stakes.premio))

        count = Count(held, counted, contest, stakes.multiplier > 1, extras=tuple(extras))
        named = batida if terms.names_batidas else None
        return Settlement(ending, winner, points * stakes.multiplier, count, named, tuple(bonuses))

    def _regional_doubles(self, deal: Deal) -> tuple[int, int]:
        """The most doubles in one hand, and its seat; none where that rule is not played."""
        if self._terms.many_doubles != "regional":
            return 0, 0
        return max((count_doubles(tiles), seat) for seat, tiles in enumerate(deal.tiles))


def _batida(lay: Lay) -> Batida:
    ends = lay.before.ends
    assert ends is not None, "nobody goes out with the opening tile"
    if is_double(lay.tile):
        return "cruzada" if ends[0] == ends[1] else "carroca"
    return "la_e_lo" if fits_both_different_ends(lay.tile, ends) else "simples"


def _is_key(lay: Lay) -> bool:
    """Whether every other tile that bears either of its numbers is on the table."""
    numbers, hand = set(HALVES[lay.tile]), lay.before
    unplayed = (tile for held in (*hand.tiles, hand.stock) for tile in held if tile != lay.tile)
    return all(numbers.isdisjoint(HALVES[tile]) for tile in unplayed)
