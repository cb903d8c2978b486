"""Reads and closes flags, gives a player their own part, and removes what is too old to keep."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import json
from sqlalchemy import ColumnElement, Connection, Row, func, select

from dobleseis.errors import Refused
from dobleseis.features.analysis.fairplay.bodies import CheckedPair
from dobleseis.features.analysis.fairplay.checker import count_waiting
from dobleseis.features.analysis.fairplay.entries import closed_entry, naming
from dobleseis.features.analysis.fairplay.evidence import Evidence
from dobleseis.features.analysis.fairplay.scores import KINDS, Knowledge
from dobleseis.features.analysis.fairplay.tables import flags, pairs
from dobleseis.identity import PlayerId
from dobleseis.infra.limits import FAIR_PLAY_KEPT_MS
from dobleseis.infra.node import Node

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


class FairPlayFlags:
    """No `viewer` finds a flag about themselves."""

    def __init__(self, node: Node) -> None:
        self._journal = node.journal
        self._clock = node.clock

    async def listed(
        self, viewer: PlayerId, player: PlayerId | None, skip: int, most: int
    ) -> tuple[list[StoredFlag], int]:
        """Some of the open flags or of all a player's, the newest first, and how many there are."""
        which = naming(flags, player) if player else flags.c.closed_at.is_(None)
        return await self._read(viewer, which, skip, most)

    async def open_flag(self, viewer: PlayerId, flag: str) -> StoredFlag:
        if flag.isascii() and flag.isalnum():
            for found in (await self._read(viewer, flags.c.flag == flag, 0, 1))[0]:
                if found.closed_at is not None:
                    raise Refused(
                        "wrong_state", "that flag is already closed", reason="already_closed"
                    )
                return found
        raise Refused("not_found", "there is no such flag")

    async def close(self, flag: str, at: int) -> None:
        await self._journal.entries.append(closed_entry(flag, at))

    async def matches_waiting(self) -> int:
        return await self._journal.database.read(count_waiting)

    async def export(self, player: PlayerId) -> dict[str, object]:
        """Scores and flags are left out: they would show a cheat how far they may go."""
        query = select(pairs).where(naming(pairs, player)).order_by(pairs.c.last_at.desc())
        await self._journal.catch_up(player)
        rows = await self._journal.database.read(lambda sql: sql.execute(query).all())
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
        self, viewer: PlayerId, which: ColumnElement[bool], skip: int, most: int
    ) -> tuple[list[StoredFlag], int]:
        visible = which, ~naming(flags, viewer)
        newest_first = select(flags).where(*visible).order_by(flags.c.at.desc(), flags.c.flag)

        def read(connection: Connection) -> tuple[Sequence[Row[Any]], int]:
            rows = connection.execute(newest_first.offset(skip).limit(most)).all()
            return rows, connection.scalar(select(func.count()).where(*visible)) or 0

        await self._journal.catch_up()
        rows, total = await self._journal.database.read(read)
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
