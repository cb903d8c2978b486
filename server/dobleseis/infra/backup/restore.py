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
from typing import IO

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
from dobleseis.infra.sql.dump import load, loading
from dobleseis.infra.sql.migrate import REVISIONS, migrate, revision_of, start_afresh, stored_tables
from dobleseis.infra.sql.schema import applied, site

STAGING = "restoring:"
STAGED_TTL_S = 86_400

# All that a store holds when nodes have run on it but nobody has come.
_BOOKKEEPING = re.compile(
    rb"format|site|agreement|pulse|leases|changed|backup:last|push:keys|restoring:.*", re.DOTALL
)


def keys_in(file: IO[bytes]) -> int:
    """Reads the whole backup, so a damaged one raises `BackupError`."""
    return sum({entry.key: entry.type != "none" for entry in backup_file.read(file)}.values())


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
        keys = chain(backup_file.read_known_keys(file), claim)
        await _load_keys(store, keys, count + len(claim), replace)


def _load_rows(
    sql: Connection, file: IO[bytes], revision: str | None, owner: str, replace: bool
) -> None:
    if not replace and revision_of(sql) and sql.scalar(select(applied).limit(1)):
        raise BackupError("the database is not empty; --replace discards what it holds")
    start_afresh(sql, revision or REVISIONS[-1])
    tables = stored_tables(sql)
    try:
        with loading(sql, tables):
            for rows in backup_file.read_rows(file) if revision else ():
                # Earlier releases saved other programs' tables too.
                if rows.table in tables.tables:
                    load(sql, tables, rows)
    except (LookupError, ValueError, OverflowError, StatementError) as error:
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
            arguments = chain.from_iterable(map(_staging, batch))
            await store.run("infra/redis/stage_keys", index, STAGED_TTL_S, *arguments)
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


def _staging(entry: SavedKey) -> list[Argument]:
    items: list[Argument] = [item.encode(BYTES) for item in entry.items]
    if entry.type == "zset":
        items[::2], items[1::2] = items[1::2], items[::2]
    for parts in entry.entries:
        items += [len(parts), *(part.encode(BYTES) for part in parts)]
    return [entry.key.encode(BYTES), entry.type, entry.ttl_ms or 0, len(items), *items]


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
