"""Season tables and lists of results, read from SQL."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import groupby
from threading import Lock
from typing import Any, Literal, TypeVar

from sqlalchemy import ColumnElement, Connection, bindparam, func, or_, select, tuple_

from dobleseis.features.accounts.censor import Censor
from dobleseis.features.accounts.public_names import PublicNames
from dobleseis.features.accounts.storage import STAMPS, People
from dobleseis.features.clubs import people, results
from dobleseis.features.clubs.bodies import ClubResult, SeasonResults, SeasonRow, SeasonTable
from dobleseis.features.clubs.people import NOBODY, KnownPeople, KnownPerson
from dobleseis.features.clubs.schema import club_sides, club_sources, club_stamps
from dobleseis.features.clubs.standings import Span, Standing, Standings, by_name
from dobleseis.features.clubs.state import ClubState, span_of
from dobleseis.identity import PlayerId
from dobleseis.infra.journal.service import Journal
from dobleseis.infra.redis.store import RedisStore
from dobleseis.infra.sql.paging import pages_of

PAGE = 50
SEASONS_KEPT = 16
"""How many seasons' standings a node keeps worked out."""

T = TypeVar("T")

_STAMP = select(club_stamps.c.stamp).where(club_stamps.c.club == bindparam("club"))
_NOBODY = KnownPerson(NOBODY, "", None, 0)
_Side = tuple[Any, list[KnownPerson]]
"""A row of `club_sides` with its source's `club` and `at`, and its people."""


class Seasons:
    def __init__(self, journal: Journal, redis: RedisStore, public_names: PublicNames) -> None:
        self._journal = journal
        self._redis = redis
        self._players = People(redis)
        self._public_names = public_names
        self._kept: dict[Span, tuple[str | None, Standings]] = {}
        self._counting = Lock()
        """Readers' threads that come together would each work a season out."""

    async def read(
        self, club: ClubState, season: int, query: Callable[[Connection, Standings], T]
    ) -> T:
        """Runs `query` on the snapshot that the standings are of."""
        span = Span(club.id, *span_of(club, season))
        return await self._journal.read(lambda sql: query(sql, self._standings(sql, span)))

    async def stamp(self, club: ClubState) -> object:
        """It changes with the club's people, claims and results, and with anybody's name."""
        in_sql = await self._journal.read(lambda sql: sql.scalar(_STAMP, {"club": club.id}))
        return club, in_sql, await self._redis.ask("MGET", *STAMPS)

    async def table(
        self, club: ClubState, season: int, by: Literal["players", "pairs"], page: int
    ) -> SeasonTable:
        def page_of(_: Connection, both: Standings) -> tuple[list[Standing], int]:
            ranked = both.players if by == "players" else both.pairs
            return ranked.rows((page - 1) * PAGE, page * PAGE), len(ranked)

        shown, count = await self.read(club, season, page_of)
        censor = await self._public_names.censor()
        names = await self._names((person for row in shown for person in row.people), censor)
        rows = (
            SeasonRow(
                rank=row.rank,
                names=tuple(names[each.person] for each in row.people),
                players=tuple(each.player for each in row.people),
                people=tuple(each.person for each in row.people),
                wins=row.won + row.lisas,
                played=row.played,
                losses=row.played - row.won,
                lisas=row.lisas,
                difference=row.difference,
            )
            for row in shown
        )
        return SeasonTable(rows=tuple(rows), page=page, pages=pages_of(count, PAGE))

    async def results(self, club: ClubState, season: int, page: int) -> SeasonResults:
        sides, count = await self.read(club, season, partial(_page_of_results, page))
        shown = await self._results(sides, await self._public_names.censor())
        return SeasonResults(results=shown, page=page, pages=pages_of(count, PAGE))

    async def results_of(self, player: PlayerId) -> tuple[ClubResult, ...]:
        sides = await self._journal.read(partial(_played_by, player), player)
        return await self._results(sides, (await self._public_names.censor()).sparing(player))

    async def strike(self, club: ClubState, match: str) -> None:
        await self._journal.transact(partial(results.strike, club=club.id, match=match))

    def _standings(self, connection: Connection, span: Span) -> Standings:
        stamp = connection.scalar(_STAMP, {"club": span.club})
        with self._counting:
            kept = self._kept.pop(span, None)
            if kept is None or kept[0] != stamp:
                kept = stamp, Standings(connection, span, kept[1] if kept else None)
            self._kept[span] = kept
            if len(self._kept) > SEASONS_KEPT:
                del self._kept[next(iter(self._kept))]
            return kept[1]

    async def _names(self, some: Iterable[KnownPerson], censor: Censor) -> dict[str, str]:
        """As pages show them now: a player's is their present one, unless that is withheld."""
        by_id = {each.person: each for each in some}
        found = await self._players.several([each.player for each in by_id.values() if each.player])
        present: dict[str | None, str] = {each.player: each.name for each in found if each}
        return {
            person: censor.shown(each.player, present.get(each.player, each.name))
            for person, each in by_id.items()
        }

    async def _results(self, sides: Sequence[_Side], censor: Censor) -> tuple[ClubResult, ...]:
        names = await self._names((person for _, played in sides for person in played), censor)
        by_match = groupby(sides, lambda side: (side[0].source, side[0].number))
        return tuple(_result(list(match), names) for _, match in by_match)


def _page_of_results(
    page: int, connection: Connection, standings: Standings
) -> tuple[list[_Side], int]:
    """Finds the page among the sources' counts, so that no other page's rows are read."""
    c, span = club_sources.c, standings.season
    so_far = func.sum(c.matches).over(order_by=(c.at.desc(), c.source)).label("so_far")
    sources = select(c.source, c.matches, so_far).where(span.holds_source()).subquery()
    start, end = (page - 1) * PAGE, page * PAGE
    on_page = sources.c.so_far > start, sources.c.so_far - sources.c.matches < end
    # A source's matches are listed from its last, so the one numbered n comes `so_far - n`th.
    wanted = [
        (club_sides.c.source == source) & club_sides.c.number.between(last - end, last - start - 1)
        for source, matches, last in connection.execute(select(sources).where(*on_page))
        if matches
    ]
    count = connection.scalar(select(func.sum(c.matches)).where(span.holds_source())) or 0
    return _sides(connection, or_(*wanted), standings.known, span.end) if wanted else [], count


def _played_by(player: PlayerId, connection: Connection) -> list[_Side]:
    found: list[_Side] = []
    for club, own in people.rows_of(connection, player):
        known, mine = KnownPeople(connection, club), club_sides.alias()
        theirs = known.merged_with(own)
        matches = select(mine.c.source, mine.c.number).where(
            mine.c.first.in_(theirs) | mine.c.second.in_(theirs)
        )
        played = tuple_(club_sides.c.source, club_sides.c.number).in_(matches)
        found += _sides(connection, played & (club_sources.c.club == club), known, None)
    return sorted(found, key=lambda side: -side[0].at)


def _sides(
    connection: Connection,
    wanted: ColumnElement[bool],
    known: KnownPeople,
    merged_before: int | None,
) -> list[_Side]:
    """The newest match first."""
    c = club_sides.c
    rows = connection.execute(
        select(club_sides, club_sources.c.club, club_sources.c.at)
        .join(club_sources, club_sources.c.source == c.source)
        .where(wanted)
        .order_by(club_sources.c.at.desc(), c.source, c.number.desc(), c.side)
    )

    def played_on(side: Any) -> list[KnownPerson]:
        ids = (each for each in (side.first, side.second) if each is not None)
        found = (known.by_id.get(known.counted_as(each, merged_before), _NOBODY) for each in ids)
        return sorted(found, key=by_name)

    return [(row, played_on(row)) for row in rows]


def _result(sides: Sequence[_Side], names: dict[str, str]) -> ClubResult:
    one = sides[0][0]
    return ClubResult(
        club=one.club,
        match=one.match,
        tournament=None if one.source == one.match else one.source,
        at=one.at,
        sides=tuple(tuple(names[each.person] for each in played) for _, played in sides),
        score=tuple(row.points for row, _ in sides),
        winner=next(row.side for row, _ in sides if row.won),
        lisa=one.lisa,
    )
