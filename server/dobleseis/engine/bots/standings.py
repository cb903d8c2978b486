"""What an arena's results amount to."""

from collections.abc import Sequence
from math import ceil, sqrt
from statistics import fmean, variance

Z_95 = 1.96


def win_interval(points: Sequence[float]) -> tuple[float, float]:
    """Wilson's 95% interval for a share of points (1 a win, a half a draw) won in duplicate bouts.

    The two bouts on one set of deals are not independent, so the spread is measured between sets.
    """
    share, size = fmean(points), float(len(points))
    sets = [fmean(points[first : first + 2]) for first in range(0, len(points) - 1, 2)]
    if len(sets) >= 30 and (spread := variance(sets) / len(sets)):
        size = share * (1 - share) / spread
    pull = Z_95**2 / size
    centre = (share + pull / 2) / (1 + pull)
    reach = Z_95 * sqrt(share * (1 - share) / size + pull / (4 * size)) / (1 + pull)
    return max(0.0, centre - reach), min(1.0, centre + reach)


def percentile(values: Sequence[float], percent: int) -> float:
    """By nearest rank: always a value that was measured, or 0 if none was."""
    return sorted(values)[max(ceil(len(values) * percent / 100), 1) - 1] if values else 0.0
