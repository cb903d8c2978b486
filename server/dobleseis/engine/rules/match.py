"""A match: a deal or a move gives the next match, or an error. Nothing is changed in place."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from dobleseis.engine.rules.errors import BadDeal, IllegalMove
from dobleseis.engine.rules.hand import Deal, Hand, Lay, Opening, played
from dobleseis.engine.rules.lisa import is_lisa
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.refusals import check_deal, why_illegal
from dobleseis.engine.rules.results import Bonus, Count, HandResult, MatchResult, Settlement
from dobleseis.engine.rules.tiles import (
    CEDE,
    DRAW,
    PASS,
    REDEAL,
    TILE_OF,
    Move,
    ends_after,
    placements,
)
from dobleseis.engine.rules.value import Value, put


class EndedHand(NamedTuple):
    """What is kept of a hand once the next is dealt."""

    deal: Deal
    moves: tuple[Move, ...]
    working: Count


class Match(Value, frozen=True):
    rules: Rules
    score: tuple[int, ...]
    hand: Hand | None = None
    """The hand in play, or the last one while `turn` is None."""
    turn: int | None = None
    legal: tuple[Move, ...] = ()
    """The moves open to `turn`: in the order held, left before right, `cede`, `redeal`."""
    results: tuple[HandResult, ...] = ()
    ended: tuple[EndedHand, ...] = ()
    finished: bool = False
    winner: int | None = None
    openings: tuple[Opening, ...] = ()
    """If there are any, the match has no goal. It is one hand for each, which is opened so and
    scored as if it were the first."""

    @classmethod
    def new(cls, rules: Rules, openings: tuple[Opening, ...] = ()) -> "Match":
        return cls(rules, (0,) * len(set(rules.traits.sides)), openings=openings)

    @property
    def lisa(self) -> bool:
        traits = self.rules.traits
        won = (traits.sides[hand.winner] for hand in self.results if hand.winner is not None)
        return self.winner is not None and is_lisa(traits, self.winner, won)

    @property
    def timed_out(self) -> bool:
        """Whether `call_time` ended it."""
        rules = self.rules
        short = rules.goal is not None and not rules.goal_reached(self.score, len(self.results))
        return self.finished and short and not self.openings

    def call_time(self) -> "Match":
        """Between hands, the side that leads wins. In a hand, or level, the match goes on."""
        best = max(self.score)
        if self.finished or self.turn is not None or self.score.count(best) > 1:
            return self
        return replace(self, finished=True, winner=self.score.index(best))

    def result(self) -> MatchResult:
        return MatchResult(self.results, self.finished, self.winner, self.score, self.lisa)

    def deal(self, deal: Deal) -> "Match":
        if self.finished:
            raise BadDeal("the match is already over", "match_over")
        if self.turn is not None:
            raise BadDeal("the hand before it has not ended", "hand_unfinished")
        rules = self.rules
        check_deal(rules.traits, deal)
        opening = self._opening(deal)
        score, bonuses = self._pay(self.score, rules.deal_bonuses(deal))
        hand = Hand(deal, opening, deal.tiles, deal.stock, None, (), bonuses)
        if settlement := rules.settle_deal(hand, self._earlier):
            return self._end(hand, score, settlement)
        choice = (opening.tile,) if opening.tile else deal.tiles[opening.seat]
        if rules.may_cede(self._earlier):
            choice += (CEDE,)
        return self._await(hand, score, opening.seat, choice)

    def play(self, move: Move) -> "Match":
        rules, hand, seat = self.rules, self.hand, self.turn
        if hand is None or seat is None:
            if self.finished:
                raise IllegalMove("the match is already over", "match_over")
            message = "the hand has already ended" if hand else "no hand has been dealt"
            raise IllegalMove(message, "hand_over")
        if move not in self.legal:
            raise why_illegal(hand, seat, self.legal, move)
        tiles, stock, ends, bonuses = hand.tiles, hand.stock, hand.ends, hand.bonuses
        score, held, turn, lay = self.score, tiles[seat], (seat + 1) % len(tiles), None
        if move == DRAW:
            tiles, stock, turn = put(tiles, seat, (*held, stock[0])), stock[1:], seat
        elif tile := TILE_OF.get(move):
            ends = ends_after(ends, move)
            lay = Lay(hand, seat, tile, move, ends)
            place = held.index(tile)
            held = held[:place] + held[place + 1 :]
            if earned := rules.lay_bonuses(lay):
                score, paid = self._pay(score, earned)
                bonuses += paid
            tiles = put(tiles, seat, held)
        moves = (*hand.moves, played(seat, move))
        hand = Hand(hand.deal, hand.opening, tiles, stock, ends, moves, bonuses)

        if move == REDEAL:
            return self._end(hand, score, Settlement("redeal", None, 0, Count(hand.pips_held())))
        if lay and not held:
            return self._end(hand, score, rules.settle_out(hand, lay, self._earlier))
        if ends is None:  # Only a `cede` leaves the table bare.
            partner = (seat + 2) % 4
            return self._await(hand, score, partner, tiles[partner])
        if fitting := placements(tiles[turn], ends):
            return self._await(hand, score, turn, fitting)
        if stock and rules.traits.draws:
            return self._await(hand, score, turn, (DRAW,))
        for other in tiles:
            if placements(other, ends):
                return self._await(hand, score, turn, (PASS,))
        return self._end(hand, score, rules.settle_block(hand, self._earlier))

    @property
    def _earlier(self) -> tuple[HandResult, ...]:
        """The hands that bear on this one's points."""
        return () if self.openings else self.results

    def _opening(self, deal: Deal) -> Opening:
        if self.openings:
            return self.openings[len(self.results)]
        opener = self.rules.opener_after(self.results, self.hand.opening.seat if self.hand else 0)
        return self.rules.first_opening(deal) if opener is None else Opening(opener)

    def _pay(
        self, before: tuple[int, ...], earned: Sequence[Bonus]
    ) -> tuple[tuple[int, ...], tuple[Bonus, ...]]:
        score, paid = list(before), []
        for bonus in earned:
            side = self.rules.traits.sides[bonus.seat]
            if self.rules.pays(bonus, 0 if self.openings else score[side]):
                score[side] += bonus.points
                paid.append(bonus)
        return tuple(score), tuple(paid)

    def _await(
        self, hand: Hand, score: tuple[int, ...], turn: int, legal: tuple[Move, ...]
    ) -> "Match":
        if self.rules.may_redeal(hand, turn):
            legal += (REDEAL,)
        return Match(
            self.rules,
            score,
            hand,
            turn,
            legal,
            self.results,
            self.ended,
            False,
            None,
            self.openings,
        )

    def _end(self, hand: Hand, before: tuple[int, ...], verdict: Settlement) -> "Match":
        sides = self.rules.traits.sides
        side = None if verdict.winner is None else sides[verdict.winner]
        if verdict.bonuses:
            before, paid = self._pay(before, verdict.bonuses)
            hand = replace(hand, bonuses=hand.bonuses + paid)
        totals = [0] * len(before) if verdict.count.bruk else list(before)
        if side is not None:
            totals[side] += verdict.points
        for seat, loss in enumerate(verdict.count.losses):
            totals[sides[seat]] -= loss
        score = tuple(totals)
        result = HandResult(
            verdict.ending, verdict.winner, verdict.batida, verdict.points, hand.bonuses, score
        )
        results = (*self.results, result)
        kept = EndedHand(hand.deal, tuple(move for _, move in hand.moves), verdict.count)
        finished, winner = self._outcome(score, side, len(results))
        ended = (*self.ended, kept)
        return Match(
            self.rules, score, hand, None, (), results, ended, finished, winner, self.openings
        )

    def _outcome(
        self, score: tuple[int, ...], hand_side: int | None, hands: int
    ) -> tuple[bool, int | None]:
        if self.openings:
            over, best = hands == len(self.openings), max(score)
            return over, score.index(best) if over and score.count(best) == 1 else None
        if self.rules.goal is None:
            return True, hand_side
        if self.rules.goal_reached(score, hands):
            leaders = [side for side, points in enumerate(score) if points == max(score)]
            if len(leaders) == 1:
                return True, leaders[0]
            if hand_side in leaders:
                return True, hand_side
        return False, None
