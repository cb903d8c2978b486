"""The lisa: a match whose losers won no hand."""

from collections.abc import Iterable

from dobleseis.engine.rules.mode import Traits


def is_lisa(traits: Traits, winner: int, hand_winners: Iterable[int]) -> bool:
    """Whether the side `winner` wins by a lisa. Bonuses do not save the losers from one.

    `hand_winners` are the sides that won a hand. Where only the final score is known, give the
    sides that have points, since any of those may have won one.
    """
    return traits.has_lisa and set(hand_winners) <= {winner}
