"""The log of who did what."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, get_args

from sqlalchemy import ColumnElement, Row, func, or_, select

from dobleseis.errors import Refused
from dobleseis.features.accounts.storage import People
from dobleseis.features.moderation.bodies import (
    ActionKind,
    ModerationLog,
    ModeratorAction,
    Sanction,
    SanctionKind,
)
from dobleseis.features.moderation.entries import Logged, Subject, log_entry
from dobleseis.features.moderation.listing import PAGE, named
from dobleseis.features.moderation.schema import moderation_log
from dobleseis.identity import Person, PlayerId
from dobleseis.infra.journal.service import Journal
from dobleseis.infra.redis.heartbeat import Clock
from dobleseis.infra.sql.paging import page_of, pages_of

_c = moderation_log.c
_SANCTIONS = get_args(SanctionKind)


@dataclass(eq=False)
class Log:
    _journal: Journal
    _people: People
    _clock: Clock

    async def record(self, kind: ActionKind, moderator: Person, player: PlayerId) -> None:
        """Notes something that another feature has done about a player."""
        person = await self._people.one(player)
        about = Subject(player=player, name=person.name if person else "")
        await self.append(
            Logged(at=self._clock.now(), kind=kind, moderator=moderator.player, about=about)
        )

    async def append(self, logged: Logged) -> None:
        await self._journal.entries.append(log_entry(logged))

    async def page(self, viewer: PlayerId, page: int) -> ModerationLog:
        rows, total = await self._rows(_visible_to(viewer), page=page)
        return ModerationLog(actions=await self._told(rows), page=page, pages=pages_of(total, PAGE))

    async def about(self, viewer: PlayerId, player: PlayerId) -> tuple[ModeratorAction, ...]:
        return await self._told((await self._rows(_visible_to(viewer), _c.player == player))[0])

    async def row(self, action: str) -> Row[Any]:
        for row in (await self._rows(_c.action == action))[0]:
            return row
        raise Refused("not_found", "there is no such action")

    async def sanctions_of(self, player: PlayerId) -> list[Sanction]:
        query = select(moderation_log).where(_c.player == player, _c.kind.in_(_SANCTIONS))
        rows = await self._journal.read(lambda sql: sql.execute(query).all(), player)
        return [self.sanction_in(row) for row in rows]

    def sanction_in(self, row: Row[Any]) -> Sanction:
        return Sanction(
            action=row.action,
            kind=row.kind,
            reason=row.reason,
            note=row.note,
            at=row.at,
            until=row.until,
            status="undone" if row.undone_at else "ended" if self._is_over(row) else "in_force",
            seen=True,
            old_name=row.name if row.kind == "rename" else None,
            new_name=row.new_name,
            club=row.club,
            tournament=row.tournament,
        )

    def is_undoable(self, row: Row[Any]) -> bool:
        if row.undone_at or not (row.player or row.club or row.tournament):
            return False
        in_force = row.kind in _SANCTIONS and not self._is_over(row)
        return in_force or row.kind in ("rename", "close_report")

    def _is_over(self, row: Row[Any]) -> bool:
        return row.until is not None and row.until <= self._clock.now()

    async def _rows(
        self, *which: ColumnElement[bool], page: int = 1
    ) -> tuple[Sequence[Row[Any]], int]:
        query = select(moderation_log).where(*which).order_by(_c.place.desc())
        return await self._journal.read(lambda sql: page_of(sql, query, page, PAGE))

    async def _told(self, rows: Sequence[Row[Any]]) -> tuple[ModeratorAction, ...]:
        moderators = await named(self._people, [row.moderator for row in rows])
        return tuple(
            ModeratorAction(
                action=row.action,
                at=row.at,
                kind=row.kind,
                moderator=moderators.get(row.moderator),
                player=None if row.club or row.tournament else row.player,
                club=row.club,
                tournament=row.tournament,
                name=row.name,
                new_name=row.new_name,
                reason=row.reason,
                note=row.note,
                until=row.until,
                report=row.report,
                undoes=row.undoes,
                undone_at=row.undone_at,
                undoable=self.is_undoable(row),
            )
            for row in rows
        )


def _visible_to(viewer: PlayerId) -> ColumnElement[bool]:
    """Hides the closing of reports and flags about the viewer, which hints at who made them."""
    closing = func.coalesce(_c.undoes, _c.kind).in_(("close_report", "close_flag"))
    return or_(_c.player.is_distinct_from(viewer), ~closing)
