"""Do ratings recover the true order? Players of known skill, noisy results, the server's own code.

    python benchmarks/ratings.py

A pair's true strength is its mean skill, and a pair 100 points stronger wins 64% of its matches.
"""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from statistics import correlation, fmean

from dobleseis.engine.protocol.terms import RANKED
from dobleseis.engine.table.kinds import Queued
from dobleseis.engine.table.results.entrants import Entrant, Finish, Rating
from dobleseis.engine.table.results.outcomes import outcomes
from dobleseis.engine.table.results.ratings import STARTING, shown
from dobleseis.identity import MatchId, Person, PlayerId

SKILL_SPREAD = 150
PAIRING_SLACK = 100
"""How far, in points, the players who happen to be waiting are from a perfect sort."""
CLEAR_GAP = 200


@dataclass(frozen=True, slots=True)
class Recovery:
    matches: int
    """Played by each player so far."""
    rank_correlation: float
    in_order: float
    """The share of all couples of players that the ratings put in their true order."""
    clear_gaps_in_order: float
    """The same, among those whose skills differ by CLEAR_GAP or more."""


def simulate(players: int, checkpoints: Sequence[int], seed: int) -> Iterator[Recovery]:
    random = Random(seed)
    skills = [random.gauss(STARTING.mu, SKILL_SPREAD) for _ in range(players)]
    ratings = [STARTING] * players
    for played in range(1, max(checkpoints) + 1):
        for seats in _tables(ratings, random):
            lead = fmean(skills[p] for p in seats[::2]) - fmean(skills[p] for p in seats[1::2])
            winner = 0 if random.random() < 1 / (1 + 10 ** (-lead / 400)) else 1
            for outcome in outcomes(_finish(seats, ratings, winner)):
                assert outcome.rating
                ratings[seats[outcome.seat]] = outcome.rating.after
        if played in checkpoints:
            yield _recovery(played, skills, [shown(rating) for rating in ratings])


def _tables(ratings: Sequence[Rating], random: Random) -> list[tuple[int, ...]]:
    """As Clasificatoria seats solo players: near in rating, the best beside the weakest."""
    waiting = sorted(
        range(len(ratings)), key=lambda p: shown(ratings[p]) + random.gauss(0, PAIRING_SLACK)
    )
    fours = (
        sorted(waiting[first : first + 4], key=lambda p: shown(ratings[p]))
        for first in range(0, len(waiting) - 3, 4)
    )
    return [(weakest, second, best, third) for weakest, second, third, best in fours]


def _finish(seats: Sequence[int], ratings: Sequence[Rating], winner: int) -> Finish:
    entrants = tuple(
        Entrant(seat, seat % 2, Person(PlayerId(str(player)), "", account=True), ratings[player])
        for seat, player in enumerate(seats)
    )
    return Finish(
        MatchId(""), "dominicano", Queued(RANKED), 0, False, winner, False, (0, 0), entrants
    )


def _recovery(matches: int, skills: Sequence[float], ratings: Sequence[int]) -> Recovery:
    by_skill = sorted(zip(skills, ratings, strict=True))
    couples = [
        (high_skill - low_skill, high > low)
        for place, (low_skill, low) in enumerate(by_skill)
        for high_skill, high in by_skill[place + 1 :]
    ]
    return Recovery(
        matches,
        correlation(_ranks(skills), _ranks(ratings)),
        fmean(right for _, right in couples),
        fmean(right for gap, right in couples if gap >= CLEAR_GAP),
    )


def _ranks(values: Sequence[float]) -> list[float]:
    """Equal values share their mean place."""
    ordered = sorted(values)
    return [ordered.index(value) + (ordered.count(value) - 1) / 2 for value in values]


def main() -> None:
    parser = argparse.ArgumentParser(description="Simulate ranked play among known skills.")
    parser.add_argument("--players", type=int, default=1000)
    parser.add_argument("--matches", type=int, nargs="+", default=[10, 30, 100, 300])
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    print(f"| matches each | rank correlation | in order | in order, {CLEAR_GAP}+ points apart |")
    print("| --- | --- | --- | --- |")
    for row in simulate(given.players, given.matches, given.seed):
        shares = f"{row.in_order:.1%} | {row.clear_gaps_in_order:.1%}"
        print(f"| {row.matches} | {row.rank_correlation:.2f} | {shares} |", flush=True)


if __name__ == "__main__":
    main()
