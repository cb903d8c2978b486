"""From a pair's choices to a score, and from a score to a flag."""

from collections.abc import Iterable
from math import sqrt
from typing import Final, Literal, NamedTuple, TypeAlias

Knowledge: TypeAlias = Literal["partner", "rivals"]
"""Whose tiles a player seems to know."""
KINDS: Final[tuple[Knowledge, ...]] = ("partner", "rivals")

# benchmarks/fair_play fits these.
DRIFT: Final = 0.12
"""An honest pair's score may grow by this much times the root of its hands."""
THRESHOLDS: Final[dict[Knowledge, float]] = {"partner": 3.6, "rivals": 4.6}
"""The rivals' is higher, because with their tiles known the gains within one hand move together."""


class Sums(NamedTuple):
    """Of the gains of some choices, for one kind of knowledge."""

    total: float = 0.0
    squares: float = 0.0

    @classmethod
    def of(cls, gains: Iterable[float]) -> "Sums":
        listed = list(gains)
        return cls(sum(listed), sum(gain * gain for gain in listed))

    def plus(self, other: "Sums") -> "Sums":
        return Sums(self.total + other.total, self.squares + other.squares)

    def score(self, hands: int) -> float:
        """Roughly in standard deviations of honest play, less the allowance for drift."""
        return self.total / sqrt(self.squares) - DRIFT * sqrt(hands) if self.squares else 0.0

    def is_suspect(self, kind: Knowledge, hands: int) -> bool:
        return self.score(hands) >= THRESHOLDS[kind]
