"""Fits `maestro`'s network by self-play."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

import numpy as np

from dobleseis.engine.bots.deals import random_deals
from dobleseis.engine.bots.kernel.compiling import Singles
from dobleseis.engine.bots.kernel.features import FEATURES, ROWS
from dobleseis.engine.bots.kernel.lanes import (
    BIAS,
    OUTPUT,
    UNIT,
    UPPER_WIDTH,
    WIDTH,
    Network,
    aligned,
)
from dobleseis.engine.bots.kernel.learning import DICE, Lessons, Worth, add_up, self_play, spread
from dobleseis.engine.bots.kernel.policy import MERIT, policy_of
from dobleseis.engine.bots.kernel.position import ACTIONS
from dobleseis.engine.bots.kernel.scoring import Scoring
from dobleseis.engine.rules.mode import Traits

TABLE_RATE: Final = 0.01
UPPER_RATE: Final = 0.0015
DECAY: Final = 0.03
WARM_UP_STEPS: Final = 30
OPENING: Final = 0.12
"""In strides: what opening the next hand is worth."""
CARELESS_SEATS: Final = 0.05
"""So that the network has met partners and rivals who signal nothing."""
MOST_LESSONS_A_HAND: Final = 64
CHUNK: Final = 1024
"""Lessons that are worked through together, few enough to stay in the processor's cache."""


class Course(NamedTuple):
    """One game's part in every batch."""

    traits: Traits
    scoring: Scoring
    stride: float
    """About how many points a hand swings."""
    hands: int


class _Adam:
    def __init__(self, weights: Singles) -> None:
        self.weights, self.slope = weights, aligned(np.zeros_like(weights))
        self._momentum, self._squares = np.zeros_like(weights), np.zeros_like(weights)
        self._steps = 0

    def step(self, rate: float, floor: float) -> None:
        """`floor` is a share of the usual slope. It keeps rare rows from chasing their noise."""
        self._steps += 1
        self._momentum += 0.1 * (self.slope - self._momentum)
        self._squares += max(0.01, 1 / self._steps) * (self.slope**2 - self._squares)
        least = floor * np.sqrt(self._squares.mean(axis=0)) + 1e-6
        self.weights += rate * self._momentum / (np.sqrt(self._squares) + least)
        self.slope[:] = 0


def fit(
    courses: Sequence[Course],
    steps: int,
    rng: np.random.Generator,
    on_progress: Callable[[int, int], None],
) -> Network:
    """Each step plays a batch of hands and moves the weights, by less and less."""
    table = _Adam(rng.normal(0, 0.05, (ROWS, WIDTH)).astype(np.float32))
    upper = _Adam(rng.normal(0, 0.2, (OUTPUT + 1, UPPER_WIDTH)).astype(np.float32))
    upper.weights[BIAS], upper.weights[OUTPUT] = 0.5, np.resize([0.5, -0.5], UPPER_WIDTH)
    network = _rounded(table.weights, upper.weights)
    for step in range(1, steps + 1):
        for course in courses:
            rows, pulls = _play(network, course, rng)
            for first in range(0, len(pulls), CHUNK):
                chunk = Lessons(rows[first : first + CHUNK], pulls[first : first + CHUNK])
                _learn(network, chunk, table.slope, upper.slope)
        pace = min(1, step / WARM_UP_STEPS) * (1 - step / steps)
        table.weights *= 1 - pace * TABLE_RATE * DECAY
        table.step(pace * TABLE_RATE, floor=0.5)
        upper.step(pace * UPPER_RATE, floor=0)
        network = _rounded(table.weights, upper.weights)
        on_progress(step, steps)
    return network


def _rounded(table: Singles, upper: Singles) -> Network:
    scaled = aligned(upper)
    scaled[:WIDTH] /= UNIT
    return Network(aligned(np.rint(table * UNIT).astype(np.int16)), scaled)


def _play(network: Network, course: Course, rng: np.random.Generator) -> Lessons:
    traits, scoring, stride, hands = course
    deals = random_deals(traits, hands, rng)
    careless = (rng.random((hands, 4)) < CARELESS_SEATS) @ (1 << np.arange(4))
    dice = rng.random((hands, DICE), np.float32)
    room, features = hands * MOST_LESSONS_A_HAND, FEATURES + traits.max_pip + 1
    lessons = Lessons(np.empty((room, features), np.int16), np.empty(room, np.float32))
    policy = policy_of(network, traits, scoring)
    worth = Worth(scoring, OPENING * stride, MERIT * stride)
    count = self_play(policy, deals, careless, dice, worth, np.empty(ACTIONS, np.float32), lessons)
    return Lessons(lessons.rows[:count], lessons.pulls[:count])


def _learn(network: Network, lessons: Lessons, table_slope: Singles, upper_slope: Singles) -> None:
    """Backpropagation."""
    first = np.empty((len(lessons.pulls), WIDTH), np.float32)
    add_up(network.table, lessons.rows, first)
    weights = network.upper[:WIDTH]
    second = np.maximum(first @ weights + network.upper[BIAS], 0)
    pulls = (second > 0) * network.upper[OUTPUT] * lessons.pulls[:, None]
    upper_slope[OUTPUT] += lessons.pulls @ second
    upper_slope[BIAS] += pulls.sum(axis=0)
    upper_slope[:WIDTH] += first.T @ pulls / UNIT
    spread(lessons.rows, first, pulls @ (UNIT * weights.T), table_slope)
