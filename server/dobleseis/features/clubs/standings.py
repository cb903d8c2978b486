"""Works out a season's tables from its results."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import add, itemgetter
from typing import NamedTuple, TypeAlias
from unicodedata import normalize

from sqlalchemy import ColumnElement, Connection, and_, case, func, select

from dobleseis.features.clubs.people import NOBODY, KnownPeople, KnownPerson
from dobleseis.features.clubs.schema import club_sides, club_sources

_SOURCES_A_QUERY = 1000


@dataclass(frozen=True, slots=True)
class Span:
    """One season of a club."""

    club: str
    start: int
    end: int | None

    def holds_source(self) -> ColumnElement[bool]:
        c = club_sources.c
        ended = [] if self.end is None else [c.at < self.end]
        return and_(c.club == self.club, c.at >= self.start, *ended)


@dataclass(frozen=True, slots=True)
class Standing:
    people: tuple[KnownPerson, ...]
    rank: int
    played: int
    won: int
    lisas: int
    difference: int


_Figures: TypeAlias = tuple[int, ...]
"""Minus the wins, in which a lisa counts two; the matches played; minus the difference; and the
lisas. The first three are a row's merit, and the lowest is the best.
"""
_Sums: TypeAlias = dict[tuple[str, ...], _Figures]
"""By a person, or by a pair's people in order."""


class _Total(NamedTuple):
    """What one side did in one source."""

    pair: bool
    first: str
    second: str | None
    played: int
    won: int
    lisas: int
    difference: int


class Ranking:
    """One of a season's tables. Only the rows that are asked for are made."""

    def __init__(self, sums: _Sums, people: Mapping[str, KnownPerson]) -> None:
        self._sums = sorted(sums.items(), key=itemgetter(1))
        self._people = people

    def __len__(self) -> int:
        return len(self._sums)

    def rows(self, start: int = 0, end: int | None = None) -> list[Standing]:
        """Those who share a rank come in the order of their names."""
        if not (asked := self._sums[start:end]):
            return []
        first = bisect_left(self._sums, _merit(asked[0]), key=_merit)
        last = bisect_right(self._sums, _merit(asked[-1]), key=_merit)
        ranks: dict[_Figures, int] = {}
        rows = []
        for place, row in enumerate(self._sums[first:last], first + 1):
            persons, (minus_wins, played, minus_difference, lisas) = row
            people = tuple(sorted(map(self._people.__getitem__, persons), key=by_name))
            rank = ranks.setdefault(_merit(row), place)
            rows.append(
                Standing(people, rank, played, -minus_wins - lisas, lisas, -minus_difference)
            )
        rows.sort(key=lambda row: (row.rank, *map(by_name, row.people)))
        return rows[start - first :][: len(asked)]


class Standings:
    """One season's, as a transaction found it. Each table is ranked when it is first asked for.

    Given the season's `earlier` standings, it reads and adds up only what has changed since.
    """

    def __init__(
        self, connection: Connection, season: Span, earlier: "Standings | None" = None
    ) -> None:
        self.season = season
        self.known = KnownPeople(connection, season.club)
        sources = select(club_sources.c.source, club_sources.c.version).where(season.holds_source())
        self._versions: dict[str, int] = dict(connection.execute(sources).all())
        self._totals: dict[str, set[_Total]] = dict(earlier._totals) if earlier else {}
        self._by_person: _Sums = dict(earlier._by_person) if earlier else {}
        self._by_pair: _Sums = dict(earlier._by_pair) if earlier else {}
        before = earlier._versions if earlier else {}
        changed = {source for source, _ in self._versions.items() ^ before.items()}
        read = _totals(connection, list(changed & self._versions.keys()))
        for source in changed:
            old, new = self._totals.pop(source, set()), read[source]
            self._count(old - new, -1)
            self._count(new - old, 1)
            if new:
                self._totals[source] = new

    @cached_property
    def players(self) -> Ranking:
        """A pair that goes by a team's name is not here."""
        return Ranking(self._merged(self._by_person), self.known.by_id)

    @cached_property
    def pairs(self) -> Ranking:
        return Ranking(self._merged(self._by_pair), self.known.by_id)

    def played(self) -> dict[str, int]:
        """How many matches each person has."""
        return {person: figures[1] for (person,), figures in self._merged(self._by_person).items()}

    def partners(self) -> dict[str, str]:
        """With whom each person has played most. Of two with as many, it is the later id."""
        most: dict[str, int] = {}
        partners: dict[str, str] = {}
        for persons, (_, played, _, _) in self._merged(self._by_pair).items():
            for one, other in (persons, persons[::-1]) if len(persons) == 2 else ():
                known = most.get(one, 0)
                if played > known or (played == known and other > partners[one]):
                    most[one], partners[one] = played, other
        return partners

    def _count(self, totals: Iterable[_Total], times: int) -> None:
        for pair, first, second, played, won, lisas, difference in totals:
            figures = (-times * (won + lisas), times * played, -times * difference, times * lisas)
            persons = (first,) if second is None else tuple(sorted((first, second)))
            if pair and NOBODY not in persons:
                _add(self._by_pair, persons, figures)
            if second is not None or not pair:
                for person in filter(None, persons):
                    _add(self._by_person, (person,), figures)

    def _merged(self, sums: _Sums) -> _Sums:
        if merged := {each.person for each in self.known.by_id.values() if each.merged_into}:
            sums = dict(sums)
            moved = [(key, sums.pop(key)) for key in list(sums) if not merged.isdisjoint(key)]
            for persons, figures in moved:
                counted = (self.known.counted_as(each, self.season.end) for each in persons)
                _add(sums, tuple(sorted(counted)), figures)
        return sums


def _add(sums: _Sums, persons: tuple[str, ...], figures: _Figures) -> None:
    """A row with no match left is taken out."""
    if before := sums.pop(persons, None):
        figures = tuple(map(add, before, figures))
    if figures[1]:
        sums[persons] = figures


def _merit(row: tuple[tuple[str, ...], _Figures]) -> _Figures:
    return row[1][:3]


def by_name(person: KnownPerson) -> tuple[bool, str, str]:
    return not person.name, normalize("NFD", person.name.casefold()), person.person


def _totals(connection: Connection, sources: Sequence[str]) -> dict[str, set[_Total]]:
    c = club_sides.c
    query = select(
        *(c.source, c.pair, c.first, c.second),
        func.count(),
        func.sum(case((c.won, 1), else_=0)),
        func.sum(case((and_(c.won, c.lisa), 1), else_=0)),
        func.sum(c.points - c.conceded),
    ).group_by(c.source, c.pair, c.first, c.second)
    totals: dict[str, set[_Total]] = defaultdict(set)
    for start in range(0, len(sources), _SOURCES_A_QUERY):
        some = c.source.in_(sources[start : start + _SOURCES_A_QUERY])
        for source, *figures in connection.execute(query.where(some)).all():
            totals[source].add(_Total._make(figures))
    return totals
