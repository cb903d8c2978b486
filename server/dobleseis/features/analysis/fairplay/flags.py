"""Reads and closes flags, gives a player their own part, and removes what is too old to keep."""

from dataclasses import dataclass
from typing import Any

from msgspec import json
from sqlalchemy import ColumnElement, Connection, Row, select

from dobleseis.errors import Refused
from dobleseis.features.analysis.backlog import count_waiting
from dobleseis.features.analysis.fairplay.bodies import CheckedPair
from dobleseis.features.analysis.fairplay.entries import closed_entry, naming
from dobleseis.features.analysis.fairplay.evidence import Evidence
from dobleseis.features.analysis.fairplay.schema import flags, pairs
from dobleseis.features.analysis.fairplay.scores import KINDS, Knowledge
from dobleseis.identity import PlayerId
from dobleseis.infra.journal.service import Journal
from dobleseis.infra.limits import FAIR_PLAY_KEPT_MS
from dobleseis.infra.redis.heartbeat import Clock
from dobleseis.infra.sql.paging import page_of

SWEEP_EVERY_S = 600


@dataclass(frozen=True, slots=True, kw_only=True)
class StoredFlag:
    flag: str
    at: int
    players: tuple[PlayerId, PlayerId]
    mode: str
    kinds: frozenset[Knowledge]
    """Those whose score has reached the threshold."""
    evidence: Evidence
    closed_at: int | None


@dataclass(eq=False)
class FairPlayFlags:
    """No `viewer` finds a flag about themselves."""

    _journal: Journal
    _clock: Clock

    async def listed(
        self, viewer: PlayerId, player: PlayerId | None, page: int, size: int
    ) -> tuple[list[StoredFlag], int]:
        """Some of the open flags or of all a player's, the newest first, and how many there are."""
        which = naming(flags, player) if player else flags.c.closed_at.is_(None)
        return await self._read(viewer, which, page, size)

    async def open_flag(self, viewer: PlayerId, flag: str) -> StoredFlag:
        for found in (await self._read(viewer, flags.c.flag == flag, 1, 1))[0]:
            if found.closed_at is not None:
                raise Refused("wrong_state", "that flag is already closed", reason="already_closed")
            return found
        raise Refused("not_found", "there is no such flag")

    async def close(self, flag: str, at: int) -> None:
        await self._journal.entries.append(closed_entry(flag, at))

    async def matches_waiting(self) -> int:
        return await self._journal.database.read(lambda sql: count_waiting(sql, checked=True))

    async def export(self, player: PlayerId) -> dict[str, object]:
        """Scores and flags are left out: they would show a cheat how far they may go."""
        query = select(pairs).where(naming(pairs, player)).order_by(pairs.c.last_at.desc())
        rows = await self._journal.read(lambda sql: sql.execute(query).all(), player)
        checked = (
            CheckedPair(
                partner=row.second if row.first == player else row.first,
                mode=row.mode,
                matches=row.matches,
                last_at=row.last_at,
            )
            for row in rows
        )
        return {"fair_play": tuple(checked)}

    async def remove_old(self) -> None:
        oldest = self._clock.now() - FAIR_PLAY_KEPT_MS

        def remove(connection: Connection) -> None:
            for table in (pairs, flags):
                connection.execute(table.delete().where(table.c.last_at < oldest))

        await self._journal.database.write(remove)

    async def _read(
        self, viewer: PlayerId, which: ColumnElement[bool], page: int, size: int
    ) -> tuple[list[StoredFlag], int]:
        visible = select(flags).where(which, ~naming(flags, viewer))
        query = visible.order_by(flags.c.at.desc(), flags.c.flag)
        rows, total = await self._journal.read(lambda sql: page_of(sql, query, page, size))
        return [_stored(row) for row in rows], total


def _stored(row: Row[Any]) -> StoredFlag:
    return StoredFlag(
        flag=row.flag,
        at=row.at,
        players=(row.first, row.second),
        mode=row.mode,
        kinds=frozenset(kind for kind in KINDS if getattr(row, kind)),
        evidence=json.decode(row.evidence, type=Evidence),
        closed_at=row.closed_at,
    )
