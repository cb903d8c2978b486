"""What the deal of a pairs game was worth, whatever was then done with it."""

from collections.abc import Sequence
from typing import Final

import numpy as np

from dobleseis.engine.bots.imagination import SEAT_BITS, results_of
from dobleseis.engine.bots.kernel.guessing import OWN_CHOICE, Story
from dobleseis.engine.bots.kernel.notation import actions_of
from dobleseis.engine.bots.kernel.options import policy_for, scoring_of
from dobleseis.engine.bots.tile_sets import tile_set
from dobleseis.engine.bots.whereabouts import opened_by_the_deal, opening_is_forced
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.tiles import REDEAL
from dobleseis.engine.rules.view import seat_view

PLAY_OUTS: Final = 200
CARELESS_SEATS: Final = 0.5
"""With fewer, the play-outs follow one line too often, and overstate what the deal decides."""


def luck_of(states: Sequence[Match]) -> float:
    """The points that side 0 gains on average from a hand's deal. 0 unless it was played out.

    An opening that was earned, and the score, are not luck. So the deal is compared with the same
    four hands moved round the table, which also makes the mean over all deals exactly zero.
    """
    start, end = states[0], states[-1]
    assert start.hand is not None
    assert start.turn is not None
    assert end.hand is not None
    if end.turn is not None or end.hand.moves[-1].move == REDEAL:
        return 0.0
    held = [tile_set(tiles) for tiles in start.hand.tiles]
    by_the_deal = opened_by_the_deal(seat_view(start, start.turn))
    forced = by_the_deal and opening_is_forced(start.rules)
    opening = actions_of([end.hand.moves[0].move]) if forced else np.array([OWN_CHOICE])
    policy, scoring = policy_for(start.rules), scoring_of(start.rules, start.results)
    opener = start.turn

    def mean_lead(turned: int) -> float:
        rng = np.random.default_rng(sorted(held))
        careless = (rng.random((PLAY_OUTS, 4)) < CARELESS_SEATS) @ SEAT_BITS
        deals = np.tile(np.roll(held, turned), (PLAY_OUTS, 1))
        story = Story((opener + turned) % 4 if by_the_deal else opener, actions_of(()))
        results = results_of(policy, scoring, deals, careless, story, start.score, opening, rng)
        return float((results[..., 0] - results[..., 1]).mean())

    leads = [mean_lead(turned) for turned in range(4)]
    return leads[0] - sum(leads) / 4
