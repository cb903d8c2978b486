"""The strong bot: it imagines deals that fit the play so far, and plays each move out on them."""

from collections.abc import Mapping
from math import ceil, inf
from typing import Final, NamedTuple

import numpy as np

from dobleseis.engine.bots.clues import real_choices
from dobleseis.engine.bots.imagination import DEALS_A_ROUND, PairsImagination, race_after
from dobleseis.engine.bots.kernel.policy import MERIT
from dobleseis.engine.bots.manners import CARELESS, manners_of
from dobleseis.engine.bots.proofs.sure_wins import sure_wins
from dobleseis.engine.bots.tile_sets import TileSet
from dobleseis.engine.bots.trials import Hunch, best_move
from dobleseis.engine.rules.tiles import TILE_OF, Move
from dobleseis.engine.rules.view import SeatView

DRIFT_A_CAREFUL_SEAT: Final = 0.22
"""Counting on its own skill makes the stronger side prefer the safer line."""
CLEARLY_WORSE: Final = 1.7
"""Standard errors. A move so far behind is seldom better, and then by little."""


class Effort(NamedTuple):
    trust: int
    """How many deals played out the network's opinion is worth."""
    margin: float
    """A move whose merit is further behind is not tried."""
    rounds: int


EFFORTS: Final = (
    Effort(2, inf, 2),
    Effort(2, inf, 2),
    Effort(8, inf, 4),
    Effort(20, inf, 7),
    Effort(55, 12, 7),
    Effort(200, 4.5, 3),
    Effort(900, 0.5, 1),
)
"""By the sevenths of its hand that a seat still holds. While little is known, play-outs are mostly
noise and the network is the better guide. They overtake it as the hand goes on."""
WITH_TILES_SHOWN: Final = Effort(0, inf, 3)
"""The network cannot use them."""
ROUNDS_TO_JUDGE_A_HAND: Final = 3
"""Where it may be ceded or thrown in, of which the network knows nothing."""


def maestro(
    view: SeatView, rng: np.random.Generator, shown: Mapping[int, TileSet] | None = None
) -> Move:
    """`shown` is for measuring cheats: the tiles of other seats. No table ever passes it."""
    choices = real_choices(view.ends, view.legal)
    if len(choices) > 1:
        choices = sure_wins(view, choices) or choices
    if len(choices) == 1:
        return choices[0]
    manners = manners_of(view)
    careless = manners[:, CARELESS] * (np.arange(4) != view.seat)
    drift = DRIFT_A_CAREFUL_SEAT * float(careless @ [-1, 1, -1, 1])
    race = race_after(view.rules, view.results)._replace(drift=drift)
    imagination = PairsImagination(view, manners, race, shown)
    sevenths = ceil(7 * len(view.tiles) / view.rules.traits.hand_size)
    trust, margin, rounds = WITH_TILES_SHOWN if shown else EFFORTS[sevenths - 1]
    if any(move not in TILE_OF for move in choices):
        rounds = ROUNDS_TO_JUDGE_A_HAND
    merits = imagination.merits(choices)
    hopeful = [n for n in np.argsort(-merits, kind="stable") if merits.max() - merits[n] <= margin]
    moves = [choices[int(n)] for n in hopeful]
    if len(moves) == 1:
        return moves[0]
    hunch = Hunch(merits[hopeful] * MERIT * race.chance_a_stride(view.score, view.seat), trust)
    rounds = min(rounds, 1 + int(2 * imagination.deals.count / DEALS_A_ROUND))
    return best_move(imagination, moves, rounds, rng, hunch, CLEARLY_WORSE)
