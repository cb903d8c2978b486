"""A set of hands that many tables play. Each hand stands alone, so its results can be compared."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from dobleseis.engine.rules.hand import Deal, Opening
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.mode import Rules, Traits
from dobleseis.engine.rules.record import Record
from dobleseis.engine.rules.referee import hand_by_hand
from dobleseis.engine.rules.shuffle import deal_from
from dobleseis.engine.rules.tiles import CEDE, Move
from dobleseis.engine.rules.value import Value


class FixedHand(Value, frozen=True):
    """A stored format."""

    seed: str
    contributions: tuple[str, ...]
    opening: Opening

    def deal(self, traits: Traits) -> Deal:
        return deal_from(traits, self.seed, self.contributions)


def new_match(rules: Rules, hands: Sequence[FixedHand]) -> Match:
    return Match.new(rules, tuple(hand.opening for hand in hands))


def fresh_hands(rules: Rules, count: int, new_seed: Callable[[], str]) -> tuple[FixedHand, ...]:
    """The opening goes round. A deal that somebody could throw in is passed over."""
    hands: list[FixedHand] = []
    while len(hands) < count:
        opening = Opening(len(hands) % rules.seat_count)
        hand = FixedHand(new_seed(), ("",) * rules.seat_count, opening)
        dealt = new_match(rules, [hand]).deal(hand.deal(rules.traits)).hand
        assert dealt is not None
        if not any(rules.may_redeal(dealt, seat) for seat in range(rules.seat_count)):
            hands.append(hand)
    return tuple(hands)


def hands_of(record: Record) -> Iterator[tuple[FixedHand, tuple[Move, ...]]]:
    """Each hand that was played out, with its moves. Raises `BadRecord`.

    Nobody cedes a fixed hand, so one that was ceded begins with the partner's opening.
    """
    for recorded, states in zip(record.hands, hand_by_hand(record), strict=True):
        last, proof = states[-1], recorded.proof
        if proof and last.hand and last.results[-1].ending in ("out", "block"):
            opening, moves = last.hand.opening, recorded.moves
            if moves[0] == CEDE:
                opening, moves = Opening(last.hand.moves[1].seat), moves[1:]
            yield FixedHand(proof.seed, proof.contributions, opening), moves


def played_out(rules: Rules, hands: Sequence[FixedHand], choose: Callable[[Match], Move]) -> Match:
    match = new_match(rules, hands)
    for hand in hands:
        match = match.deal(hand.deal(rules.traits))
        while match.turn is not None:
            match = match.play(choose(match))
    return match


def net_points(match: Match, seat: int) -> tuple[int, ...]:
    """For each hand that has ended, what the seat's side gained less what its best rival did."""
    side, nets = match.rules.traits.sides[seat], []
    for before, after in pairwise([(0,) * len(match.score), *(h.score for h in match.results)]):
        gains = [now - was for was, now in zip(before, after, strict=True)]
        own = gains.pop(side)
        nets.append(own - max(gains))
    return tuple(nets)
