"""Fits the drift and the thresholds on some honest hands, and tries the server's own on others."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count, product
from math import ceil, sqrt
from statistics import median
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from benchmarks.fair_play.matches import Matches, PairMatch
from dobleseis.engine.bots.standings import percentile
from dobleseis.features.analysis.fairplay.scores import DRIFT, KINDS, THRESHOLDS, Sums

Pools: TypeAlias = dict[str, list[PairMatch]]

HONEST = ("simple", "club", "maestro", "club+simple", "maestro+simple", "maestro+club")
CAREER_HANDS = 700
CAREERS = 10_000
FALSE_FLAGS_WHEN_FITTING = 0.002
"""Of each kind. Well under the 1% aimed at, to leave room for other hands than those fitted on."""


class Cheats(NamedTuple):
    pair: str
    within_hands: int
    pairs: int


def honest_hands(matches: Matches, purpose: str, hands: int) -> Pools:
    """Every kind of pair meets every kind in turn. A deal is a hand for each of its two pairs."""
    pools: Pools = defaultdict(list)
    meetings = list(product(HONEST, repeat=2))
    for number in count():
        pairs = meetings[number % len(meetings)]
        for checked in matches.checked(f"{purpose}:{number}", pairs, sides=2):
            pools[checked.pair].append(checked)
            hands -= checked.dealt
        if hands <= 0:
            break
    return pools


def drifts(pool: Sequence[PairMatch]) -> list[float]:
    """For each kind of knowledge, the score with no allowance, over the root of the hands."""
    hands = sum(match.hands for match in pool)
    totals = np.array([[match.partner, match.rivals] for match in pool]).sum(axis=0)
    return [total / sqrt(squares * hands) for total, squares in totals]


def highest_scores(pool: Sequence[PairMatch], drift: float) -> NDArray[np.float64]:
    """Of careers drawn match by match from a pool: each one's highest score of each kind."""
    rng = np.random.default_rng(0)
    rows = np.array([[m.dealt, m.hands, *m.partner, *m.rivals] for m in pool])
    careers, highest = np.zeros((CAREERS, 6)), np.full((CAREERS, len(KINDS)), -np.inf)
    while (going := careers[:, [0]] < CAREER_HANDS).any():
        careers += rows[rng.integers(len(rows), size=CAREERS)]
        ratios = careers[:, 2::2] / np.sqrt(np.maximum(careers[:, 3::2], 1e-9))
        scores = ratios - drift * np.sqrt(careers[:, [1]])
        highest = np.where(going, np.maximum(highest, scores), highest)
    return highest


def report_fit(pools: Pools) -> None:
    """The drift is the largest that was seen, plus two standard errors."""
    bounds = (max(drifts(p)) + 2 / sqrt(sum(m.hands for m in p)) for p in pools.values())
    drift = ceil(100 * max(bounds)) / 100
    careers = [highest_scores(pool, drift) for pool in pools.values()]
    needed = np.quantile(careers, 1 - FALSE_FLAGS_WHEN_FITTING, axis=1).max(axis=0)
    thresholds = {kind: ceil(10 * least) / 10 for kind, least in zip(KINDS, needed, strict=True)}
    print(f"fitted on {_dealt(pools):,} hands: drift {drift}, {thresholds}")


def report_honest(pools: Pools) -> None:
    print(f"honest pairs, from {_dealt(pools):,} hands held out, over {CAREER_HANDS} hands:")
    thresholds = [THRESHOLDS[kind] for kind in KINDS]
    for pair, pool in pools.items():
        flagged = (highest_scores(pool, DRIFT) >= thresholds).any(axis=1).mean()
        seen = ", ".join(f"{k} {drift:+.3f}" for k, drift in zip(KINDS, drifts(pool), strict=True))
        hands = sum(match.dealt for match in pool)
        print(f"  {pair:15} {hands:6,} hands  ever flagged {flagged:6.2%}  drift: {seen}")


def report_cheats(matches: Matches, cheats: Cheats) -> None:
    careers = [_hands_until_flagged(matches, cheats, number) for number in range(cheats.pairs)]
    caught = [hands for hands in careers if hands is not None]
    usually = f", at a median of {median(caught):g}" if caught else ""
    print(
        f"{cheats.pair}: {len(caught)} of {cheats.pairs} pairs flagged"
        f" within {cheats.within_hands} hands{usually}"
    )


def report_cost(matches: Matches) -> None:
    whole = [match.check_s for match in matches.used if len(match.pairs) == 2]
    times = ", ".join(f"p{at} {percentile(whole, at):.2f} s" for at in (50, 99, 100))
    print(f"CPU to check both pairs of a match, over {len(whole):,} matches: {times}")
    print(f"CPU in all: {sum(match.play_s + match.check_s for match in matches.used) / 60:.0f} min")


def _hands_until_flagged(matches: Matches, cheats: Cheats, number: int) -> int | None:
    """A match that ends past the limit does not count."""
    dealt, hands, partner, rivals = 0, 0, Sums(), Sums()
    for played in count():
        pairs = cheats.pair, HONEST[(number + played) % len(HONEST)]
        (match,) = matches.checked(f"{cheats.pair}:{number}:{played}", pairs, sides=1)
        dealt, hands = dealt + match.dealt, hands + match.hands
        partner, rivals = partner.plus(match.partner), rivals.plus(match.rivals)
        if dealt > cheats.within_hands:
            break
        if partner.is_suspect("partner", hands) or rivals.is_suspect("rivals", hands):
            return dealt
    return None


def _dealt(pools: Pools) -> int:
    return sum(match.dealt for pool in pools.values() for match in pool)
