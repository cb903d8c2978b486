"""The journal in Redis.

journal                 the keys of the entries, in order
journal:last            the last entry's place in that order
journal:entry:{key}     hash: kind, nonce, data, blob, owner, replaces, and each name:{player}
journal:of:{player}     the keys of the entries that name a player
journal:failed          entries that a bug kept from being applied, in order; they are retried
journal:aside           entries that a backup still needs; they are queued again afterwards
journal:holds           backups in progress, by when each is given up
journal:database        the id of the database that has the entries which were removed
"""

import secrets
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import chain
from typing import NamedTuple

from msgspec import json

from dobleseis.identity import PlayerId
from dobleseis.infra.redis.store import RedisStore

WAITING_KEY = "journal"
FAILED_KEY = "journal:failed"
DATABASE_KEY = "journal:database"
HOLDS_KEY = "journal:holds"
HOLD_MS = 60_000
DELETED = "deleted"
"""The kind of entry that erases a player from SQL."""


@dataclass(frozen=True, slots=True)
class Entry:
    key: str
    kind: str
    nonce: str
    data: bytes
    """JSON, in which the id of a deleted player has become an empty string."""
    blob: bytes | None
    names: dict[PlayerId, str]
    replaces: Sequence[str] = ()
    """The nonces of earlier entries with its key, which must never be applied after it."""

    def without(self, deleted: Set[PlayerId]) -> "Entry":
        data = self.data
        for player in deleted & self.names.keys():
            data = data.replace(player.encode(), b"")
        names = {player: name for player, name in self.names.items() if player not in deleted}
        return replace(self, data=data, names=names)


class Backlog(NamedTuple):
    waiting: int
    failed: int


def new_entry(
    kind: str,
    data: object,
    names: Mapping[PlayerId, str],
    key: str | None = None,
    owner: PlayerId | None = None,
) -> dict[str, object]:
    """The argument of `journal_append` in lua/lib/append.lua, once encoded as JSON.

    `names` must have every player whose id is in `data`, and `data` must hold no player's name:
    that is what lets a deletion reach the entry. With a `key`, it can be read until it is applied,
    and it replaces any entry with that key which has not been. Deleting its `owner`, who is among
    the `names`, removes it whole.
    """
    nonce = secrets.token_hex(8)
    text = json.encode(data).decode()
    entry = {"key": key or nonce, "kind": kind, "nonce": nonce, "data": text, "names": names}
    return {**entry, "owner": owner or ""}


def deletion_entry(player: PlayerId) -> bytes:
    return json.encode(new_entry(DELETED, digest_of(player), {}))


def digest_of(player: PlayerId) -> str:
    return sha256(player.encode()).hexdigest()[:32]


class JournalStore:
    def __init__(self, store: RedisStore) -> None:
        self._store = store

    async def append(self, entry: Mapping[str, object], blob: bytes = b"") -> None:
        await self._store.run("infra/journal/append", json.encode(entry), blob)

    async def entry(self, key: str) -> Entry | None:
        """The entry with this key, or None once it is in SQL. So ask here first, and SQL second."""
        fields = await self._store.call("HGETALL", f"journal:entry:{key}")
        return _entry(key, fields) if fields else None

    async def names(self, player: PlayerId) -> bool:
        """Whether any entry names the player."""
        return bool(await self._store.ask("EXISTS", f"journal:of:{player}"))

    async def read(
        self, most: int, key: str = WAITING_KEY, skip: int = 0
    ) -> tuple[list[Entry], Backlog]:
        """Some entries of `WAITING_KEY` or `FAILED_KEY`, the oldest first."""
        rows, *counts = await self._store.run("infra/journal/read", key, skip, most)
        entries = [
            _entry(name.decode(), dict(zip(fields[::2], fields[1::2], strict=True)))
            for name, fields in rows
        ]
        return entries, Backlog(*counts)

    async def remove(
        self, database: str, entries: Sequence[Entry], failed: Sequence[Entry]
    ) -> None:
        """Removes entries that `database` has applied, and sets aside those that failed."""
        fates = ((entry.key, entry.nonce, str(int(entry in failed))) for entry in entries)
        await self._store.run("infra/journal/remove", database, *chain(*fates))

    async def requeue(self, ended_hold: str = "") -> None:
        await self._store.run("infra/journal/requeue", ended_hold)

    async def hold(self, name: str) -> bool:
        """Keeps applied entries in Redis for `HOLD_MS`. Returns whether that hold already stood."""
        return bool(await self._store.run("infra/journal/hold", name, HOLD_MS))

    async def erase(self, player: PlayerId) -> None:
        """Takes a player's name and id out of every entry, a few entries at a time."""
        while await self._store.run("infra/journal/erase", player):
            pass


def _entry(key: str, fields: Mapping[bytes, bytes]) -> Entry:
    names = {
        PlayerId(field[5:].decode()): name.decode()
        for field, name in fields.items()
        if field.startswith(b"name:")
    }
    # One that is damaged must still be read, so that it fails alone.
    kind, nonce, replaces = (fields.get(f, b"").decode() for f in (b"kind", b"nonce", b"replaces"))
    data, blob = fields.get(b"data", b""), fields.get(b"blob")
    return Entry(key, kind, nonce, data, blob, names, replaces.split())
