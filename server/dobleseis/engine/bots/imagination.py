"""One seat's position in a pairs game, played out on deals that fit the play so far."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import sqrt
from typing import Final, NamedTuple

import numpy as np

from dobleseis.engine.bots.deals import PossibleDeals, random_deals
from dobleseis.engine.bots.kernel.compiling import Floats, Integers
from dobleseis.engine.bots.kernel.guessing import OWN_CHOICE, Story, try_moves
from dobleseis.engine.bots.kernel.notation import action_of, actions_of, story_of
from dobleseis.engine.bots.kernel.options import policy_for, scoring_of
from dobleseis.engine.bots.kernel.policy import Policy
from dobleseis.engine.bots.kernel.scoring import Scoring
from dobleseis.engine.bots.manners import CARELESS, KEEN, Scales
from dobleseis.engine.bots.race import NOBODY, Race, measured_race
from dobleseis.engine.bots.tile_sets import TileSet
from dobleseis.engine.bots.trials import Trials
from dobleseis.engine.bots.whereabouts import opened_by_the_deal, opening_is_forced
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.results import HandResult
from dobleseis.engine.rules.tiles import REDEAL, TILE_OF, Move
from dobleseis.engine.rules.view import SeatView

DEALS_A_ROUND: Final = 600
HANDS_TO_MEASURE_PACE: Final = 2000
HANDS_WEIGHED: Final = 1 << 13
SEAT_BITS: Final = np.array([1, 2, 4, 8])


class PlayedOut(NamedTuple):
    deals: Integers
    weights: Floats
    results: Integers
    """By deal and move: both sides' scores, and the winning seat."""

    def plus(self, more: "PlayedOut") -> "PlayedOut":
        deals, weights = np.vstack([self.deals, more.deals]), np.append(self.weights, more.weights)
        return PlayedOut(deals, weights, np.concatenate([self.results, more.results]))


def results_of(
    policy: Policy,
    scoring: Scoring,
    deals: Integers,
    careless: Integers,
    story: Story,
    score: Sequence[int],
    candidates: Integers,
    rng: np.random.Generator,
) -> Integers:
    """As in `PlayedOut`. `careless` has, for each deal, a bit for each seat that plays so."""
    orders = rng.random((len(deals), policy.every_tile.bit_count()), np.float32)
    results = np.empty((len(deals), len(candidates), 3), np.int64)
    sides = score[0], score[1]
    try_moves(policy, deals, careless, orders, story, sides, candidates, scoring, results)
    return results


def race_after(rules: Rules, earlier: Sequence[HandResult]) -> Race:
    """From the end of the hand after `earlier`."""
    return race_of(rules)._replace(carried=scoring_of(rules, earlier).carried)


@lru_cache(maxsize=256)
def race_of(rules: Rules) -> Race:
    """The pace of a match under a table's own options. Always measured on the same deals."""
    rng, pairs = np.random.default_rng(0), rules.pairs_scoring()
    assert pairs is not None
    deals = random_deals(rules.traits, HANDS_TO_MEASURE_PACE, rng)
    # Premios run out, so the hands to come have far less of one than the first.
    scoring = scoring_of(rules)._replace(premio=pairs.premio_bonus // 4)
    careful, start = np.zeros(len(deals), np.int64), Story(0, actions_of(()))
    results = results_of(
        policy_for(rules), scoring, deals, careful, start, (0, 0), np.array([OWN_CHOICE]), rng
    )
    race = measured_race(rules.goal, rules.traits.sides, results[:, 0])._replace(bruk=pairs.bruk)
    return race._replace(opening=0.0) if rules.rotates_opening else race


class PairsImagination:
    def __init__(
        self,
        view: SeatView,
        manners: Floats,
        race: Race,
        shown: Mapping[int, TileSet] | None = None,
    ) -> None:
        """`manners`: each seat's chance of having each, before this hand's moves."""
        self.deals = PossibleDeals(view, shown)
        self._view, self._race = view, race
        self._manners = manners.copy()
        self._manners[view.seat] = np.arange(manners.shape[1]) == KEEN
        self._careless = int((self._manners[:, CARELESS] > 0.5) @ SEAT_BITS)
        self._policy = policy_for(view.rules)
        self._scoring = scoring_of(view.rules, view.results)
        self._story = story = story_of(view)
        judged = ((story.opener + np.arange(len(story.moves))) % 4 != view.seat).astype(np.int64)
        if opened_by_the_deal(view) and opening_is_forced(view.rules):
            judged[:1] = 0
        self._scales = Scales(self._policy, story, judged, self._careless, HANDS_WEIGHED)
        winners = [hand.winner for hand in view.results if hand.winner is not None]
        self._opens_again = winners[-1] if winners else NOBODY

    def merits(self, moves: Sequence[Move]) -> Floats:
        """The network's opinion. It has none of a move that lays no tile, which gets the best's."""
        lays = [move for move in moves if move in TILE_OF]
        if len(lays) < 2:
            return np.zeros(len(moves))
        # Weighing a move leaves the merit of every other in the policy.
        story = Story(self._story.opener, np.append(self._story.moves, action_of(lays[0])))
        last_only = (np.arange(len(story.moves)) + 1) // len(story.moves)
        any_deal = self.deals.draw(1, np.random.default_rng(0))
        Scales(self._policy, story, last_only, self._careless).odds(any_deal)
        ends = self._view.ends
        as_left = (move[:-1] + "L" if ends and ends[0] == ends[1] else move for move in lays)
        found = dict(zip(lays, self._policy.merits[actions_of(as_left)].tolist(), strict=True))
        return np.array([found.get(move, max(found.values())) for move in moves])

    def try_moves(self, moves: Sequence[Move], rng: np.random.Generator) -> Trials:
        # With few deals left, each is still tried a few times: who is careless is a guess too.
        count = int(min(DEALS_A_ROUND, 100 + 2 * self.deals.count))
        return self.trials(self.play_out(moves, count, rng))

    def trials(self, played: PlayedOut) -> Trials:
        return Trials(played.weights, self._race.chances(played.results)[..., self._view.seat % 2])

    def play_out(self, moves: Sequence[Move], count: int, rng: np.random.Generator) -> PlayedOut:
        """On the likely ones of `count` deals."""
        deals, weights, careless = self._likely_deals(count, rng)
        score, candidates = self._view.score, actions_of(move for move in moves if move != REDEAL)
        results = results_of(
            self._policy, self._scoring, deals, careless, self._story, score, candidates, rng
        )
        if REDEAL in moves:
            results = np.insert(results, moves.index(REDEAL), [*score, self._opens_again], axis=1)
        return PlayedOut(deals, weights, results)

    def _likely_deals(
        self, count: int, rng: np.random.Generator
    ) -> tuple[Integers, Floats, Integers]:
        """Deals, their weights, and in each a bit for every seat that plays without care."""
        deals = self.deals.draw(count, rng)
        odds = self._scales.odds(deals) * self._manners
        by_seat = np.einsum("dsm->ds", odds)
        weights = by_seat[:, 0] * by_seat[:, 1] * by_seat[:, 2] * by_seat[:, 3]
        # Light deals are thinned out, and those that stay stand for the rest.
        floor = sqrt(weights @ weights / len(weights))
        kept = rng.random(len(deals)) * floor < weights
        by_seat, odds = by_seat[kept], odds[kept]
        careless = rng.random(by_seat.shape) * by_seat < odds[..., CARELESS]
        return deals[kept], np.maximum(weights[kept], floor), careless @ SEAT_BITS
