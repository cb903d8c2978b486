"""The standings, counted afresh from the results each time, and their tie-breaks."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import TypeAlias

from dobleseis.features.tournaments.bodies import Criterion, Standing
from dobleseis.features.tournaments.model import bracket
from dobleseis.features.tournaments.model.state import Result, Round, Sides, State

_Ranking: TypeAlias = list[tuple[str, Criterion | None]]
"""Entrants, the best first, each with what puts it below the one before."""

_NOT_IN_THE_BRACKET = 1 << 20


@dataclass(slots=True)
class Tally:
    wins: int = 0
    difference: int = 0
    points: int = 0
    played: int = 0
    losses: int = 0
    byes: int = 0
    lisas: int = 0
    penalty: int = 0
    beaten: list[str] = field(default_factory=list)

    def win_unplayed(self, goal: int) -> None:
        self.wins += 1
        self.difference += goal // 2
        self.points += goal


def standings(state: State) -> tuple[Standing, ...]:
    """Of everyone who has been in a round, or could be in the next."""
    placed, entrants = state.placed(), state.by_id()
    may_yet_play = state.status == "open" or (state.paired_by_standing and not state.finished_at)
    listed = [
        each.id
        for each in state.entrants
        if each.id in placed
        or (may_yet_play and not (each.alone or each.substitute or each.withdrawn))
    ]
    groups = group_rankings(state) if state.settings.groups > 1 else []
    in_group = {
        entrant: (group, rank, criterion)
        for group, ranking in enumerate(groups, 1)
        for rank, (entrant, criterion) in enumerate(ranking, 1)
    }
    reached, tallies = bracket.progress(state), _tallies(state, state.started_rounds)
    first: dict[Criterion, Mapping[str, int]] = {
        "bracket": {each: -reached.get(each, _NOT_IN_THE_BRACKET) for each in listed},
        "group_rank": {each: -in_group[each][1] if each in in_group else 0 for each in listed},
    }
    rows = []
    for rank, (entrant, criterion) in enumerate(_Ranker(state, tallies, first).rank(listed), 1):
        tally = tallies[entrant]
        group, group_rank, group_criterion = in_group.get(entrant, (None, None, None))
        rows.append(
            Standing(
                rank=rank,
                entrant=entrant,
                names=state.names(entrants[entrant].people),
                wins=tally.wins,
                difference=tally.difference,
                points=tally.points,
                played=tally.played,
                losses=tally.losses,
                byes=tally.byes,
                lisas=tally.lisas,
                penalty=tally.penalty,
                withdrawn=entrants[entrant].withdrawn,
                group=group,
                group_rank=group_rank,
                decided_by=criterion,
                group_decided_by=group_criterion,
            )
        )
    return tuple(rows)


def group_rankings(state: State) -> list[_Ranking]:
    """Of each group of a round robin, by its own matches."""
    tallies = _tallies(state, (each for each in state.started_rounds if not each.slots))
    groups = state.rounds[0].groups if state.rounds else []
    return list(map(_Ranker(state, tallies, {}).rank, groups))


def _tallies(state: State, rounds: Iterable[Round]) -> defaultdict[str, Tally]:
    tallies: defaultdict[str, Tally] = defaultdict(Tally)
    for round_ in rounds:
        # A round robin's idle round scores nothing.
        for entrant in round_.byes if state.paired_by_standing or round_.slots else ():
            tallies[entrant].byes += 1
            tallies[entrant].win_unplayed(state.goal)
        for table in round_.tables:
            if table.result:
                _count(state, table.sides, table.result, tallies)
    for penalty in state.penalties:
        tally = tallies[penalty.entrant]
        tally.penalty += penalty.points
        tally.points -= penalty.points
        tally.difference -= penalty.points
    return tallies


def _count(state: State, sides: Sides, result: Result, tallies: Mapping[str, Tally]) -> None:
    settings, goal = state.settings, state.goal
    score = [min(points, goal) if settings.cap else points for points in result.score]
    for side, entrants in enumerate(sides):
        won = side == result.winner
        for entrant in entrants:
            tally = tallies[entrant]
            tally.played += 1
            tally.beaten += sides[1 - side] if won else []
            if side in result.absent and entrant not in result.excused:
                tally.losses += 1
                tally.difference -= goal
            elif result.absent:
                tally.win_unplayed(goal)
            else:
                lisa = won and result.lisa
                tally.wins += won + (lisa and settings.lisa_counts_two)
                tally.losses += not won
                tally.lisas += lisa
                tally.difference += score[side] - score[1 - side]
                tally.points += score[side]


class _Ranker:
    def __init__(
        self,
        state: State,
        tallies: Mapping[str, Tally],
        first: Mapping[Criterion, Mapping[str, int]],
    ) -> None:
        """`first` are criteria that come before wins, with each entrant's value."""
        self._tallies = tallies
        self._given = {**first, "lot": {each.id: -each.lot for each in state.entrants}}
        after_wins: list[Criterion] = ["difference", "points", "head_to_head"]
        if state.settings.head_to_head_first:
            after_wins.insert(0, "head_to_head")
        self._criteria: list[Criterion] = [*first, "wins", *after_wins, "lot"]

    def rank(self, tied: Sequence[str], depth: int = 0) -> _Ranking:
        """Orders entrants who are level on the first `depth` criteria."""
        if len(tied) < 2 or depth == len(self._criteria):
            return [(each, "lot" if place else None) for place, each in enumerate(tied)]
        criterion = self._criteria[depth]
        value = self._values(criterion, tied).__getitem__
        ranking: _Ranking = []
        for _, level in groupby(sorted(tied, key=value, reverse=True), key=value):
            still = list(level)
            # Once some are parted from the rest, only the matches among these count.
            again = criterion == "head_to_head" and len(still) < len(tied)
            (best, _), *others = self.rank(still, depth if again else depth + 1)
            ranking += [(best, criterion if ranking else None), *others]
        return ranking

    def _values(self, criterion: Criterion, tied: Sequence[str]) -> Mapping[str, int]:
        """The higher is the better."""
        if criterion in self._given:
            return self._given[criterion]
        if criterion == "head_to_head":
            among = set(tied)
            return {each: sum(o in among for o in self._tallies[each].beaten) for each in tied}
        return {each: getattr(self._tallies[each], criterion) for each in tied}
