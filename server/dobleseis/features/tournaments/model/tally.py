"""What each entrant has scored: the arithmetic of matches, walkovers, byes and penalties."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import TypeAlias

from dobleseis.engine.rules import lisa
from dobleseis.features.tournaments.model.state import Result, Score, State, Table


@dataclass(slots=True)
class Tally:
    wins: int = 0
    losses: int = 0
    played: int = 0
    points: int = 0
    against: int = 0
    byes: int = 0
    lisas: int = 0
    penalty: int = 0
    missed: int = 0
    """How many of those `played` it did not come to."""
    beaten: list[str] = field(default_factory=list)
    lost_to: list[str] = field(default_factory=list)

    @property
    def difference(self) -> int:
        return self.points - self.against

    @property
    def ratio(self) -> float:
        if self.against:
            return self.points / self.against
        return float("inf") if self.points > 0 else 0


Tallies: TypeAlias = defaultdict[str, Tally]


def walkover_score(state: State, stage: int, result: Result) -> Score:
    """As it is shown."""
    won, lost = state.settings.walkover_score or (state.goal(stage), 0)
    return (lost if 0 in result.absent else won, lost if 1 in result.absent else won)


def score_of(state: State, stage: int, result: Result) -> Score:
    return result.score or walkover_score(state, stage, result)


def is_lisa(state: State, result: Result) -> bool:
    """If nobody said, it is one when the losers have nothing."""
    if result.lisa is not None or result.score is None or result.winner is None:
        return bool(result.lisa)
    scored = {side for side, points in enumerate(result.score) if points}
    return lisa.is_lisa(state.settings.rules.traits, result.winner, scored)


class Counting:
    """Adds up one stage."""

    def __init__(self, state: State, stage: int) -> None:
        self.tallies: Tallies = defaultdict(Tally)
        self._state, self._stage = state, stage
        goal, chosen = state.goal(stage), state.settings.walkover_score
        self._cap = goal if state.settings.cap else None
        self._unopposed = chosen or (goal, goal - goal // 2)
        self._absent = (chosen[1], chosen[0]) if chosen else (0, goal)

    def add_matches(self, tables: Iterable[Table], points_only: Container[int]) -> None:
        """`points_only` has the attempts that are part of a best of three, and did not end it."""
        tallies, cap = self.tallies, self._cap
        for table in tables:
            if (result := table.result) is None:
                continue
            counts = table.attempt not in points_only
            if result.score is None or result.winner is None:
                self._add_walkover(table, result, counts)
                continue
            winners, losers = table.sides[result.winner], table.sides[1 - result.winner]
            won, lost = result.score[result.winner], result.score[1 - result.winner]
            if cap:
                won, lost = min(won, cap), min(lost, cap)
            by_lisa = (result.lisa or not lost) and is_lisa(self._state, result)
            for entrant in winners:
                tally = tallies[entrant]
                tally.points += won
                tally.against += lost
                if counts:
                    tally.played += 1
                    tally.wins += 1
                    tally.beaten += losers
                if by_lisa:
                    tally.lisas += 1
                    tally.wins += self._state.settings.lisa_counts_two
            for entrant in losers:
                tally = tallies[entrant]
                tally.points += lost
                tally.against += won
                if counts:
                    tally.played += 1
                    tally.losses += 1
                    tally.lost_to += winners

    def add_byes(self, entrants: Iterable[str], matches: int) -> None:
        """Each is worth that many walkovers' points, but nothing to one who has never come."""
        for tally in map(self.tallies.__getitem__, entrants):
            tally.byes += 1
            never_came = self._stage == 0 and 0 < tally.missed == tally.played
            if self._state.counts_as_format_1 or not never_came:
                tally.wins += 1
                tally.points += matches * self._unopposed[0]
                tally.against += matches * self._unopposed[1]

    def add_penalties(self) -> None:
        for penalty in self._state.penalties:
            if penalty.stage == self._stage + 1:
                self.tallies[penalty.entrant].penalty += penalty.points
                self.tallies[penalty.entrant].points -= penalty.points

    def _add_walkover(self, table: Table, result: Result, counts: bool) -> None:
        no_shows = table.no_shows
        for side, entrants in enumerate(table.sides):
            for entrant in entrants:
                tally, came = self.tallies[entrant], entrant not in no_shows
                points, against = self._unopposed if came else self._absent
                tally.points += points
                tally.against += against
                if counts:
                    tally.played += 1
                    tally.wins += came
                    tally.losses += not came
                    tally.missed += not came
                    met = tally.beaten if side == result.winner else tally.lost_to
                    met += table.sides[1 - side]


def summed(stages: Iterable[Mapping[str, Tally]]) -> Tallies:
    total: Tallies = defaultdict(Tally)
    names = [each.name for each in fields(Tally)]
    for tallies in stages:
        for entrant, tally in tallies.items():
            before = total[entrant]
            total[entrant] = Tally(*(getattr(before, n) + getattr(tally, n) for n in names))
    return total
