"""Reading reports from SQL. No query gives a player, even a moderator, one about themselves."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, func, select

from dobleseis.errors import Refused
from dobleseis.features.accounts.storage import People
from dobleseis.features.moderation.bodies import OwnReport, Report, ReportedLine, Reports
from dobleseis.features.moderation.listing import PAGE, named
from dobleseis.features.moderation.schema import reported_lines, reports
from dobleseis.identity import PlayerId
from dobleseis.infra.journal.service import Journal
from dobleseis.infra.sql.paging import page_of, pages_of

_c = reports.c
_NEWEST_FIRST = _c.at.desc(), _c.report


@dataclass(eq=False)
class ReportReader:
    _journal: Journal
    _people: People

    async def listed(self, viewer: PlayerId, closed: bool, page: int) -> Reports:
        which = _c.closed_at.is_not(None) if closed else _c.closed_at.is_(None)
        found, total = await self._read(viewer, which, page)
        return Reports(reports=found, total=total, page=page, pages=pages_of(total, PAGE))

    async def about(self, viewer: PlayerId, player: PlayerId) -> tuple[Report, ...]:
        return (await self._read(viewer, _c.player == player))[0]

    async def with_ids(self, viewer: PlayerId, ids: Sequence[str]) -> tuple[Report, ...]:
        """The reports with these ids, at most a page. Raises `not_found` if any is missing."""
        wanted = {each for each in ids if each.isascii() and each.isalnum()}
        found, _ = await self._read(viewer, _c.report.in_(wanted))
        if len(found) < len(set(ids)):
            raise Refused("not_found", "there is no such report")
        return found

    async def count_made_by(self, viewer: PlayerId, player: PlayerId) -> int:
        query = select(func.count()).where(_c.reporter == player, _not_about(viewer))
        return await self._journal.read(lambda sql: sql.scalar(query), player) or 0

    async def made_by(self, player: PlayerId) -> tuple[OwnReport, ...]:
        query = select(reports).where(_c.reporter == player).order_by(*_NEWEST_FIRST)
        return tuple(
            OwnReport(
                at=row.at,
                player=None if row.club or row.tournament else row.player,
                club=row.club,
                tournament=row.tournament,
                reason=row.reason,
                text=row.text,
                match=row.match,
            )
            for row in await self._journal.read(lambda sql: sql.execute(query).all(), player)
        )

    async def _read(
        self, viewer: PlayerId, which: ColumnElement[bool], page: int = 1
    ) -> tuple[tuple[Report, ...], int]:
        query = select(reports).where(which, _not_about(viewer)).order_by(*_NEWEST_FIRST)
        chats: dict[str, list[ReportedLine]] = defaultdict(list)

        def read(connection: Connection) -> tuple[Sequence[Row[Any]], int]:
            rows, total = page_of(connection, query, page, PAGE)
            theirs = reported_lines.c.report.in_([row.report for row in rows])
            lines = select(reported_lines).where(theirs).order_by(reported_lines.c.place)
            reported = {row.report: row.line for row in rows}
            for line in connection.execute(lines):
                chats[line.report].append(_line(line, reported[line.report]))
            return rows, total

        rows, total = await self._journal.read(read)
        people = await named(self._people, [p for row in rows for p in (row.player, row.reporter)])
        found = tuple(
            Report(
                report=row.report,
                at=row.at,
                player=None if row.club or row.tournament else row.player,
                club=row.club,
                tournament=row.tournament,
                name=row.name,
                owner=people.get(row.player) if row.club or row.tournament else None,
                reason=row.reason,
                text=row.text,
                reporter=people.get(row.reporter),
                match=row.match,
                table=row.table_id,
                chat=tuple(chats[row.report]),
                closed_at=row.closed_at,
            )
            for row in rows
        )
        return found, total


def _not_about(player: PlayerId) -> ColumnElement[bool]:
    return _c.player.is_distinct_from(player)


def _line(row: Row[Any], reported: int | None) -> ReportedLine:
    return ReportedLine(
        at=row.at,
        player=row.player,
        name=row.name,
        seat=row.seat,
        text=row.text,
        phrase=row.phrase,
        reported=row.place == reported,
    )
