"""Works out a season's tables from its results."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from unicodedata import normalize

from sqlalchemy import ColumnElement, Connection, and_, case, func, select

from dobleseis.features.clubs.people import NOBODY, KnownPeople, KnownPerson
from dobleseis.features.clubs.schema import club_sides, club_sources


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


@dataclass(frozen=True, slots=True)
class Standings:
    players: list[Standing]
    pairs: list[Standing]


def standings(connection: Connection, season: Span) -> Standings:
    c = club_sides.c
    totals = (
        select(
            c.pair,
            c.first,
            c.second,
            func.count(),
            func.sum(case((c.won, 1), else_=0)),
            func.sum(case((and_(c.won, c.lisa), 1), else_=0)),
            func.sum(c.points - c.conceded),
        )
        .where(c.source.in_(select(club_sources.c.source).where(season.holds_source())))
        .group_by(c.pair, c.first, c.second)
    )
    people = KnownPeople(connection, season.club)
    players: dict[tuple[str, ...], Standing] = defaultdict(Standing)
    pairs: dict[tuple[str, ...], Standing] = defaultdict(Standing)
    for pair, first, second, played, won, lisas, difference in connection.execute(totals):
        side = [people.counted_as(each, season.end) for each in (first, second) if each is not None]
        is_team = pair and len(side) == 1
        rows = [players[(each,)] for each in side if each != NOBODY and not is_team]
        if pair and NOBODY not in side:
            rows.append(pairs[tuple(sorted(side))])
        for row in rows:
            row.played += played
            row.won += won
            row.lisas += lisas
            row.difference += difference
    return Standings(_ranked(players, people), _ranked(pairs, people))


def by_name(person: KnownPerson) -> tuple[bool, str, str]:
    return not person.name, normalize("NFD", person.name.casefold()), person.person


def _ranked(rows: Mapping[tuple[str, ...], Standing], people: KnownPeople) -> list[Standing]:
    for ids, row in rows.items():
        row.people = tuple(sorted((people.by_id[each] for each in ids), key=by_name))
    ranked = sorted(rows.values(), key=lambda row: (row.merit, *map(by_name, row.people)))
    first_with: dict[tuple[int, int, int], int] = {}
    for place, row in enumerate(ranked, 1):
        row.rank = first_with.setdefault(row.merit, place)
    return ranked
