"""Applies the journal's entries to SQL, in order and exactly once.

Any node applies the oldest entries, and then removes them from Redis.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby
from typing import TypeAlias, TypeVar

from msgspec import json
from sqlalchemy import Connection, bindparam, select

from dobleseis.errors import Refused
from dobleseis.identity import PlayerId
from dobleseis.infra.agreement import Agreement
from dobleseis.infra.batching import Batcher
from dobleseis.infra.journal.storage import DELETED, Entry, JournalStore, digest_of
from dobleseis.infra.redis.store import RedisStore
from dobleseis.infra.sql.database import PATIENCE_S, Database, DatabaseUnavailable, is_outage
from dobleseis.infra.sql.schema import applied, players, upsert

log = logging.getLogger(__name__)

T = TypeVar("T")
Apply: TypeAlias = Callable[[Connection, Sequence[Entry]], None]

BATCH = 100
APPLY_EVERY_S = 3.0
"""A transaction costs as much as ten matches in it. A request that needs them does not wait."""

_APPLIED = select(applied.c.nonce).where(applied.c.nonce.in_(bindparam("nonces", expanding=True)))


class Journal:
    def __init__(self, store: RedisStore, database: Database) -> None:
        self.database = database
        self.agreement = Agreement(store, database)
        self.entries = JournalStore(store)
        self.on_erase: list[Callable[[Connection, PlayerId], None]] = []
        """Each removes a deleted player from some tables, in the journal's order."""
        self.length = 0
        self._appliers: dict[str, list[Apply]] = defaultdict(list, {DELETED: [self._erase]})
        self._drains = Batcher(self._drain_for)

    def on(self, kind: str, apply: Apply) -> None:
        """Has `apply` called once for every entry of a kind, several consecutive ones at a time.

        It runs on a thread, in the transaction that marks them as applied, and may only use SQL.
        """
        self._appliers[kind].append(apply)

    async def open(self) -> None:
        """Raises `SetupError`. A database that this Redis has used before may be down for now."""
        await self.agreement.open()
        await self.entries.requeue()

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
        if player and self.agreement.database_id and not await self.entries.names(player):
            return
        try:
            async with asyncio.timeout(PATIENCE_S):
                await self.drain()
        except TimeoutError:
            raise self.database.failed("it is slow, or far behind the journal") from None

    async def read(self, query: Callable[[Connection], T], player: PlayerId | None = None) -> T:
        """Runs `query` once SQL has the entries so far, or at least those that name `player`."""
        await self.catch_up(player)
        return await self.database.read(query)

    async def transact(self, change: Callable[[Connection], T]) -> T:
        """Runs a request's `change` after the entries so far, in a transaction of its own.

        No other writer runs meanwhile, on any node. Whatever `change` raises rolls it back.
        Raises `DatabaseUnavailable` within seconds, so nothing that play needs may use this.
        """
        await self.catch_up()
        return await self.database.transact(change)

    async def erase(self, player: PlayerId) -> None:
        """Erases a deleted player from Redis's entries. SQL follows now, or when it is back."""
        await self.entries.erase(player)
        with suppress(DatabaseUnavailable, TimeoutError):
            async with asyncio.timeout(PATIENCE_S):
                await self.drain()

    async def _drain_for(self, waiters: Sequence[None]) -> Sequence[None]:
        await self.agreement.confirm()
        while await self._move_some():
            pass
        return waiters

    async def _move_some(self) -> bool:
        """Returns whether more entries may be waiting."""
        assert self.agreement.database_id
        entries, self.length = await self.entries.read(BATCH)
        if entries:
            failed = await self.agreement.write(partial(self._apply, entries=entries))
            await self.entries.remove(self.agreement.database_id, entries, failed)
        return len(entries) == BATCH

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
