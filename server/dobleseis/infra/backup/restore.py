"""Loads a backup beside what is there, then puts it in its place in one step.

restoring:{attempt}:{key}   a key of the backup; what a killed attempt leaves behind expires
restoring:{attempt}         hash of those keys, each with the milliseconds it may live
"""

import math
import re
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from itertools import chain, islice
from typing import IO, TypeAlias

from redis import exceptions
from sqlalchemy import Connection, select
from sqlalchemy.exc import StatementError

from dobleseis.infra.backup import file as backup_file
from dobleseis.infra.backup.file import BYTES, BackupError, SavedKey
from dobleseis.infra.ids import new_id
from dobleseis.infra.journal.storage import DATABASE_KEY
from dobleseis.infra.redis.bulk import BATCH, own_connection, scan
from dobleseis.infra.redis.heartbeat import nodes_running
from dobleseis.infra.redis.store import Argument, RedisStore, Unavailable, script
from dobleseis.infra.sql.database import Database, is_outage
from dobleseis.infra.sql.dump import Rows, load
from dobleseis.infra.sql.migrate import REVISIONS, migrate, revision_of, start_afresh, stored_tables
from dobleseis.infra.sql.schema import applied, site

STAGING = "restoring:"
STAGED_TTL_S = 86_400
MOST_ITEMS_A_COMMAND = 1000

_ADD = {"string": "SET", "list": "RPUSH", "set": "SADD", "hash": "HSET", "zset": "ZADD"}
# All that a store holds when nodes have run on it but nobody has come.
_BOOKKEEPING = re.compile(rb"format|site|agreement|pulse|leases|changed|restoring:.*", re.DOTALL)

Command: TypeAlias = tuple[Argument, ...]


def keys_in(file: IO[bytes]) -> int:
    """Reads the whole backup, so a damaged one raises `BackupError`."""
    return sum({entry.key: entry.type != "none" for entry in _keys(file)}.values())


async def restore(
    store: RedisStore, file: IO[bytes], count: int, replace: bool, database: Database | None = None
) -> None:
    """`count` is what `keys_in` gave for this file.

    SQL commits straight after Redis's swap. Both get a new database id, so that if the command
    dies between the two, nodes refuse the mismatch until it is run again.
    """
    await _check_target(store, replace)
    revision, owner = backup_file.header_of(file).database_revision, new_id()
    if database is None and revision:
        raise BackupError("the backup has a database's rows; give a --database-url to hold them")
    with ExitStack() as stack:
        if database:
            database.make_file()
            sql = stack.enter_context(database.transaction(write=True, idle_s=0))
            _load_rows(sql, file, revision, owner, replace)
        claim = [SavedKey(key=DATABASE_KEY, type="string", items=[owner])] if revision else []
        await _load_keys(store, chain(_keys(file), claim), count + len(claim), replace)


def _keys(file: IO[bytes]) -> Iterator[SavedKey]:
    return (line for line in backup_file.read(file) if isinstance(line, SavedKey))


def _load_rows(
    sql: Connection, file: IO[bytes], revision: str | None, owner: str, replace: bool
) -> None:
    if not replace and revision_of(sql) and sql.scalar(select(applied).limit(1)):
        raise BackupError("the database is not empty; --replace discards what it holds")
    start_afresh(sql, revision or REVISIONS[-1])
    tables = stored_tables(sql)
    try:
        for line in backup_file.read(file) if revision else ():
            # Earlier releases saved other programs' tables too.
            if isinstance(line, Rows) and line.table in tables.tables:
                load(sql, tables, line)
    except (KeyError, ValueError, StatementError) as error:
        if is_outage(error):
            raise
        raise BackupError("the backup is damaged: its rows do not fit its tables") from None
    migrate(sql)
    sql.execute(site.update().values(database=owner, place=0))


async def _load_keys(
    store: RedisStore, entries: Iterator[SavedKey], count: int, replace: bool
) -> None:
    index = f"{STAGING}{secrets.token_hex(8)}"
    try:
        while batch := list(islice(entries, BATCH)):
            # A transaction, so that no staged key is ever without its time limit.
            pipeline = store.redis.pipeline(transaction=True)
            for command in (command for entry in batch for command in _staging(index, entry)):
                pipeline.execute_command(*command)
            pipeline.expire(index, STAGED_TTL_S)
            await store.guarded(pipeline.execute())
        await _check_target(store, replace)
    except BaseException as error:
        with suppress(Unavailable):
            await _discard(store, index)
        if isinstance(error.__cause__, exceptions.OutOfMemoryError):
            raise BackupError("Redis has too little memory for its data and the backup") from None
        if isinstance(error, exceptions.ResponseError):
            raise BackupError(f"Redis refused the backup's contents: {error}") from None
        raise
    await _swap_in(store, index, count)


async def _check_target(store: RedisStore, replace: bool) -> None:
    if await nodes_running(store):
        raise BackupError(
            "a node is running on this store; stop every node first"
            " (one that was killed counts for a few seconds more)"
        )
    if replace:
        return
    async for keys in scan(store):
        if not all(_BOOKKEEPING.fullmatch(key) for key in keys):
            raise BackupError("the store is not empty; --replace discards what it holds")


def _staging(index: str, entry: SavedKey) -> Iterator[Command]:
    key = entry.key.encode(BYTES)
    staged = f"{index}:".encode() + key
    yield "DEL", staged
    if entry.type == "none":
        yield "HDEL", index, key
        return
    items = [item.encode(BYTES) for item in entry.items]
    if entry.type == "zset":
        items[::2], items[1::2] = items[1::2], items[::2]
    for start in range(0, len(items), MOST_ITEMS_A_COMMAND):
        yield _ADD[entry.type], staged, *items[start : start + MOST_ITEMS_A_COMMAND]
    for parts in entry.entries:
        yield "XADD", staged, *(part.encode(BYTES) for part in parts)
    if entry.type == "stream" and not entry.entries:
        yield "XADD", staged, "MAXLEN", 0, "0-1", "", ""
    yield "EXPIRE", staged, STAGED_TTL_S
    yield "HSET", index, key, entry.ttl_ms or 0


async def _discard(store: RedisStore, index: str) -> None:
    async for keys in scan(store, f"{index}*"):
        await store.call("UNLINK", *keys)


async def _swap_in(store: RedisStore, index: str, count: int) -> None:
    source = script("infra/redis/swap_in")[0]
    async with own_connection(store) as connection:
        command = ("EVAL", source, 0, index, count)
        await store.guarded(connection.send_command(*command))
        # For a million keys it takes longer than the usual wait for a reply.
        done = await store.guarded(connection.read_response(timeout=math.inf))
    if not done:
        await _discard(store, index)
        raise BackupError("keys vanished from Redis during the restore; is it evicting?")
