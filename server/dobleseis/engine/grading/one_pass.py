"""A pairs match's review and its signs of shared tiles, from one pass over its choices."""

from collections.abc import Callable

from dobleseis.engine.grading.analysis import review_by
from dobleseis.engine.grading.choices import choices_in
from dobleseis.engine.grading.hidden_tiles import FirstLook, Gain, can_be_checked
from dobleseis.engine.grading.pairs_games import PairsGames
from dobleseis.engine.protocol.review import Review
from dobleseis.engine.rules.record import Record
from dobleseis.engine.rules.referee import hand_by_hand


def review_and_gains(
    record: Record, counts: Callable[[int, int, int], bool]
) -> tuple[Review, list[Gain]]:
    """The review that `review_of` gives, and a gain for each `counts(seat, hand, move)`."""
    hands = list(hand_by_hand(record))
    choices = list(choices_in(hands))
    gains = []

    def check(look: FirstLook) -> None:
        choice = look.choice
        if can_be_checked(choice) and counts(choice.view.seat, choice.hand, choice.move):
            gains.append(look.gain())

    analyst = PairsGames(record.rules, len(choices), check)
    return review_by(analyst, hands, choices, lambda done, total: None), gains
