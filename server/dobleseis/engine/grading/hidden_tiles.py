"""How much better each choice of a pairs game looks to someone who knows tiles that were hidden.

Over the deals that a player cannot tell apart, knowing more changes no move's mean value. So
whatever an honest player chooses, well or badly, the gain is zero on average. The same holds for
how many of the partner's tiles fit a move's ends, which is all that a crude cheat goes by.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np

from dobleseis.engine.bots.imagination import PairsImagination, PlayedOut, race_after
from dobleseis.engine.bots.kernel.compiling import Floats
from dobleseis.engine.bots.manners import chances_of_moves, manners_of
from dobleseis.engine.bots.race import Race
from dobleseis.engine.bots.tile_sets import TileSet, suits_of, tile_set, unseen_tiles
from dobleseis.engine.grading.choices import Choice
from dobleseis.engine.rules.tiles import REDEAL, TILE_OF, Move, ends_after

BLIND_DEALS: Final = 192
DEALS_WITH_PARTNER: Final = 96
DEALS_WITH_RIVALS: Final = 16
"""Fewer, because with both rivals' tiles known there is little or nothing left to deal."""
STRIDES_A_TILE: Final = 0.35
"""What each tile with which the partner can follow counts for, beside the play-outs' points."""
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
        self._manners, self._race = manners_of(view), race_after(view.rules, view.results)
        self.imagination = PairsImagination(view, self._manners, self._race)
        self.played_out = self.imagination.play_out(choice.choices, BLIND_DEALS, self._rng)

    def gain(self) -> Gain:
        """A choice always gives the same, the first time."""
        hand, move, _, view, played, choices = self.choice
        blind = mean_leads(self.played_out, self._race, view.seat)
        partner = self._values_knowing((2,), DEALS_WITH_PARTNER) - blind
        partner += STRIDES_A_TILE * self._race.stride * self._unexpected_followers()
        rivals = self._values_knowing((1, 3), DEALS_WITH_RIVALS) - blind
        # A move that the seat would have made anyway says nothing, however well it turned out.
        merits, turn = self.imagination.merits(choices), len(view.moves) // 4
        usual = chances_of_moves(merits, self._manners[view.seat], turn)
        departure = (np.arange(len(choices)) == choices.index(played)) - usual
        gains = float(departure @ partner), float(departure @ rivals)
        return Gain(hand, move, view.seat, played, *gains)

    def _values_knowing(self, seats_ahead: Sequence[int], deals: int) -> Floats:
        view = self.choice.view
        seats = [(view.seat + step) % 4 for step in seats_ahead]
        shown = {seat: self._held[seat] for seat in seats}
        imagination = PairsImagination(view, self._manners, self._race, shown)
        played_out = imagination.play_out(self.choice.choices, deals, self._rng)
        return mean_leads(played_out, self._race, view.seat)

    def _unexpected_followers(self) -> Floats:
        """By move: how many more of the partner's tiles fit its ends than the seat could expect."""
        view, (deals, weights, _) = self.choice.view, self.played_out
        partner, unseen = (view.seat + 2) % 4, tile_set(unseen_tiles(view))
        fitting = np.array([self._fitting(move) & unseen for move in self.choice.choices])
        expected = weights @ np.bitwise_count(deals[:, [partner]] & fitting) / weights.sum()
        more: Floats = np.bitwise_count(self._held[partner] & fitting) - expected
        return more

    def _fitting(self, move: Move) -> TileSet:
        if move not in TILE_OF:
            return 0
        view = self.choice.view
        suits, (left, right) = suits_of(view.rules.traits.max_pip), ends_after(view.ends, move)
        return suits[left] | suits[right]


def can_be_checked(choice: Choice) -> bool:
    return choice.hand <= MOST_HANDS and REDEAL not in choice.choices


def mean_leads(played_out: PlayedOut, race: Race, seat: int) -> Floats:
    """Each move's mean lead in points for the seat's side, with the next opening counted in."""
    _, weights, results = played_out
    # By winning seat; the last is for a hand that nobody wins.
    next_opening = race.opening * np.array([1, -1, 1, -1, 0])
    leads = results[..., 0] - results[..., 1] + next_opening[results[..., 2]]
    means: Floats = weights @ leads / weights.sum() * (-1 if seat % 2 else 1)
    return means
