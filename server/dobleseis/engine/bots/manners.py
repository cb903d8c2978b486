"""How carefully each seat plays, judged from the hands that have ended and been shown."""

from functools import lru_cache

import numpy as np

from dobleseis.engine.bots.kernel.compiling import Floats
from dobleseis.engine.bots.kernel.guessing import CAREFUL, CARELESS, weigh_deals
from dobleseis.engine.bots.kernel.notation import actions_of, weights_for
from dobleseis.engine.bots.network import Style, style_of
from dobleseis.engine.bots.tile_sets import tile_set
from dobleseis.engine.rules.match import EndedHand
from dobleseis.engine.rules.tiles import REDEAL
from dobleseis.engine.rules.view import HANDS_REMEMBERED, SeatView

MOST_CERTAIN = 5.0
"""In log-odds. A seat can change hands, so a hand or two must be able to change the verdict."""


def carefulness(view: SeatView) -> Floats:
    """For each seat, the chance that it plays with care. The viewer's own is certain."""
    log_odds, style = np.zeros(4), style_of(view.rules)
    for hand in view.ended[-HANDS_REMEMBERED:]:
        if hand.moves and hand.moves[-1] != REDEAL:
            log_odds = np.clip(log_odds + _evidence(hand, style), -MOST_CERTAIN, MOST_CERTAIN)
    care: Floats = 1 / (1 + np.exp(-log_odds))
    care[view.seat] = 1
    return care


@lru_cache(maxsize=1024)
def _evidence(hand: EndedHand, style: Style) -> Floats:
    opener = next(seat for seat, held in enumerate(hand.deal.tiles) if hand.moves[0] in held)
    deals = np.array([[tile_set(held) for held in hand.deal.tiles]])
    # The opening tile is sometimes forced, and is left out.
    judged = np.minimum(np.arange(len(hand.moves)), 1)
    odds = np.ones((1, 4, 2))
    weigh_deals(weights_for(style), deals, opener, actions_of(hand.moves), judged, odds)
    evidence: Floats = np.log(odds[0, :, CAREFUL] / odds[0, :, CARELESS])
    return evidence
