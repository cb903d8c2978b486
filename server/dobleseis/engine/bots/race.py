"""The chance of winning a match from a score between hands, taking the lead as a random walk."""

from collections.abc import Sequence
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
    bruk: bool = False
    """Whether a hand won against a side that has points sends both back to 0."""
    carried: int = 0
    """In such a game, how much more than 1 the hand that has just ended was worth."""

    def chances(self, results: NDArray[np.int64]) -> NDArray[np.float64]:
        """Each side's chance, from rows of every side's score and then the hand's winning seat."""
        # With the sides as the first axis, because numpy is slow to sum over a short last one.
        columns = np.ascontiguousarray(results.reshape(-1, results.shape[-1]).T)
        by_side = self._chances_by_side(columns[:-1], columns[-1])
        return by_side.T.reshape(*results.shape[:-1], -1)

    def chance_a_stride(self, score: Sequence[int], seat: int) -> float:
        """In a game of pairs, about what a stride of points is worth to a seat in this hand."""
        results = np.array([[*score, seat], [*score, seat ^ 1]])
        results[[0, 1], [seat % 2, 1 - seat % 2]] += round(self.stride)
        won, lost = self.chances(results)[:, seat % 2]
        return float(won - lost) / (2 + 2 * self.opening / self.stride)

    def _chances_by_side(
        self, scores: NDArray[np.int64], winners: NDArray[np.int64]
    ) -> NDArray[np.float64]:
        count = len(scores)
        sides = np.arange(count)[:, None]
        won = np.array([*self.sides, NOBODY])[winners] == sides
        if self.goal is None:
            return _shares(won + 1e-12)
        if self.bruk:
            return self._chances_of_a_run(self.goal, scores, winners != NOBODY)
        # The last hand overshoots the goal by about a stride.
        needed = count * self.goal - scores.sum(axis=0)
        to_come = np.maximum(1, needed + self.stride - 2)
        standing = scores + self.opening * won + self.drift * to_come * (sides == 0)
        pace = _PROBIT_TO_LOGIT * standing / np.sqrt(self.stride * to_come * 2 / count)
        top = scores.max(axis=0)
        running = np.exp(pace - pace.max(axis=0))
        return _shares(np.where(top >= self.goal, (scores == top) * (won + 1e-12), running))

    def _chances_of_a_run(
        self, goal: int, scores: NDArray[np.int64], was_won: NDArray[np.bool_]
    ) -> NDArray[np.float64]:
        """The leader wins every hand that it needs, or else the sides start again, level."""
        first, second = scores
        leader = np.sign(first - second) * (first * second == 0)
        holds = (1 + self.opening / self.stride) / 2
        needed = np.maximum(goal - first - second, 0)
        # After a void hand the deal decides who opens, and the next hand is worth 1 more.
        after_a_void = holds ** np.maximum(needed - self.carried - 2, 0) / 2
        edge = leader * np.where(was_won, holds**needed, after_a_void)
        return _shares(np.stack([1 + edge, 1 - edge]))


def measured_race(goal: int | None, sides: tuple[int, ...], results: NDArray[np.int64]) -> Race:
    """From the results of first hands that seat 0 opened."""
    scores = results[:, :-1].astype(np.float64)
    moved = np.abs(scores).sum(axis=1)
    stride = max(1.0, float((scores**2).sum(axis=1).mean() / max(moved.mean(), 1e-9)))
    return Race(goal, sides, stride, float((scores[:, 0] - scores[:, 1:].mean(axis=1)).mean()))


def _shares(amounts: NDArray[np.float64]) -> NDArray[np.float64]:
    shares: NDArray[np.float64] = amounts / amounts.sum(axis=0)
    return shares
