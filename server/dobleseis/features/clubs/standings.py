"""Works out a season's tables from its results."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import NamedTuple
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


@dataclass(slots=True)
class Standing:
    people: tuple[KnownPerson, ...] = ()
    rank: int = 0
    played: int = 0
    won: int = 0
    lisas: int = 0
    difference: int = 0

    @property
    def merit(self) -> tuple[int, int, int]:
        """The lowest is the best. A lisa counts two wins."""
        return -(self.won + self.lisas), self.played, -self.difference


class _Total(NamedTuple):
    """What one side did in one source."""

    pair: bool
    first: str
    second: str | None
    played: int
    won: int
    lisas: int
    difference: int


class Standings:
    """One season's, as a transaction found it. Each table is ranked when it is first asked for.

    Given the season's `earlier` standings, it reads only the sources that have changed since.
    """

    def __init__(
        self, connection: Connection, season: Span, earlier: "Standings | None" = None
    ) -> None:
        self._end = season.end
        self._known = KnownPeople(connection, season.club)
        sources = select(club_sources.c.source, club_sources.c.version).where(season.holds_source())
        versions: dict[str, int] = dict(connection.execute(sources).all())
        kept = earlier._totals if earlier else {}
        changed = [source for source, version in versions.items() if (source, version) not in kept]
        read = _totals(connection, changed)
        self._totals: dict[tuple[str, int], list[_Total]] = {
            key: kept[key] if key in kept else read[key[0]] for key in versions.items()
        }

    @cached_property
    def players(self) -> list[Standing]:
        """A pair that goes by a team's name is not here."""
        totals = (total for total in self._all() if total.second is not None or not total.pair)
        return self._ranked(
            ((person,), total)
            for total in totals
            for person in (total.first, total.second)
            if person
        )

    @cached_property
    def pairs(self) -> list[Standing]:
        return self._ranked(
            ((total.first,) if total.second is None else (total.first, total.second), total)
            for total in self._all()
            if total.pair and NOBODY not in (total.first, total.second)
        )

    def _all(self) -> Iterable[_Total]:
        return chain.from_iterable(self._totals.values())

    def _ranked(self, credits: Iterable[tuple[tuple[str, ...], _Total]]) -> list[Standing]:
        people = sorted(self._known.by_id.values(), key=by_name)
        places = {each.person: place for place, each in enumerate(people)}
        counted = {each: places[self._known.counted_as(each, self._end)] for each in places}
        rows: dict[tuple[int, ...], Standing] = defaultdict(Standing)
        for persons, total in credits:
            row = rows[tuple(sorted(map(counted.__getitem__, persons)))]
            row.played += total.played
            row.won += total.won
            row.lisas += total.lisas
            row.difference += total.difference
        ranked = sorted((row.merit, key, row) for key, row in rows.items())
        first_with: dict[tuple[int, int, int], int] = {}
        for place, (merit, key, row) in enumerate(ranked, 1):
            row.rank = first_with.setdefault(merit, place)
            row.people = tuple(people[each] for each in key)
        return [row for _, _, row in ranked]


def by_name(person: KnownPerson) -> tuple[bool, str, str]:
    return not person.name, normalize("NFD", person.name.casefold()), person.person


def _totals(connection: Connection, sources: Sequence[str]) -> dict[str, list[_Total]]:
    c = club_sides.c
    query = select(
        *(c.source, c.pair, c.first, c.second),
        func.count(),
        func.sum(case((c.won, 1), else_=0)),
        func.sum(case((and_(c.won, c.lisa), 1), else_=0)),
        func.sum(c.points - c.conceded),
    ).group_by(c.source, c.pair, c.first, c.second)
    totals: dict[str, list[_Total]] = defaultdict(list)
    for start in range(0, len(sources), _SOURCES_A_QUERY):
        some = c.source.in_(sources[start : start + _SOURCES_A_QUERY])
        for source, *figures in connection.execute(query.where(some)):
            totals[source].append(_Total._make(figures))
    return totals
