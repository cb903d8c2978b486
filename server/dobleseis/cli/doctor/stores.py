"""Redis and the database, and what they record of nodes and backups."""

from collections.abc import AsyncIterator
from contextlib import closing

from dobleseis.cli.doctor.findings import Finding
from dobleseis.cli.doctor.push import check_push
from dobleseis.features.site.capacity import WARN_AT
from dobleseis.infra.agreement.sides import Trouble, both_sides, trouble_between
from dobleseis.infra.journal.storage import JournalStore
from dobleseis.infra.last_backup import seconds_since_backup
from dobleseis.infra.redis.embedded.directory import DataDirectory
from dobleseis.infra.redis.fitness import evicts, risks
from dobleseis.infra.redis.format import UnknownFormat, check_format
from dobleseis.infra.redis.heartbeat import nodes_running
from dobleseis.infra.redis.memory import memory_use
from dobleseis.infra.redis.opening import opened
from dobleseis.infra.redis.store import RedisStore, Unavailable
from dobleseis.infra.setup_error import SetupError
from dobleseis.infra.sql.database import DatabaseUnavailable
from dobleseis.infra.sql.urls import database_for
from dobleseis.settings import Settings

OLDEST_BACKUP_H = 48
LONG_BACKLOG = 1_000
_SAME_SETTINGS = "give this command the same --data-dir, --redis-url and --database-url as serve"
_SEE_THE_LOG = "the node's log says why (journalctl -u dobleseis)"


async def check_stores(settings: Settings) -> list[Finding]:
    directory, found = DataDirectory(settings.data_dir), []
    if not (settings.redis_url or directory.exists()):
        text = f"there is no data directory at {directory.path}"
        return [Finding("FAIL", "redis", text, _SAME_SETTINGS)]
    try:
        async with opened(settings, "command", replicated=False) as store:
            await check_format(store)
            found += [each async for each in _redis(store, settings)]
            found += [await _database(store, settings), await _nodes(store), await _backup(store)]
            found += [each async for each in check_push(store, settings)]
    except (SetupError, UnknownFormat, Unavailable) as error:
        text = str(error.__cause__ if isinstance(error, Unavailable) else error)
        found.append(Finding("FAIL", "redis", text, "mend that first: most checks need Redis"))
    return found


async def _redis(store: RedisStore, settings: Settings) -> AsyncIterator[Finding]:
    used, limit = await memory_use(store) or (0, None)
    text = f"it uses {used / 1e6:,.0f} of {limit / 1e6:,.0f} MB" if limit else "it answers"
    if limit and used >= WARN_AT["redis"] * limit:
        advice = "give it more memory, or raise its maxmemory: play stops when it is full"
        yield Finding("FAIL" if used >= limit else "warn", "redis", text, advice)
    else:
        yield Finding("ok", "redis", text)
    if await evicts(store):
        yield Finding("FAIL", "redis", *Trouble.REDIS_EVICTS.value.split("; "))
    for risk in await risks(store):
        text, advice = risk.split(": ")
        yield Finding(
            "warn", "redis", text, advice if settings.redis_url else "unset DOBLESEIS_FSYNC"
        )


async def _database(store: RedisStore, settings: Settings) -> Finding:
    try:
        with closing(database_for(settings)) as database:
            if trouble := trouble_between(*await both_sides(store, database)):
                return Finding(
                    "FAIL", "database", *trouble.explain(database, settings).split("; ", 1)
                )
    except (SetupError, DatabaseUnavailable) as error:
        text = str(error.cause if isinstance(error, DatabaseUnavailable) else error)
        return Finding("FAIL", "database", text, f"start or mend it, or {_SAME_SETTINGS}")
    _, backlog = await JournalStore(store).read(1)
    if backlog.failed:
        text = f"a bug keeps {backlog.failed:,} changes out of it"
        return Finding("FAIL", "database", text, f"{_SEE_THE_LOG}; they are retried every minute")
    if backlog.waiting >= LONG_BACKLOG:
        return Finding(
            "warn", "database", f"it is {backlog.waiting:,} changes behind", _SEE_THE_LOG
        )
    return Finding("ok", "database", f"{database.name} agrees with Redis")


async def _nodes(store: RedisStore) -> Finding:
    if count := await nodes_running(store):
        return Finding("ok", "nodes", f"{count} running")
    return Finding("FAIL", "nodes", "none is running", f"start one; if it stops, {_SEE_THE_LOG}")


async def _backup(store: RedisStore) -> Finding:
    seconds = await seconds_since_backup(store)
    if seconds is None:
        advice = "run `dobleseis backup FOLDER --keep 14` every day"
        return Finding("warn", "backup", "none is on record", advice)
    text = f"the last was {seconds / 3600:,.1f} hours ago"
    if seconds > OLDEST_BACKUP_H * 3600:
        advice = "take one now, and see why the daily one fails (journalctl -u dobleseis-backup)"
        return Finding("FAIL", "backup", text, advice)
    return Finding("ok", "backup", text)
