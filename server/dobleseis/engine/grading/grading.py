"""What one choice cost, and whether that is more than noise."""

from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np

from dobleseis.engine.bots.trials import Imagination, best_move, pooled
from dobleseis.engine.protocol.review import Grade, Marks
from dobleseis.engine.rules.tiles import Move

STANDARD_ERRORS: Final = 3
"""A match has some hundred choices, so two would find a mistake or so by chance alone."""
LEAST_LOSS: Final[dict[Grade, float]] = {"blunder": 0.05, "mistake": 0.02, "inaccuracy": 0.005}


class Cost(NamedTuple):
    best: Move
    grade: Grade
    chance: float
    loss: float
    noise: float
    marks: Marks | None = None


def cost_of(
    played: Move,
    choices: Sequence[Move],
    imagination: Imagination,
    rounds: int,
    rng: np.random.Generator,
) -> Cost:
    """The best move is picked on one set of deals and measured on another, or luck would count."""
    others = [move for move in choices if move != played]
    best = best_move(imagination, [played, *others], rounds, rng)
    if best == played:
        trials = pooled([imagination.try_moves([played], rng) for _ in range(1 + rounds // 3)])
        return Cost(best, "best", float(trials.means()[0]), 0.0, 0.0)
    return cost_against(best, played, imagination, 2 * rounds, rng)


def cost_against(
    best: Move, played: Move, imagination: Imagination, most_rounds: int, rng: np.random.Generator
) -> Cost:
    """On fresh deals, until the loss is plainly slight, or is known to within half of itself."""
    rounds = []
    for _ in range(most_rounds):
        rounds.append(imagination.try_moves([played, best], rng))
        trials = pooled(rounds)
        chance, better = trials.means().tolist()
        loss = max(0.0, better - chance)
        noise = STANDARD_ERRORS * float(trials.errors_against(0)[1])
        if noise < loss / 2 or loss + noise / STANDARD_ERRORS < LEAST_LOSS["inaccuracy"]:
            break
    return Cost(best, grade_of(loss, noise), chance, loss, noise)


def grade_of(loss: float, noise: float) -> Grade:
    if loss > noise:
        for grade, least in LEAST_LOSS.items():
            if loss >= least:
                return grade
    return "good"
