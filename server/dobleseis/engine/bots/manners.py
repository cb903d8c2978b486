"""How each seat plays, judged from the hands that have ended and been shown."""

from functools import lru_cache
from typing import Final

import numpy as np

from dobleseis.engine.bots.kernel.compiling import Floats, Integers
from dobleseis.engine.bots.kernel.guessing import LATER_TURNS, SLIPS, Memory, Story, weigh_deals
from dobleseis.engine.bots.kernel.notation import actions_of
from dobleseis.engine.bots.kernel.options import policy_for
from dobleseis.engine.bots.kernel.policy import Policy
from dobleseis.engine.bots.tile_sets import tile_set
from dobleseis.engine.rules.match import EndedHand
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.tiles import CEDE, REDEAL
from dobleseis.engine.rules.view import HANDS_REMEMBERED, SeatView

KEEN, CAREFUL, CARELESS = range(3)
MANNERS: Final = np.array([[3.0, 1.4, 0.7, 0.03], [0.8, 0.7, 0.55, 0.06], [0.0, 0.0, 0.0, 1.0]])
"""Of a seat that plays as `maestro` does, of any good player, and of one who does not think."""
MOST_CERTAIN: Final = 5.0
"""In log-odds. A seat can change hands, so a hand or two must be able to change the verdict."""


def manners_of(view: SeatView) -> Floats:
    """For each seat, the chance that it has each manner."""
    log_odds = np.zeros((4, len(MANNERS)))
    for hand in view.ended[-HANDS_REMEMBERED:]:
        if hand.moves and hand.moves[-1] != REDEAL:
            log_odds += _evidence(hand, view.rules)
            log_odds = np.maximum(log_odds - log_odds.max(axis=1, keepdims=True), -MOST_CERTAIN)
    odds = np.exp(log_odds)
    chances: Floats = odds / odds.sum(axis=1, keepdims=True)
    return chances


def chances_of_moves(merits: Floats, manners: Floats, turn: int) -> Floats:
    """How often a seat with some chance of each manner makes each move. Turns count from 0."""
    odds = np.exp(MANNERS[:, [min(turn, LATER_TURNS)]] * (merits - merits.max()))
    slips = MANNERS[:, [SLIPS]]
    shares = (1 - slips) * odds / odds.sum(axis=1, keepdims=True) + slips / len(merits)
    chances: Floats = manners @ shares
    return chances


class Scales:
    """Weighs deals by how well they explain the moves of one hand that `judged` marks."""

    def __init__(
        self, policy: Policy, story: Story, judged: Integers, careless: int = 0, slots: int = 1
    ) -> None:
        """`slots`, a power of two, is how many hands to remember."""
        self._policy, self._story, self._judged, self._careless = policy, story, judged, careless
        self._memory = Memory(np.zeros(slots, np.int64), np.empty((slots, len(MANNERS))))

    def odds(self, deals: Integers) -> Floats:
        """By deal, seat and manner: the chance of that seat's moves."""
        odds = np.ones((len(deals), 4, len(MANNERS)))
        weigh_deals(
            self._policy, deals, self._story, self._judged, self._careless, MANNERS, self._memory,
            odds,
        )  # fmt: skip
        return odds


@lru_cache(maxsize=1024)
def _evidence(hand: EndedHand, rules: Rules) -> Floats:
    moves = [move for move in hand.moves if move != CEDE]
    opener = next(seat for seat, held in enumerate(hand.deal.tiles) if moves[0] in held)
    deals = np.array([[tile_set(held) for held in hand.deal.tiles]])
    # The opening tile is sometimes forced, and is left out.
    judged = np.minimum(np.arange(len(moves)), 1)
    scales = Scales(policy_for(rules), Story(opener, actions_of(moves)), judged)
    evidence: Floats = np.log(scales.odds(deals)[0])
    return evidence
