"""Applies the journal's entries to SQL, in order and exactly once.

With a shared database, any node applies the oldest entries and then removes them from Redis. With
none, nothing is removed, and each node applies the whole journal to a copy of its own.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby
from typing import Any, TypeAlias

from msgspec import json
from sqlalchemy import Connection, bindparam, select

from dobleseis.errors import Refused
from dobleseis.identity import PlayerId
from dobleseis.infra.batching import Batcher
from dobleseis.infra.ids import new_id
from dobleseis.infra.journal.storage import DELETED, Entry, JournalStore, digest_of
from dobleseis.infra.redis.store import RedisStore
from dobleseis.infra.setup_error import SetupError
from dobleseis.infra.sql.database import PATIENCE_S, Database, DatabaseUnavailable, is_outage
from dobleseis.infra.sql.migrate import migrate, start_afresh
from dobleseis.infra.sql.schema import applied, players, site, upsert

log = logging.getLogger(__name__)

Apply: TypeAlias = Callable[[Connection, Sequence[Entry]], None]

BATCH = 100
APPLY_EVERY_S = 3.0
"""A transaction costs as much as ten matches in it. A request that needs them does not wait."""
OPENING_ATTEMPTS = 20

_APPLIED = select(applied.c.nonce).where(applied.c.nonce.in_(bindparam("nonces", expanding=True)))
_ELSEWHERE = (
    "this Redis's finished matches are in another database than {name}; give that one's"
    " --database-url, or run an interrupted `dobleseis restore` again"
)
_ANOTHER_SITE = (
    "the database {name} belongs to another Redis; give an empty database, or restore a backup"
)


class Journal:
    def __init__(self, store: RedisStore, database: Database) -> None:
        self.database = database
        self.entries = JournalStore(store)
        self.on_erase: list[Callable[[Connection, PlayerId], None]] = []
        """Each removes a deleted player from some tables, in the journal's order."""
        self.length = 0
        self._appliers: dict[str, list[Apply]] = defaultdict(list, {DELETED: [self._erase]})
        self._site = ""
        self._database_id: str | None = None
        self._drains = Batcher(self._drain_for)

    def on(self, kind: str, apply: Apply) -> None:
        """Has `apply` called once for every entry of a kind, several consecutive ones at a time.

        It runs on a thread, in the transaction that marks them as applied, and may only use SQL.
        """
        self._appliers[kind].append(apply)

    async def open(self) -> None:
        """Raises `SetupError`. A database that this Redis has used before may be down for now."""
        self._site, owner = await self.entries.identify()
        for attempts_left in reversed(range(OPENING_ATTEMPTS)):
            try:
                await self._connect(owner)
            except DatabaseUnavailable as error:
                if owner and self.database.shared:
                    break
                # Another node may be making the tables.
                if not (error.locked and attempts_left):
                    name = self.database.name
                    raise SetupError(f"cannot use the database {name}: {error.cause}") from None
                await asyncio.sleep(0.1)
            else:
                break
        await self.entries.requeue()
        if not self.database.shared:
            log.warning(
                "with no --database-url, every finished match stays in Redis's memory for good"
            )

    async def run(self) -> None:
        while True:
            await asyncio.sleep(APPLY_EVERY_S)
            try:
                await self.drain()
            except Refused:
                pass  # Redis or the database is away, which has been logged.
            except Exception:
                log.exception("applying the journal failed")

    async def close(self) -> None:
        await self._drains.close()
        self.database.close()

    async def drain(self) -> None:
        """Returns once every entry appended so far has been applied."""
        await self._drains.add(None)

    async def catch_up(self, player: PlayerId | None = None) -> None:
        """`drain` for a request, which cannot wait long. With a player, only if they need it."""
        if player and self._database_id and not await self.entries.names(player):
            return
        try:
            async with asyncio.timeout(PATIENCE_S):
                await self.drain()
        except TimeoutError:
            raise self.database.failed("it is slow, or far behind the journal") from None

    async def erase(self, player: PlayerId) -> None:
        """Erases a deleted player from Redis's entries. SQL follows now, or when it is back."""
        await self.entries.erase(player)
        with suppress(DatabaseUnavailable, TimeoutError):
            async with asyncio.timeout(PATIENCE_S):
                await self.drain()

    async def is_same_site(self) -> bool:
        """False if Redis has been emptied or replaced since this node started."""
        return (await self.entries.identify())[0] == self._site

    async def _connect(self, owner: str | None) -> None:
        def connect(connection: Connection) -> str:
            migrate(connection)
            row = connection.execute(select(site)).first()
            if owner and not (row and row.database == owner):
                raise SetupError(_ELSEWHERE.format(name=self.database.name))
            if row and row.site == self._site:
                return str(row.database)
            if row and self.database.shared and connection.scalar(select(applied).limit(1)):
                raise SetupError(_ANOTHER_SITE.format(name=self.database.name))
            return self._begin_again(connection, wipe=row is not None)

        self._database_id = await self.database.write(connect)

    def _begin_again(self, connection: Connection, wipe: bool) -> str:
        if wipe:
            start_afresh(connection)
        database_id = new_id()
        connection.execute(
            site.insert().values(site=self._site, database=database_id, place=0, nonce="")
        )
        return database_id

    async def _drain_for(self, waiters: Sequence[None]) -> Sequence[None]:
        try:
            if self._database_id is None or not self.database.available:
                await self._connect((await self.entries.identify())[1])
            while await (self._move_some() if self.database.shared else self._copy_some()):
                pass
        except SetupError as error:
            raise self.database.failed(str(error)) from None
        return waiters

    async def _read(self, place: int) -> list[Entry]:
        entries, self.length, owner = await self.entries.read(place, BATCH)
        if owner not in (None, self._database_id):
            raise SetupError(_ELSEWHERE.format(name=self.database.name))
        return entries

    async def _move_some(self) -> bool:
        """Returns whether more entries may be waiting."""
        assert self._database_id
        if entries := await self._read(0):
            failed = await self.database.write(partial(self._apply, entries=entries))
            await self.entries.remove(self._database_id, entries, failed)
        return len(entries) == BATCH

    async def _copy_some(self) -> bool:
        """Returns whether more entries may be waiting. Nodes on one machine share a copy."""

        def position(connection: Connection) -> Any:
            return connection.execute(select(site.c.place, site.c.nonce)).one()

        last = await self.database.read(position)
        entries = await self._read(last.place)
        if last.place and entries and entries[0].nonce == last.nonce and len(entries) == 1:
            return False

        def copy(connection: Connection) -> None:
            if position(connection) != last:
                return
            if last.place and not (entries and entries[0].nonce == last.nonce):
                log.warning("Redis has lost entries that this node's copy has; rebuilding it")
                self._begin_again(connection, wipe=True)
            else:
                self._apply(connection, entries)
                newest = entries[-1]
                connection.execute(site.update().values(place=newest.place, nonce=newest.nonce))

        if not (entries or last.place):
            return False
        await self.database.write(copy)
        return True

    def _apply(self, connection: Connection, entries: Sequence[Entry]) -> list[Entry]:
        """Applies those that are new. Returns any that could not be, and has left them out."""
        done = set(connection.scalars(_APPLIED, {"nonces": [entry.nonce for entry in entries]}))
        new = [entry for entry in entries if entry.nonce not in done]
        try:
            with connection.begin_nested():
                self._apply_in_order(connection, new)
        except Exception as error:
            if is_outage(error):
                raise
            if len(new) > 1:
                return [failed for entry in new for failed in self._apply(connection, [entry])]
            log.exception("journal entry %s is set aside until a node starts", new[0].key)
            return new
        return []

    def _apply_in_order(self, connection: Connection, entries: Sequence[Entry]) -> None:
        for kind, group in groupby(entries, key=lambda entry: entry.kind):
            run = list(group)
            named = {player for entry in run for player in entry.names}
            upsert(connection, players, [{"digest": digest_of(p), "player": p} for p in named])
            if not self._appliers.get(kind):
                raise LookupError(f"nothing applies entries of the kind {kind}")
            for apply in self._appliers[kind]:
                apply(connection, run)
            connection.execute(applied.insert(), [{"nonce": entry.nonce} for entry in run])

    def _erase(self, connection: Connection, entries: Sequence[Entry]) -> None:
        for entry in entries:
            known = players.c.digest == json.decode(entry.data)
            if player := connection.scalar(select(players.c.player).where(known)):
                for erase in self.on_erase:
                    erase(connection, player)
                connection.execute(players.delete().where(known))
