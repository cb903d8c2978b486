"""The strong bot: it imagines deals that fit the play so far, and plays each move out on them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from dobleseis.engine.bots.club import paired_merits
from dobleseis.engine.bots.clues import real_choices
from dobleseis.engine.bots.deals import PossibleDeals, random_deals
from dobleseis.engine.bots.kernel.compiling import Floats, Integers
from dobleseis.engine.bots.kernel.guessing import (
    CAREFUL,
    CARELESS,
    OWN_CHOICE,
    try_moves,
    weigh_deals,
)
from dobleseis.engine.bots.kernel.notation import actions_of, weights_for
from dobleseis.engine.bots.kernel.options import scoring_of
from dobleseis.engine.bots.kernel.position import TILES
from dobleseis.engine.bots.manners import carefulness
from dobleseis.engine.bots.network import style_of
from dobleseis.engine.bots.race import NOBODY, Race, measured_race
from dobleseis.engine.bots.tile_sets import TileSet
from dobleseis.engine.bots.trials import Trials, best_move
from dobleseis.engine.bots.whereabouts import opened_by_the_deal, opening_is_forced
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.tiles import REDEAL, TILE_OF, Move
from dobleseis.engine.rules.view import SeatView

DEALS_A_ROUND = 400
ROUNDS = 4
HANDS_TO_MEASURE_PACE = 2000
DRIFT_A_CAREFUL_SEAT = 0.22
"""Counting on its own skill makes the stronger side prefer the safer line."""


def maestro(
    view: SeatView, rng: np.random.Generator, shown: Mapping[int, TileSet] | None = None
) -> Move:
    """`shown` is for measuring cheats: the tiles of other seats. No table ever passes it."""
    choices = real_choices(view.ends, view.legal)
    if len(choices) == 1:
        return choices[0]
    merit_of = paired_merits(view)
    choices.sort(key=lambda move: -merit_of(move) if move in TILE_OF else 0)
    care = carefulness(view)
    drift = DRIFT_A_CAREFUL_SEAT * float(care @ [1, -1, 1, -1])
    race = race_of(view.rules)._replace(drift=drift)
    return best_move(PairsImagination(view, care, race, shown), choices, ROUNDS, rng)


@lru_cache(maxsize=256)
def race_of(rules: Rules) -> Race:
    """The pace of a match under a table's own options. Always measured on the same deals."""
    count = HANDS_TO_MEASURE_PACE
    deals = random_deals(rules.traits.hand_size, count, np.random.default_rng(0))
    results = np.empty((count, 1, 3), np.int64)
    careful, unused = np.zeros(count, np.int64), np.zeros((count, TILES), np.float32)
    network, scoring = weights_for(style_of(rules)), scoring_of(rules)
    anything = np.array([OWN_CHOICE])
    try_moves(
        network, deals, careful, unused, 0, actions_of(()), (0, 0), anything, scoring, results
    )
    race = measured_race(rules.goal, rules.traits.sides, results[:, 0])
    return race._replace(opening=0.0) if rules.rotates_opening else race


class PairsImagination:
    def __init__(
        self, view: SeatView, care: Floats, race: Race, shown: Mapping[int, TileSet] | None = None
    ) -> None:
        """`care`: for each seat, the chance that it plays with care, before this hand's moves."""
        self._view, self._care, self._race = view, care, race
        self._deals = PossibleDeals(view, shown)
        self._network = weights_for(style_of(view.rules))
        self._scoring = scoring_of(view.rules, view.results)
        self._opener = view.moves[0].seat if view.moves else view.seat
        self._moves = actions_of(move for _, move in view.moves)
        self._judged = np.array([seat != view.seat for seat, _ in view.moves], np.int64)
        winners = [hand.winner for hand in view.results if hand.winner is not None]
        self._opens_again = winners[-1] if winners else NOBODY
        if opened_by_the_deal(view) and view.moves and opening_is_forced(view.rules):
            self._judged[0] = 0

    def try_moves(self, moves: Sequence[Move], rng: np.random.Generator) -> Trials:
        weights, results = self.play_out(moves, DEALS_A_ROUND, rng)
        return Trials(weights, self._race.chances(results)[..., self._view.seat % 2])

    def play_out(
        self, moves: Sequence[Move], count: int, rng: np.random.Generator
    ) -> tuple[Floats, Integers]:
        """Of `count` deals, the likely ones' weights; by deal and move, the scores and winner."""
        view = self._view
        deals, weights, careless = self._likely_deals(count, rng)
        orders = rng.random((len(deals), TILES), np.float32)
        tiles = actions_of(move for move in moves if move != REDEAL)
        results = np.empty((len(deals), len(tiles), 3), np.int64)
        score = view.score[0], view.score[1]
        try_moves(
            self._network, deals, careless, orders, self._opener, self._moves, score, tiles,
            self._scoring, results,
        )  # fmt: skip
        if REDEAL in moves:
            results = np.insert(results, moves.index(REDEAL), [*score, self._opens_again], axis=1)
        return weights, results

    def _likely_deals(
        self, count: int, rng: np.random.Generator
    ) -> tuple[Integers, Floats, Integers]:
        """Deals, their weights, and in each a bit for every seat that plays without care."""
        deals = self._deals.draw(count, rng)
        odds = np.empty((len(deals), 4, 2))
        odds[..., CAREFUL], odds[..., CARELESS] = self._care, 1 - self._care
        weigh_deals(self._network, deals, self._opener, self._moves, self._judged, odds)
        by_seat = odds[..., CAREFUL] + odds[..., CARELESS]
        weights = by_seat.prod(axis=1)
        # Light deals are thinned out, and those that stay stand for the rest.
        floor = weights.mean()
        kept = rng.random(len(deals)) * floor < weights
        careless = rng.random(by_seat.shape) * by_seat < odds[..., CARELESS]
        return deals[kept], np.maximum(weights[kept], floor), careless[kept] @ (1, 2, 4, 8)
