"""The chance of winning a match from a score between hands, taking the lead as a random walk."""

from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

NOBODY: Final = -1
_PROBIT_TO_LOGIT: Final = 1.65


class Race(NamedTuple):
    goal: int | None
    sides: tuple[int, ...]
    """Each seat's side."""
    stride: float
    """A hand's mean squared points over its mean points: how far a score moves at a time."""
    opening: float
    """The points that opening a hand is worth."""
    drift: float = 0.0
    """How much of each point to come side 0 is expected to gain on its rivals."""

    def chances(self, results: NDArray[np.int64]) -> NDArray[np.float64]:
        """Each side's chance, from rows of every side's score and then the hand's winning seat."""
        scores = results[..., :-1]
        count = scores.shape[-1]
        won = np.array([*self.sides, NOBODY])[results[..., -1:]] == np.arange(count)
        if self.goal is None:
            return _shares(won + 1e-12)
        # The last hand overshoots the goal by about a stride.
        needed = count * self.goal - scores.sum(axis=-1, keepdims=True)
        to_come = np.maximum(1, needed + self.stride - 2)
        standing = scores + self.opening * won + self.drift * to_come * (np.arange(count) == 0)
        pace = _PROBIT_TO_LOGIT * standing / np.sqrt(self.stride * to_come * 2 / count)
        top = scores.max(axis=-1, keepdims=True)
        running = np.exp(pace - pace.max(axis=-1, keepdims=True))
        return _shares(np.where(top >= self.goal, (scores == top) * (won + 1e-12), running))


def measured_race(goal: int | None, sides: tuple[int, ...], results: NDArray[np.int64]) -> Race:
    """From the results of first hands that seat 0 opened."""
    scores = results[:, :-1].astype(np.float64)
    moved = np.abs(scores).sum(axis=1)
    stride = max(1.0, float((scores**2).sum(axis=1).mean() / max(moved.mean(), 1e-9)))
    return Race(goal, sides, stride, float((scores[:, 0] - scores[:, 1:].mean(axis=1)).mean()))


def _shares(amounts: NDArray[np.float64]) -> NDArray[np.float64]:
    shares: NDArray[np.float64] = amounts / amounts.sum(axis=-1, keepdims=True)
    return shares
