"""maestro's network: its compiled arithmetic, and its fitting."""

from itertools import pairwise

import numpy as np
import pytest

from dobleseis.engine.bots.deals import random_deals
from dobleseis.engine.bots.fitting import Course, fit
from dobleseis.engine.bots.imagination import PairsImagination, race_of, results_of
from dobleseis.engine.bots.kernel import features
from dobleseis.engine.bots.kernel.guessing import OWN_CHOICE, Story
from dobleseis.engine.bots.kernel.lanes import BIAS, OUTPUT, WIDTH
from dobleseis.engine.bots.kernel.notation import action_of, actions_of, position_of
from dobleseis.engine.bots.kernel.options import policy_for, scoring_of
from dobleseis.engine.bots.kernel.policy import policy_of
from dobleseis.engine.bots.manners import manners_of
from dobleseis.engine.bots.tile_sets import tile_set
from dobleseis.engine.rules.presets import PRESETS
from dobleseis.engine.rules.tiles import TILE_OF
from dobleseis.engine.rules.view import seat_view
from tests.bots.positions import turns_under


@pytest.mark.parametrize("mode", ["dominicano", "cubano"])
def test_the_compiled_network_gives_what_plain_arithmetic_does(mode):
    policy, checked = policy_for(PRESETS[mode]), 0
    for seed in range(8):
        clues = features.NO_CLUES
        turns = turns_under({"mode": mode}, seed)
        for match, later in pairwise(turns):
            view = seat_view(match, match.turn)
            at = position_of(view, list(map(tile_set, match.hand.tiles)))
            lays = [move for move in view.legal if move in TILE_OF]
            if len(lays) > 1 and not (view.ends and view.ends[0] == view.ends[1]):
                sight = features.sight_of(at, clues, policy.top)
                shared = [*policy.game, *features.position_rows(at, sight, 0)]
                shared += [features.number_row(sight, n) for n in range(policy.top + 1)]
                rows = [[*shared, *features.move_rows(at, sight, action_of(m))] for m in lays]
                first = np.maximum(policy.table[rows].sum(axis=1, dtype=np.int64), 0)
                second = np.maximum(first @ policy.upper[:WIDTH] + policy.upper[BIAS], 0)
                merits = PairsImagination(view, manners_of(view), race_of(view.rules)).merits(lays)
                assert merits == pytest.approx(second @ policy.upper[OUTPUT], abs=1e-3)
                checked += 1
            clues = features.noted(clues, at, action_of(later.hand.moves[-1].move))
    assert checked > 50


def test_fitting_is_decided_by_its_seed_and_soon_beats_careless_play():
    rules = PRESETS["dominicano"]
    scoring = scoring_of(rules)

    def fitted(steps):
        course = Course(rules.traits, scoring, stride=60.0, hands=128)
        return fit([course], steps, np.random.default_rng(1), lambda done, total: None)

    def lead_over_careless_rivals(network):
        rng = np.random.default_rng(2)
        deals, rivals = random_deals(rules.traits, 4000, rng), np.full(4000, 0b1010)
        policy, start = policy_of(network, rules.traits, scoring), Story(0, actions_of(()))
        anything = np.array([OWN_CHOICE])
        results = results_of(policy, scoring, deals, rivals, start, (0, 0), anything, rng)
        return (results[..., 0] - results[..., 1]).mean()

    assert all(map(np.array_equal, fitted(3), fitted(3)))
    assert lead_over_careless_rivals(fitted(80)) > lead_over_careless_rivals(fitted(1)) + 10
