"""Halts a node while its Redis and its database disagree, and lets it go on once they agree.

A database that is only down is no disagreement: play goes on without it.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from sqlalchemy import Connection, case, exc, select

from dobleseis.errors import Refused
from dobleseis.infra.agreement.sides import (
    RECONCILED_KEY,
    RedisSide,
    SqlSide,
    Trouble,
    both_sides,
    redis_side,
    sql_side,
    trouble_between,
)
from dobleseis.infra.ids import new_id
from dobleseis.infra.redis.bulk import scan
from dobleseis.infra.redis.embedded.directory import DataDirectory
from dobleseis.infra.redis.fitness import evicts
from dobleseis.infra.redis.format import STORE_FORMAT, check_format, shut_out_old_nodes
from dobleseis.infra.redis.store import RedisStore
from dobleseis.infra.redis.urls import parse
from dobleseis.infra.setup_error import SetupError
from dobleseis.infra.sql.database import (
    Database,
    DatabaseUnavailable,
    DatabaseWithheld,
    is_outage,
)
from dobleseis.infra.sql.migrate import check_encoding, migrate
from dobleseis.infra.sql.schema import site
from dobleseis.infra.watched_path import WatchedPath
from dobleseis.settings import Settings

log = logging.getLogger(__name__)

T = TypeVar("T")

WATCH_EVERY_S = 0.25
TICK_EVERY_S = 3.0
LAST_TICK_WITHIN_S = 1.0
OPENING_ATTEMPTS = 20
CRASH_LOSS_MS = 5000
"""A running node rides out a Redis that comes back without its last tick, as a hosted one may."""
CHOSEN_LOSS_MS = 60_000
"""What Redis may lose, even before a start, where the operator has chosen speed over safety."""

_TICK = select(site.c.database, site.c.place)


class Agreement:
    def __init__(self, store: RedisStore, database: Database, settings: Settings) -> None:
        self.database = database
        self.database_id: str | None = None
        """None until this node has found its database in agreement with Redis."""
        self.on_reconciled: list[Callable[[], Awaitable[object]]] = []
        """Each mends what one store knows and the other has lost. It must be safe to repeat."""
        self._store = store
        self._settings = settings
        self._may_lose_ms = _chosen_loss_ms(settings)
        self._private_files: WatchedPath | None = None
        self._known: RedisSide | None = None
        """Redis as it last was while in order."""
        self._offered = self._confirmed = 0
        self._in_doubt = True
        """Whether the stores must be compared before the database is used again."""
        self._found: Trouble | None = None
        self._evicts = False
        self._comparing = asyncio.Lock()

    async def open(self) -> None:
        """Raises `SetupError`, before changing either store. A known database may be down."""
        is_current = await check_format(self._store) == STORE_FORMAT
        if await evicts(self._store):
            raise self._refusal(Trouble.REDIS_EVICTS)
        self._adopt(before := await redis_side(self._store))
        if not (is_current or before.history_in):
            await refuse_history_kept_in_redis(self._store, self._settings)
        if not self._settings.redis_url:
            self._private_files = WatchedPath(DataDirectory(self._settings.data_dir).redis_files)
        self.database.guard, self.database.on_missing = self._guard, self._doubt
        for attempts_left in reversed(range(OPENING_ATTEMPTS)):
            try:
                await self._open_database()
            except DatabaseUnavailable as error:
                if before.history_in and is_current:
                    return
                # Another node may be making the tables.
                if not (error.locked and attempts_left):
                    name = self.database.name
                    raise SetupError(f"cannot use the database {name}: {error.cause}") from None
                await asyncio.sleep(0.1)
            else:
                return

    async def run(self) -> None:
        """Three loops, so that a database which hangs keeps nobody from watching Redis."""
        await asyncio.gather(
            _repeat(WATCH_EVERY_S, self._watch_redis),
            _repeat(TICK_EVERY_S, self._watch_eviction),
            _repeat(TICK_EVERY_S, self._tick),
        )

    async def close(self) -> None:
        """A last tick, so that any copy of either store from before now is seen to be older."""
        if not self._in_doubt and self.database.available:
            with suppress(Refused, TimeoutError):
                async with asyncio.timeout(LAST_TICK_WITHIN_S):
                    await self._tick()
        if self._private_files:
            self._private_files.close()

    async def confirm(self) -> None:
        """Raises `DatabaseUnavailable` unless the database is known to agree with Redis."""
        async with self._comparing:
            if self._in_doubt:
                await self._compare()
        if self._in_doubt:
            raise DatabaseWithheld

    async def write(self, change: Callable[[Connection], T]) -> T:
        """`Database.write` with a tick, for a change of which Redis will drop its own copy."""
        database_id = self.database_id or ""
        tick = await self._store.run("infra/agreement/offer", database_id, self._offered)
        if tick is None:
            raise DatabaseWithheld
        self._offered = max(self._offered, tick)

        def change_and_tick(connection: Connection) -> T:
            later = case((site.c.place < tick, tick), else_=site.c.place)
            connection.execute(site.update().values(place=later))
            return change(connection)

        result = await self.database.write(change_and_tick)
        self._confirmed = max(self._confirmed, tick)
        await self._store.run("infra/agreement/confirm", database_id, tick)
        return result

    async def finish_reconciling(self) -> None:
        if await self._store.call("EXISTS", RECONCILED_KEY):
            for mend in self.on_reconciled:
                await mend()
            await self._store.call("DEL", RECONCILED_KEY)

    async def _open_database(self) -> None:
        if trouble := trouble_between(
            *await both_sides(self._store, self.database), self._may_lose_ms
        ):
            raise self._refusal(trouble)
        self.database.make_file()
        await self.database.inspect(check_encoding)
        await shut_out_old_nodes(self._store)
        site_id = (await self._store.run("infra/agreement/name", new_id())).decode()
        if not await self._join(site_id):
            raise self._refusal(Trouble.ANOTHER_DATABASE)

    async def _join(self, site_id: str) -> bool:
        """For stores with no trouble between them. False if other nodes use another database."""

        def prepare(connection: Connection) -> SqlSide:
            migrate(connection)
            if (found := sql_side(connection)).site == site_id or found.used:
                return found
            return write_site(connection, SqlSide(site_id, new_id()))

        sql = await self.database.write(prepare, guarded=False)
        assert sql.database
        if sql.site != site_id or not await self._store.run(
            "infra/agreement/join", sql.database, despite_halt=True
        ):
            return False
        self._adopt(await redis_side(self._store))
        self.database_id, self._confirmed = sql.database, sql.tick
        self._in_doubt, self._found = False, None
        self._halt_for(None)
        await self.write(lambda _: None)
        return True

    async def _compare(self) -> None:
        """Unlike a start, it takes no pair that has never met: one of them has been replaced."""
        try:
            before, sql, after = await both_sides(self._store, self.database)
            self._found = trouble_between(before, sql, after, self._may_lose_ms)
            if not (self._found or (sql.site and sql.site == after.site)):
                self._found = Trouble.DATABASE_LOST
            elif not (self._found or self._unfit(after) or await self._join(str(sql.site))):
                self._found = Trouble.ANOTHER_DATABASE
        except SetupError as error:
            raise self.database.failed(str(error)) from None
        if self._found:
            await self._watch_redis()

    async def _tick(self) -> None:
        with suppress(DatabaseWithheld):
            if not (self._in_doubt or self._store.halted):
                await self.write(lambda _: None)
                await self.database.settle_file()
        await self.confirm()

    def _guard(self, connection: Connection, write: bool) -> None:
        """Runs at the start of each transaction, on its thread."""
        if self._in_doubt or self._store.halted:
            raise DatabaseWithheld
        if write:
            least = self._confirmed
            try:
                row = connection.execute(_TICK).first()
            except exc.DBAPIError as error:
                if is_outage(error):
                    raise
                row = None
            if not (row and row.database == self.database_id and row.place >= least):
                self._doubt()
                raise DatabaseWithheld

    def _doubt(self) -> None:
        self._in_doubt = True

    async def _watch_redis(self) -> None:
        known, offered = self._known, self._offered
        now = await redis_side(self._store)
        if known is None or known is not self._known:
            return
        changed = None
        if now.site != known.site:
            changed = Trouble.ANOTHER_SITE if now.site else Trouble.REDIS_EMPTIED
        elif offered - now.offered > max(self._may_lose_ms, CRASH_LOSS_MS):
            changed = Trouble.REDIS_OLDER
        elif now.database != known.database:
            changed = Trouble.ANOTHER_DATABASE
        self._in_doubt |= bool(changed)
        self._halt_for(changed or self._unfit(now) or self._found)
        if self._store.halted:
            return
        if now.offered < offered:
            log.warning("Redis has come back without its latest writes")
            self._offered = await self._store.run("infra/agreement/offer", now.database or "", 0)
        else:
            self._offered = max(self._offered, now.offered)
        self._confirmed = max(self._confirmed, now.confirmed)

    async def _watch_eviction(self) -> None:
        self._evicts = await evicts(self._store)

    def _unfit(self, redis: RedisSide) -> Trouble | None:
        if self._private_files and self._private_files.was_replaced():
            return Trouble.REDIS_FILES_GONE
        if redis.format != str(STORE_FORMAT):
            return Trouble.ANOTHER_FORMAT
        return Trouble.REDIS_EVICTS if self._evicts else None

    def _adopt(self, redis: RedisSide) -> None:
        self._known, self._offered = redis, redis.offered

    def _halt_for(self, trouble: Trouble | None) -> None:
        if trouble and not self._store.halted:
            line = trouble.explain(self.database, self._settings)
            log.error("this node has stopped writing: %s", line)
        elif self._store.halted and not trouble:
            log.info("Redis and the database are in order again")
        self._store.halted = trouble is not None

    def _refusal(self, trouble: Trouble) -> SetupError:
        return SetupError(trouble.explain(self.database, self._settings))


def write_site(connection: Connection, side: SqlSide) -> SqlSide:
    connection.execute(site.delete())
    row = {"site": side.site, "database": side.database, "place": side.tick, "nonce": ""}
    connection.execute(site.insert().values(row))
    return side


async def refuse_history_kept_in_redis(store: RedisStore, settings: Settings) -> None:
    """Earlier releases left it there, given a Redis URL alone. A data directory may not last."""
    if settings.database_url or not settings.redis_url:
        return
    if await store.call("EXISTS", "journal") or await anext(scan(store, "history:*"), None):
        raise SetupError(
            "this Redis holds the site's finished matches, which now belong in a database; name"
            " one that will last with --database-url, and they are moved there"
        )


def _chosen_loss_ms(settings: Settings) -> int:
    if settings.redis_url:
        location = parse(settings.redis_url)
        return CHOSEN_LOSS_MS if location.primary_name and not location.replicas else 0
    return 0 if settings.fsync == "always" else CHOSEN_LOSS_MS


async def _repeat(seconds: float, work: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(seconds)
        try:
            await work()
        except Refused:
            pass  # Redis or the database is away, which has been logged.
        except Exception:
            log.exception("comparing Redis and the database failed")
