"""Fits the policy's network by self-play."""

from collections.abc import Callable
from math import cos, pi

import numpy as np

from dobleseis.engine.bots.deals import random_deals
from dobleseis.engine.bots.features import ROWS, WIDTH
from dobleseis.engine.bots.kernel.compiling import Singles
from dobleseis.engine.bots.kernel.learning import self_play
from dobleseis.engine.bots.kernel.options import scoring_of
from dobleseis.engine.bots.kernel.position import TILES
from dobleseis.engine.rules.mode import Rules

BATCH = 512
RATE = 0.02
DECAY = 0.04
OPENING = 0.12
SOFTNESS = 0.03
"""In strides: a move that is worse by this much is played e times less often."""
CARELESS_SEATS = 0.12
"""So that the policy has met partners and rivals who signal nothing."""


def fit(
    rules: Rules,
    stride: float,
    hands: int,
    rng: np.random.Generator,
    on_progress: Callable[[int], None],
) -> Singles:
    """Adam, slowing along a cosine. `on_progress` is told how many hands have been played."""
    scoring, opening, unit = scoring_of(rules), OPENING * stride, SOFTNESS * stride
    network = rng.normal(0, 0.05, (ROWS + 1, WIDTH)).astype(np.float32)
    network[ROWS] = np.resize([0.5, -0.5], WIDTH)
    momentum, spread = np.zeros_like(network), np.zeros_like(network)
    sheet = np.zeros((2 * TILES, 4))
    steps = max(1, hands // BATCH)
    for step in range(1, steps + 1):
        deals = random_deals(rules.traits.hand_size, BATCH, rng)
        careless = (rng.random((BATCH, 4)) < CARELESS_SEATS) @ (1 << np.arange(4))
        orders, dice = rng.random((2, BATCH, TILES), np.float32)
        padded = np.zeros((ROWS + 2, WIDTH), np.float32)
        self_play(network, deals, careless, orders, dice, scoring, opening, unit, sheet, padded)
        slope = padded[:-1]
        momentum += 0.1 * (slope - momentum)
        spread += max(0.002, 1 / step) * (slope * slope - spread)
        rate = RATE * (1 + cos(pi * step / steps)) / 2
        network[:ROWS] *= 1 - rate * DECAY
        network += rate * momentum / (np.sqrt(spread) + 30)
        on_progress(step * BATCH)
    return network
