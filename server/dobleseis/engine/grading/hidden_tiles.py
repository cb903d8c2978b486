"""How much better each choice of a pairs game looks to someone who knows tiles that were hidden.

Over the deals that a player cannot tell apart, knowing more changes no move's mean value. So
whatever an honest player chooses, well or badly, the gain is zero on average.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np

from dobleseis.engine.bots.kernel.compiling import Floats, Integers
from dobleseis.engine.bots.maestro import PairsImagination, race_of
from dobleseis.engine.bots.manners import carefulness
from dobleseis.engine.bots.race import Race
from dobleseis.engine.bots.tile_sets import tile_set
from dobleseis.engine.grading.choices import Choice
from dobleseis.engine.rules.tiles import REDEAL, Move

BLIND_DEALS: Final = 128
DEALS_WITH_PARTNER: Final = 96
DEALS_WITH_RIVALS: Final = 16
"""Fewer, because with both rivals' tiles known there is little or nothing left to deal."""
MOST_HANDS: Final = 16
"""Of one match, which bounds the cost of checking it."""


class Gain(NamedTuple):
    """In points of the hand. Hands and moves count from 1."""

    hand: int
    move: int
    seat: int
    played: Move
    partner: float
    rivals: float


class FirstLook:
    """A choice's moves, played out from what its player could know. Its grade starts from these."""

    def __init__(self, choice: Choice) -> None:
        assert choice.before.hand is not None
        view = choice.view
        self.choice = choice
        self._held = [tile_set(tiles) for tiles in choice.before.hand.tiles]
        self._rng = np.random.default_rng([choice.hand, choice.move, self._held[view.seat]])
        self._care, self._race = carefulness(view), race_of(view.rules)
        self.imagination = PairsImagination(view, self._care, self._race)
        self.played_out = self.imagination.play_out(choice.choices, BLIND_DEALS, self._rng)

    def gain(self) -> Gain:
        """A choice always gives the same, the first time."""
        hand, move, _, view, played, choices = self.choice
        blind, chosen = self._values(*self.played_out), choices.index(played)
        partner = self._values_knowing((2,), DEALS_WITH_PARTNER) - blind
        rivals = self._values_knowing((1, 3), DEALS_WITH_RIVALS) - blind
        return Gain(hand, move, view.seat, played, float(partner[chosen]), float(rivals[chosen]))

    def _values_knowing(self, seats_ahead: Sequence[int], deals: int) -> Floats:
        view = self.choice.view
        seats = [(view.seat + step) % 4 for step in seats_ahead]
        shown = {seat: self._held[seat] for seat in seats}
        imagination = PairsImagination(view, self._care, self._race, shown)
        return self._values(*imagination.play_out(self.choice.choices, deals, self._rng))

    def _values(self, weights: Floats, results: Integers) -> Floats:
        means = mean_leads(weights, results, self._race, self.choice.view.seat)
        return means - float(means.mean())


def can_be_checked(choice: Choice) -> bool:
    return choice.hand <= MOST_HANDS and REDEAL not in choice.choices


def mean_leads(weights: Floats, results: Integers, race: Race, seat: int) -> Floats:
    """Each move's mean lead in points for the seat's side, with the next opening counted in."""
    # By winning seat; the last is for a hand that nobody wins.
    next_opening = race.opening * np.array([1, -1, 1, -1, 0])
    leads = results[..., 0] - results[..., 1] + next_opening[results[..., 2]]
    means: Floats = weights @ leads / weights.sum() * (-1 if seat % 2 else 1)
    return means
