"""Applies the journal's entries to SQL, in order and exactly once.

Any node applies the oldest entries, and then removes them from Redis. One that meets a bug is set
aside and retried, so later entries overtake it. A deletion holds all the same, and so does an entry
that replaced it.
"""

import asyncio
import logging
from collections import ChainMap, defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from typing import TypeAlias, TypeVar

from msgspec import json
from sqlalchemy import Connection, bindparam, select

from dobleseis.errors import Refused
from dobleseis.identity import PlayerId
from dobleseis.infra.agreement.service import Agreement
from dobleseis.infra.batching import Batcher
from dobleseis.infra.journal.storage import (
    DELETED,
    FAILED_KEY,
    WAITING_KEY,
    Backlog,
    Entry,
    JournalStore,
    digest_of,
)
from dobleseis.infra.redis.store import RedisStore
from dobleseis.infra.sql.database import is_outage
from dobleseis.infra.sql.schema import applied, deleted_players, insert_new, players

log = logging.getLogger(__name__)

T = TypeVar("T")
Apply: TypeAlias = Callable[[Connection, Sequence[Entry]], None]

BATCH = 100
APPLY_EVERY_S = 3.0
"""A transaction costs as much as ten matches in it. A request that needs them does not wait."""
RETRY_EVERY_S = 60

_APPLIED = select(applied.c.nonce).where(applied.c.nonce.in_(bindparam("nonces", expanding=True)))
_DELETED = select(deleted_players.c.digest).where(
    deleted_players.c.digest.in_(bindparam("digests", expanding=True))
)


class Journal:
    def __init__(self, store: RedisStore, agreement: Agreement) -> None:
        self.database = agreement.database
        self.agreement = agreement
        self.entries = JournalStore(store)
        self.on_erase: list[Callable[[Connection, PlayerId], None]] = []
        """Each does for a deleted player what `player_key` cannot, in the journal's order."""
        self.backlog = Backlog(0, 0)
        self._appliers: dict[str, list[Apply]] = defaultdict(list, {DELETED: [self._erase]})
        self._unmarked: set[str] = set()
        self._drains = Batcher(self._drain_for)
        self._retried = 0
        """How many of the failed entries, from the oldest, the next retry passes over."""

    def on(self, kind: str, apply: Apply, once: bool = True, first: bool = False) -> None:
        """Has `apply` called once for every entry of a kind, several consecutive ones at a time.

        It runs on a thread, in the transaction that marks them as applied, and may only use SQL.
        Without `once` an entry leaves no such mark, and may be applied again.
        With `first`, it sees SQL before the earlier features have applied those entries.
        """
        if not once:
            self._unmarked.add(kind)
        appliers = self._appliers[kind]
        appliers.insert(0 if first else len(appliers), apply)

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
        await self.agreement.close()
        self.database.close()

    async def drain(self) -> None:
        """Returns once every entry appended so far has been applied."""
        await self._drains.add(None)

    async def catch_up(self, player: PlayerId | None = None) -> None:
        """`drain` for a request, which cannot wait long. With a player, only if they need it."""
        if player and self.agreement.database_id and not await self.entries.names(player):
            return
        async with self.database.patience("it is slow, or far behind the journal"):
            await self.drain()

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

    async def retry_failed(self) -> None:
        """Stops after a batch that fails whole, and goes on from there the next time."""
        await self.entries.requeue()
        while entries := await self._read(FAILED_KEY, self._retried):
            await self.agreement.confirm()
            failed = await self._move(entries)
            self._retried += len(failed)
            if len(failed) == BATCH:
                return
        self._retried = 0

    async def _drain_for(self, waiters: Sequence[None]) -> Sequence[None]:
        await self.agreement.confirm()
        while entries := await self._read(WAITING_KEY):
            await self._move(entries)
            if len(entries) < BATCH:
                break
        return waiters

    async def _read(self, key: str, skip: int = 0) -> list[Entry]:
        entries, self.backlog = await self.entries.read(BATCH, key, skip)
        return entries

    async def _move(self, entries: Sequence[Entry]) -> list[Entry]:
        """Applies entries and removes them from Redis. Returns those that are set aside instead."""
        assert self.agreement.database_id
        errors = await self.agreement.write(partial(self._apply, entries=entries))
        if failed := [entry for entry in entries if entry.key in errors]:
            message = "journal entry %s is set aside, with %d others, and retried every minute"
            log.error(message, failed[0].key, len(failed) - 1, exc_info=errors[failed[0].key])
        await self.entries.remove(self.agreement.database_id, entries, failed)
        return failed

    def _apply(self, connection: Connection, entries: Sequence[Entry]) -> dict[str, Exception]:
        """Applies those that are new. Any that fails is left out, and returned by its key."""
        done = set(connection.scalars(_APPLIED, {"nonces": [entry.nonce for entry in entries]}))
        new = [entry for entry in entries if entry.nonce not in done]
        try:
            with connection.begin_nested():
                self._apply_in_order(connection, new)
        except Exception as error:
            if is_outage(error):
                raise
            if len(new) == 1:
                return {new[0].key: error}
            return dict(ChainMap(*(self._apply(connection, [entry]) for entry in new)))
        return {}

    def _apply_in_order(self, connection: Connection, entries: Sequence[Entry]) -> None:
        for kind, group in groupby(entries, key=lambda entry: entry.kind):
            if not self._appliers.get(kind):
                raise LookupError(f"nothing applies entries of the kind {kind}")
            run = _note_players(connection, list(group))
            for apply in self._appliers[kind]:
                apply(connection, run)
            if kind not in self._unmarked:
                nonces = [nonce for entry in run for nonce in (entry.nonce, *entry.replaces)]
                insert_new(connection, applied, [{"nonce": nonce} for nonce in nonces])

    def _erase(self, connection: Connection, entries: Sequence[Entry]) -> None:
        for digest in (json.decode(entry.data) for entry in entries):
            insert_new(connection, deleted_players, [{"digest": digest}])
            known = players.c.digest == digest
            if player := connection.scalar(select(players.c.player).where(known)):
                for erase in self.on_erase:
                    erase(connection, player)
                connection.execute(players.delete().where(known))


def _note_players(connection: Connection, entries: Sequence[Entry]) -> list[Entry]:
    """Adds those who are named to `players`. Returns the entries without anyone deleted."""
    named = {digest_of(player): player for entry in entries for player in entry.names}
    digests = connection.scalars(_DELETED, {"digests": list(named)})
    deleted = {named.pop(digest) for digest in digests}
    insert_new(connection, players, [{"digest": d, "player": p} for d, p in named.items()])
    return [entry.without(deleted) for entry in entries] if deleted else list(entries)
