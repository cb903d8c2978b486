"""Moves tried on the same sampled deals, and what the results say about them."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from dobleseis.engine.rules.tiles import Move

CLEARLY_WORSE = 2.5
"""Standard errors behind the leader at which a move is tried no further."""


class Trials(NamedTuple):
    weights: NDArray[np.float64]
    """For each deal."""
    chances: NDArray[np.float64]
    """Of winning the match: a row a deal, a column a move."""

    def means(self) -> NDArray[np.float64]:
        means: NDArray[np.float64] = self.weights @ self.chances / self.weights.sum()
        return means

    def errors_against(self, column: int) -> NDArray[np.float64]:
        """The standard error of each move's difference from one of them."""
        gaps = self.chances - self.chances[:, [column]]
        shares = self.weights / self.weights.sum()
        errors: NDArray[np.float64] = np.sqrt(shares**2 @ (gaps - shares @ gaps) ** 2)
        return errors


class Hunch(NamedTuple):
    """An opinion of some moves, held before any is tried."""

    chances: NDArray[np.float64]
    """Only their differences matter."""
    deals: float
    """How many equally likely deals it counts for."""


class Imagination(Protocol):
    """Plays one seat's position out on deals that it cannot tell from the real one."""

    def try_moves(self, moves: Sequence[Move], rng: np.random.Generator) -> Trials:
        """One round of fresh deals."""


def pooled(rounds: Sequence[Trials]) -> Trials:
    weights, chances = zip(*rounds, strict=True)
    return Trials(np.concatenate(weights), np.concatenate(chances))


def best_move(
    imagination: Imagination,
    moves: Sequence[Move],
    rounds: int,
    rng: np.random.Generator,
    hunch: Hunch | None = None,
    clearly_worse: float = CLEARLY_WORSE,
) -> Move:
    """Spends its rounds on the moves that are still close. A dead heat goes to the earlier move."""
    expected, trust = hunch or Hunch(np.zeros(len(moves)), 0)
    so_far: list[Trials] = []
    for _ in range(rounds):
        trials = pooled([*so_far, imagination.try_moves(moves, rng)])
        deals = float(trials.weights.sum() ** 2 / (trials.weights**2).sum())
        tried = deals / (deals + trust)
        means = tried * trials.means() + (1 - tried) * expected
        best = int(means.argmax())
        leader = moves[best]
        close = means[best] - means < clearly_worse * tried * trials.errors_against(best)
        close[best] = True
        moves = [move for move, kept in zip(moves, close, strict=True) if kept]
        if len(moves) == 1:
            break
        so_far, expected = [Trials(trials.weights, trials.chances[:, close])], expected[close]
    return leader
