"""Reviews the games with no partners, which the kernel does not play, under the referee itself.

That is far slower, so there are fewer deals, and every seat just sheds its doubles and heavy tiles.
"""

from collections.abc import Sequence
from random import Random
from typing import Final

import numpy as np
from numpy.typing import NDArray

from dobleseis.engine.bots.race import NOBODY, Race, measured_race
from dobleseis.engine.bots.trials import Trials
from dobleseis.engine.grading.choices import Choice
from dobleseis.engine.grading.grading import Cost, cost_of
from dobleseis.engine.grading.placings import Placings
from dobleseis.engine.rules.hand import Deal, Hand, Opening
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.shuffle import deal_from
from dobleseis.engine.rules.tiles import HALVES, Move, Tile
from dobleseis.engine.rules.view import SeatView

MOVES_A_ROUND: Final = 150_000
"""Shared among all of a match's choices."""
ROUNDS: Final = 2
FEWEST_DEALS, MOST_DEALS = 10, 300
HANDS_TO_MEASURE_PACE: Final = 150


class LoneGames:
    has_hindsight = False

    def __init__(self, rules: Rules, views: Sequence[SeatView]) -> None:
        self.race = _race_of(rules)
        moves = sum(len(view.legal) * (sum(view.counts) + view.stock_count // 2) for view in views)
        self._deals = max(FEWEST_DEALS, min(MOST_DEALS, MOVES_A_ROUND // max(1, moves)))

    def cost_of(self, choice: Choice) -> Cost:
        imagination = LoneImagination(choice.view, self.race, self._deals)
        rng = np.random.default_rng([choice.hand, choice.move])
        return cost_of(choice.played, choice.choices, imagination, ROUNDS, rng)

    def luck_in(self, hands: Sequence[Sequence[Match]]) -> None:
        return None

    def open_hand_leads(self, match: Match, choices: Sequence[Move]) -> dict[Move, int]:
        return {}


class LoneImagination:
    def __init__(self, view: SeatView, race: Race, deals: int) -> None:
        self._view, self._race, self._deals = view, race, deals

    def try_moves(self, moves: Sequence[Move], rng: np.random.Generator) -> Trials:
        placings = Placings(self._view, Random(int(rng.integers(2**62))))
        supposed = [self._supposing(placings.another()) for _ in range(self._deals)]
        ends = [_played_out(match.play(move)) for match in supposed for move in moves]
        chances = standing(self._race, ends)[:, self._race.sides[self._view.seat]]
        return Trials(np.ones(self._deals), chances.reshape(self._deals, len(moves)))

    def _supposing(self, now: Deal) -> Match:
        view = self._view
        tiles = tuple(tuple(sorted(held, key=_burden, reverse=True)) for held in now.tiles)
        hand = Hand(now, Opening(view.seat), tiles, now.stock, view.ends, view.moves, ())
        return Match(view.rules, view.score, hand, view.seat, view.legal, view.results)


def standing(race: Race, matches: Sequence[Match]) -> NDArray[np.float64]:
    """Each side's chance in each of `matches`, which are between hands or over."""
    chances = race.chances(_results(matches))
    for row, match in enumerate(matches):
        if match.winner is not None:
            chances[row] = np.arange(len(match.score)) == match.winner
    return chances


def _results(matches: Sequence[Match]) -> NDArray[np.int64]:
    winners = (match.results[-1].winner for match in matches)
    seats = [NOBODY if winner is None else winner for winner in winners]
    return np.column_stack([[match.score for match in matches], seats])


def _race_of(rules: Rules) -> Race:
    deals = (deal_from(rules.traits, str(seed), ()) for seed in range(HANDS_TO_MEASURE_PACE))
    ends = [_played_out(Match.new(rules).deal(deal)) for deal in deals]
    # Too few hands to measure what opening is worth.
    return measured_race(rules.goal, rules.traits.sides, _results(ends))._replace(opening=0.0)


def _played_out(match: Match) -> Match:
    while match.turn is not None:
        match = match.play(match.legal[0])
    return match


def _burden(tile: Tile) -> tuple[bool, int]:
    high, low = HALVES[tile]
    return high == low, high + low
