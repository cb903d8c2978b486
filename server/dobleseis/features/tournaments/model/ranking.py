"""Putting entrants in order: by wins, then the organiser's tie-breaks, then the lot."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import TypeAlias

from dobleseis.features.tournaments.bodies import Criterion
from dobleseis.features.tournaments.model.state import State
from dobleseis.features.tournaments.model.tally import Tallies

Ranking: TypeAlias = list[tuple[str, Criterion | None]]
"""Entrants, the best first, each with what puts it below the one before."""
Measure: TypeAlias = tuple[Criterion, Mapping[str, float]]
"""A criterion, with each entrant's value. The higher is the better."""


def opponents_wins(tallies: Tallies, entrant: str) -> int:
    tally = tallies[entrant]
    return sum([tallies[opponent].wins for opponent in tally.beaten + tally.lost_to])


def disqualified_last(state: State, ranking: Ranking) -> Ranking:
    if not (out := {each.id for each in state.entrants if each.disqualified}):
        return ranking
    last: Ranking = [(entrant, "disqualified") for entrant, _ in ranking if entrant in out]
    rows = [row for row in ranking if row[0] not in out] + last
    return [(entrant, criterion if n else None) for n, (entrant, criterion) in enumerate(rows)]


class Ranker:
    def __init__(
        self, state: State, tallies: Tallies, round_robin: bool, first: Sequence[Measure] = ()
    ) -> None:
        """`first` come before wins."""
        self._tallies, self._first = tallies, first
        self._lots = {each.id: -each.lot for each in state.entrants}
        after_wins: list[Criterion] = [*state.settings.tie_breaks]
        if round_robin and state.settings.head_to_head_first:
            after_wins.insert(0, "head_to_head")
        self._criteria: list[Criterion] = [*(name for name, _ in first), "wins", *after_wins, "lot"]

    def rank(self, tied: Sequence[str], depth: int = 0) -> Ranking:
        """Orders entrants who are level on the first `depth` criteria."""
        if len(tied) < 2 or depth == len(self._criteria):
            return [(each, "lot" if place else None) for place, each in enumerate(tied)]
        criterion = self._criteria[depth]
        value = self._values(depth, tied).__getitem__
        ranking: Ranking = []
        for _, level in groupby(sorted(tied, key=value, reverse=True), key=value):
            still, parted_by = list(level), criterion if ranking else None
            if len(still) == 1:
                ranking.append((still[0], parted_by))
                continue
            # Once some are parted from the rest, only the matches among these count.
            again = criterion == "head_to_head" and len(still) < len(tied)
            (best, _), *others = self.rank(still, depth if again else depth + 1)
            ranking += [(best, parted_by), *others]
        return ranking

    def _values(self, depth: int, tied: Sequence[str]) -> Mapping[str, float]:
        criterion, tallies = self._criteria[depth], self._tallies
        if depth < len(self._first):
            return self._first[depth][1]
        if criterion == "lot":
            return self._lots
        if criterion == "head_to_head":
            among = set(tied)
            return {each: sum(o in among for o in tallies[each].beaten) for each in tied}
        if criterion == "opponents_wins":
            return {each: opponents_wins(tallies, each) for each in tied}
        return {each: getattr(tallies[each], criterion) for each in tied}
