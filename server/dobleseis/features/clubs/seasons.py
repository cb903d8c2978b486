"""Season tables and lists of results, read from SQL."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, Literal, TypeAlias

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    Subquery,
    and_,
    case,
    func,
    or_,
    select,
    union_all,
)

from dobleseis.features.accounts.censor import Censor
from dobleseis.features.accounts.public_names import PublicNames
from dobleseis.features.accounts.storage import People
from dobleseis.features.clubs.bodies import ClubResult, SeasonResults, SeasonRow, SeasonTable
from dobleseis.features.clubs.results import TYPED, strike_entry
from dobleseis.features.clubs.state import ClubState, span_of
from dobleseis.features.clubs.tables import club_results
from dobleseis.identity import PlayerId
from dobleseis.infra.node import Node

PAGE = 50

Query: TypeAlias = "Select[*tuple[Any, ...]]"

_c = club_results.c
_FIGURES = (_c.won, _c.lisa, _c.points, _c.conceded)


class Seasons:
    def __init__(self, node: Node) -> None:
        self._journal = node.journal
        self._people = People(node.store)
        self._public_names = node.get(PublicNames)

    async def table(
        self, club: ClubState, season: int, by: Literal["players", "pairs"], page: int
    ) -> SeasonTable:
        query = (_by_player if by == "players" else _by_pair)(_within(club, season))
        await self._journal.catch_up()
        rows, pages = await self._journal.database.read(lambda sql: _page_of(sql, query, page))
        people = [[(row.first, row.first_name)] for row in rows]
        for named, row in zip(people, rows, strict=True):
            if by == "pairs" and row.second:
                named.append((row.second, row.second_name))
        players = {key for named in people for key, _ in named if not key.startswith(TYPED)}
        present = {p.player: p.name for p in await self._people.several(list(players)) if p}
        censor = await self._public_names.censor()
        table = (
            SeasonRow(
                rank=row.rank,
                names=tuple(censor.shown(key, present.get(key, name)) for key, name in named),
                players=tuple(key if key in players else None for key, _ in named),
                wins=row.wins,
                played=row.played,
                losses=row.losses,
                lisas=row.lisas,
                difference=row.difference,
            )
            for row, named in zip(rows, people, strict=True)
        )
        return SeasonTable(rows=tuple(table), page=page, pages=pages)

    async def results(self, club: ClubState, season: int, page: int) -> SeasonResults:
        matches = _matches(_within(club, season), _c.side == 0)
        censor = await self._public_names.censor()

        def read(connection: Connection) -> SeasonResults:
            _, pages = _page_of(connection, matches, page)
            chosen = matches.limit(PAGE).offset((page - 1) * PAGE)
            results = _results(connection, chosen, censor)
            return SeasonResults(results=results, page=page, pages=pages)

        await self._journal.catch_up()
        return await self._journal.database.read(read)

    async def results_of(self, player: PlayerId) -> tuple[ClubResult, ...]:
        matches = _matches(or_(_c.first == player, _c.second == player)).distinct()
        await self._journal.catch_up(player)
        censor = (await self._public_names.censor()).sparing(player)
        return await self._journal.database.read(lambda sql: _results(sql, matches, censor))

    async def strike(self, club: ClubState, match: str) -> None:
        """Takes a match that was played at one of the club's tables out of its results."""
        await self._journal.entries.append(strike_entry(club.id, match))


def _within(club: ClubState, season: int) -> ColumnElement[bool]:
    start, end = span_of(club, season)
    return and_(_c.club == club.id, _c.at >= start, *([] if end is None else [_c.at < end]))


def _by_player(within: ColumnElement[bool]) -> Query:
    not_a_team = or_(~_c.pair, _c.second.is_not(None))
    people = union_all(
        select(_c.first, _c.first_name, *_FIGURES).where(within, _c.first != "", not_a_team),
        select(_c.second, _c.second_name, *_FIGURES).where(within, _c.second != ""),
    )
    return _ranked(people.subquery(), ["first"])


def _by_pair(within: ColumnElement[bool]) -> Query:
    whole = _c.first != "", _c.second.is_distinct_from("")
    pairs = select(club_results).where(within, _c.pair, *whole)
    return _ranked(pairs.subquery(), ["first", "second"])


def _ranked(sides: Subquery, keys: Sequence[str]) -> Query:
    c = sides.c
    played = func.count()
    won = func.sum(case((c.won, 1), else_=0))
    lisas = func.sum(case((and_(c.won, c.lisa), 1), else_=0))
    difference = func.sum(c.points - c.conceded)
    order = ((won + lisas).desc(), played, difference.desc())
    return (
        select(
            func.rank().over(order_by=order).label("rank"),
            *(c[key] for key in keys),
            *(func.min(c[f"{key}_name"]).label(f"{key}_name") for key in keys),
            (won + lisas).label("wins"),
            played.label("played"),
            (played - won).label("losses"),
            lisas.label("lisas"),
            difference.label("difference"),
        )
        .group_by(*(c[key] for key in keys))
        .order_by("rank", "first_name", *(c[key] for key in keys))
    )


def _page_of(connection: Connection, query: Query, page: int) -> tuple[Sequence[Any], int]:
    """The rows of one page, and how many pages there are."""
    count = connection.scalar(select(func.count()).select_from(query.order_by(None).subquery()))
    rows = connection.execute(query.limit(PAGE).offset((page - 1) * PAGE)).all()
    return rows, max(1, -(-(count or 0) // PAGE))


def _matches(*conditions: ColumnElement[bool]) -> Query:
    newest_first = _c.at.desc(), _c.source, _c.number.desc()
    return select(_c.at, _c.source, _c.number).where(*conditions).order_by(*newest_first)


def _results(connection: Connection, matches: Query, censor: Censor) -> tuple[ClubResult, ...]:
    chosen = matches.subquery()
    rows = connection.execute(
        select(club_results)
        .join(chosen, and_(chosen.c.source == _c.source, chosen.c.number == _c.number))
        .order_by(_c.at.desc(), _c.source, _c.number.desc(), _c.side)
    )
    by_match = groupby(rows, lambda row: (row.source, row.number))
    return tuple(_result(list(sides), censor) for _, sides in by_match)


def _result(sides: Sequence[Any], censor: Censor) -> ClubResult:
    one = sides[0]
    return ClubResult(
        club=one.club,
        match=one.match,
        tournament=None if one.source == one.match else one.source,
        at=one.at,
        sides=tuple(
            tuple(
                censor.shown(player, name)
                for player, name in ((side.first, side.first_name), (side.second, side.second_name))
                if name is not None
            )
            for side in sides
        ),
        score=tuple(side.points for side in sides),
        winner=next(side.side for side in sides if side.won),
        lisa=one.lisa,
    )
