"""Copies a store as it was at one instant, while nodes go on writing to it.

Redis reports each key that changes during the copy, and those are copied again until none has.
On a busy store that takes a short pause of all writes, as long as the last few keys need.
"""

from collections.abc import Iterable
from contextlib import ExitStack, closing, suppress
from itertools import islice
from typing import IO, Any, TypeAlias, get_args

from redis import exceptions
from sqlalchemy import Connection

from dobleseis.infra.agreement.sides import (
    AGREEMENT_KEY,
    Disagreement,
    SqlSide,
    redis_side,
    sql_side,
    trouble_between,
)
from dobleseis.infra.backup.file import BYTES, BackupError, Kind, SavedKey, Writer, writing
from dobleseis.infra.backup.restore import STAGING
from dobleseis.infra.ids import new_id
from dobleseis.infra.journal.storage import DATABASE_KEY, HOLDS_KEY, JournalStore
from dobleseis.infra.last_backup import LAST_BACKUP_KEY
from dobleseis.infra.redis.bulk import BATCH, scan
from dobleseis.infra.redis.format import FORMAT_KEY, STORE_FORMAT
from dobleseis.infra.redis.store import RedisStore, Unavailable
from dobleseis.infra.sql.database import Database, DatabaseMissing
from dobleseis.infra.sql.dump import dump
from dobleseis.infra.sql.migrate import revision_of

# Redis lifts it by itself if we die, and sooner than a node gives up on a reply.
PAUSE_MS = 1000
FREE_ROUNDS = 3
PAUSED_ROUNDS = 5
_NOT_TRACKING = -1
_KINDS = get_args(Kind)
_GIVES_AWAY_ADDRESSES = ("addresses:salt", "allowance:", "opened:")
"""There are so few IPv4 addresses that a hash hides one only while its salt is secret."""
_CACHED_PICTURES = "picture:"
_LEFT_OUT = tuple(
    key.encode()
    for key in (
        STAGING,
        HOLDS_KEY,
        DATABASE_KEY,
        AGREEMENT_KEY,
        LAST_BACKUP_KEY,
        _CACHED_PICTURES,
        *_GIVES_AWAY_ADDRESSES,
    )
)

Found: TypeAlias = dict[bytes, list[Any]]
"""Each key's reply from lua/read_keys.lua."""


async def back_up(store: RedisStore, file: IO[bytes], database: Database | None = None) -> None:
    """SQL's snapshot is taken first, and no entry leaves the journal until Redis is copied too.

    So whatever the snapshot lacks is in the copy of the journal, and is applied after a restore.
    Raises `Disagreement` rather than save two stores that do not belong together.
    """
    journal, hold = JournalStore(store), new_id()

    async def keep_holding() -> None:
        if not await journal.hold(hold):
            raise BackupError("the backup stood still for too long; run it again")

    try:
        await journal.hold(hold)
        store_format = int(await store.call("GET", FORMAT_KEY) or STORE_FORMAT)
        with ExitStack() as stack:
            sql = await _snapshot(store, database, stack)
            revision = revision_of(sql) if sql else None
            writer = stack.enter_context(writing(file, store_format, revision))
            with closing(_Changes(store)) as changes:
                await changes.start()
                async for keys in scan(store):
                    _write(writer, await _read(store, keys))
                    await keep_holding()
                    await changes.collect()
                _write(writer, await _catch_up(store, changes))
            await keep_holding()
            await journal.requeue(hold)
            for rows in dump(sql) if sql else ():
                writer.write(rows)
    except exceptions.ResponseError as error:
        raise BackupError(f"Redis refused a command that a backup needs: {error}") from None
    finally:
        with suppress(Unavailable, exceptions.ResponseError):
            await journal.requeue(hold)


async def _snapshot(
    store: RedisStore, database: Database | None, stack: ExitStack
) -> Connection | None:
    """None if Redis has everything, as it does until a database has taken any of its journal."""
    before, connection = await redis_side(store), None
    with suppress(DatabaseMissing):
        if database:
            connection = stack.enter_context(database.transaction(write=False))
    sql = sql_side(connection) if connection else SqlSide()
    if trouble := trouble_between(before, sql, await redis_side(store)):
        raise Disagreement(trouble)
    return connection if before.history_in else None


class _Changes:
    """Hears of changed keys as RESP3 pushes, since a full Redis 8 refuses SUBSCRIBE."""

    def __init__(self, store: RedisStore) -> None:
        self._store = store
        self._connection = store.dedicated_connection(self._hear)
        self._keys: set[bytes] = set()
        self._emptied = False

    async def start(self) -> None:
        await self._ask("HELLO", 3)
        await self._ask("CLIENT", "TRACKING", "ON", "BCAST")

    def close(self) -> None:
        self._connection.close()

    async def collect(self) -> None:
        """Hears of every write made before the latest read: the reply comes after them all."""
        # A connection that has been made again is not tracking.
        if await self._ask("CLIENT", "GETREDIR") == _NOT_TRACKING or self._emptied:
            raise BackupError("Redis was emptied or replaced during the backup; run it again")

    async def take(self) -> set[bytes]:
        await self.collect()
        keys, self._keys = self._keys, set()
        return keys

    def _hear(self, push: list[Any]) -> None:
        if push[0] == b"invalidate":
            self._emptied |= push[1] is None
            self._keys.update(push[1] or ())

    async def _ask(self, *command: str | int) -> Any:
        return await self._store.guarded(self._connection.call(command))


async def _catch_up(store: RedisStore, changes: _Changes) -> Found:
    """Nothing is encoded until the end: the quicker a round, the less changes during it."""
    found: Found = {}
    for _ in range(FREE_ROUNDS):
        if not (keys := await changes.take()):
            return found
        found |= await _read(store, keys)
    for _ in range(PAUSED_ROUNDS):
        try:
            await store.call("CLIENT", "PAUSE", PAUSE_MS, "WRITE")
            found |= await _read(store, await changes.take())
            keys = await changes.take()
        finally:
            with suppress(exceptions.ResponseError):
                await store.call("CLIENT", "UNPAUSE")
        if not keys:
            return found
        found |= await _read(store, keys)
    raise BackupError("the store changes faster than it can be copied; try at a quieter time")


async def _read(store: RedisStore, keys: Iterable[bytes]) -> Found:
    found: Found = {}
    left = (key for key in keys if not key.startswith(_LEFT_OUT))
    while batch := list(islice(left, BATCH)):
        found.update(zip(batch, await store.run("infra/redis/read_keys", *batch), strict=True))
    return found


def _write(writer: Writer, found: Found) -> None:
    writer.write(*(_entry(key, *reply) for key, reply in found.items()))


def _entry(key: bytes, kind_name: bytes, ttl_ms: int, items: list[Any]) -> SavedKey:
    kind: Any = kind_name.decode()
    if kind not in _KINDS:
        raise BackupError(f"the key {key!r} is a {kind}, which Dobleseis does not write")
    is_stream = kind == "stream"
    return SavedKey(
        key=key.decode(BYTES),
        type=kind,
        ttl_ms=max(ttl_ms, 1) if ttl_ms >= 0 else None,
        items=[] if is_stream else _texts(items),
        entries=[_texts(entry) for entry in items] if is_stream else [],
    )


def _texts(items: list[bytes]) -> list[str]:
    return [item.decode(BYTES) for item in items]
