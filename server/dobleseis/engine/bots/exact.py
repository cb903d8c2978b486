"""The arena's yardstick: exact open-hand search, averaged over a few sampled deals."""

import numpy as np

from dobleseis.engine.bots.club import club
from dobleseis.engine.bots.clues import real_choices
from dobleseis.engine.bots.deals import PossibleDeals
from dobleseis.engine.bots.kernel.notation import actions_of, position_of
from dobleseis.engine.bots.kernel.options import scoring_of
from dobleseis.engine.bots.kernel.search import MOST_TILES, leads_after
from dobleseis.engine.rules.tiles import CEDE, REDEAL, Move
from dobleseis.engine.rules.view import SeatView

DEALS = 32


def exact(view: SeatView, rng: np.random.Generator) -> Move:
    """Plays for the hand's points, bonuses included, on deals that agree with every pass.

    While a large set has too many tiles in hand to solve, it moves as `club`.
    """
    if sum(view.counts) > MOST_TILES:
        return club(view)
    choices = [move for move in real_choices(view.ends, view.legal) if move != CEDE]
    if len(choices) == 1:
        return choices[0]
    if REDEAL in choices:
        return REDEAL
    scoring, actions = scoring_of(view.rules, view.results), actions_of(choices)
    deals = PossibleDeals(view).draw(DEALS, rng)
    leads = [leads_after(position_of(view, deal), actions, scoring) for deal in deals]
    return choices[int(np.sum(leads, axis=0).argmax())]
