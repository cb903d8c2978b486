"""How much better each choice of a pairs game looks to someone who knows tiles that were hidden.

Over the deals that a player cannot tell apart, knowing more changes no move's mean value. So
whatever an honest player chooses, well or badly, the gain is zero on average.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Final, NamedTuple

import numpy as np

from dobleseis.engine.bots.kernel.compiling import Floats
from dobleseis.engine.bots.maestro import PairsImagination, race_of
from dobleseis.engine.bots.manners import carefulness
from dobleseis.engine.bots.tile_sets import tile_set
from dobleseis.engine.grading.analysis import Choice, choices_in
from dobleseis.engine.rules.record import Record
from dobleseis.engine.rules.referee import hand_by_hand
from dobleseis.engine.rules.tiles import REDEAL, Move

BLIND_DEALS: Final = 128
DEALS_WITH_PARTNER: Final = 96
DEALS_WITH_RIVALS: Final = 16
"""Fewer, because with both rivals' tiles known there is little or nothing left to deal."""
MOST_HANDS: Final = 16
"""Of one match, which bounds its cost."""


class Gain(NamedTuple):
    """In points of the hand. Hands and moves count from 1."""

    hand: int
    move: int
    seat: int
    played: Move
    partner: float
    rivals: float


def gains_in(record: Record, counts: Callable[[int, int, int], bool]) -> Iterator[Gain]:
    """For each real choice that `counts(seat, hand, move)`. A record always gives the same."""
    for choice in choices_in(list(islice(hand_by_hand(record), MOST_HANDS))):
        if REDEAL not in choice.choices and counts(choice.view.seat, choice.hand, choice.move):
            yield _gain(choice)


def _gain(choice: Choice) -> Gain:
    hand, move, before, view, played, choices = choice
    assert before.hand is not None
    held = [tile_set(tiles) for tiles in before.hand.tiles]
    rng = np.random.default_rng([hand, move, held[view.seat]])
    care, race = carefulness(view), race_of(view.rules)
    # By winning seat; the last is for a hand that nobody wins.
    next_opening = race.opening * np.array([1, -1, 1, -1, 0])

    def values(seats_ahead: Sequence[int], deals: int) -> Floats:
        """Each move's mean lead for the mover's side, less the mean of all the moves."""
        seats = [(view.seat + step) % 4 for step in seats_ahead]
        imagination = PairsImagination(view, care, race, {seat: held[seat] for seat in seats})
        weights, results = imagination.play_out(choices, deals, rng)
        leads = results[..., 0] - results[..., 1] + next_opening[results[..., 2]]
        means: Floats = weights @ leads / weights.sum() * (-1 if view.seat % 2 else 1)
        return means - float(means.mean())

    blind, chosen = values((), BLIND_DEALS), choices.index(played)
    partner = values((2,), DEALS_WITH_PARTNER) - blind
    rivals = values((1, 3), DEALS_WITH_RIVALS) - blind
    return Gain(hand, move, view.seat, played, float(partner[chosen]), float(rivals[chosen]))
