"""What each store says of the pair, and what is wrong when they differ.

site               this Redis's id, which the database's `site` row repeats
journal:database   the database's id, from when it holds something that Redis no longer does
agreement          hash: `database`, the id that nodes work with, and two ticks
reconciled         present from `dobleseis reconcile` until a node has had each feature mend itself

A tick is a number that only grows, and is about the time in milliseconds. Redis notes it as
`offered`, the database commits it, and Redis notes it as `confirmed`. So the database's tick lies
between those two, unless one of the stores has gone back in time.
"""

import shlex
from dataclasses import dataclass
from enum import Enum

from sqlalchemy import Connection, inspect, select

from dobleseis.infra.redis.store import RedisStore
from dobleseis.infra.sql.database import Database, DatabaseMissing
from dobleseis.infra.sql.migrate import revision_of
from dobleseis.infra.sql.schema import applied, site
from dobleseis.settings import Settings

AGREEMENT_KEY = "agreement"
RECONCILED_KEY = "reconciled"
_RESTORE = "`dobleseis restore --replace FILE{flags}`"
_RECONCILE = "`dobleseis reconcile{flags}`"
_WAYS_OUT = f"; put the right one back, restore a backup, or run {_RECONCILE} to go on as it is"


class Trouble(Enum):
    REDIS_EMPTIED = "Redis was emptied, or is a new one, but {database} has a site" + _WAYS_OUT
    REDIS_OLDER = "Redis is an older copy than the database {database}" + _WAYS_OUT
    DATABASE_LOST = "the database {database} is missing, emptied or a new one" + _WAYS_OUT
    DATABASE_OLDER = "the database {database} is an older copy than Redis" + _WAYS_OUT
    ANOTHER_DATABASE = (
        "this Redis's history is in another database than {database}; give that one's"
        f" --database-url, run an interrupted {_RESTORE} again, or run {_RECONCILE} to go on with"
        " this one"
    )
    ANOTHER_SITE = (
        "the database {database} belongs to another Redis; give the two of one site, or run"
        " `dobleseis reconcile --replace{flags}` to discard what that database holds"
    )
    REDIS_FILES_GONE = (
        "the private Redis's files were deleted or replaced, so only its memory has the site; run"
        f" `dobleseis backup FILE{{flags}}` now, stop this node, and run {_RESTORE}"
    )
    REDIS_EVICTS = (
        "Redis deletes keys when it is full, which would lose accounts and matches; set its"
        " maxmemory-policy to noeviction"
    )
    ANOTHER_FORMAT = "the store now has another release's format; run `dobleseis serve` afresh"

    def explain(self, database: Database, settings: Settings) -> str:
        """One line. URLs may hold passwords, so a command spells out only a data directory."""
        if not (settings.redis_url or settings.database_url):
            folder = shlex.quote(str(settings.data_dir.expanduser().absolute()))
            return self.value.format(database=database.name, flags=f" --data-dir {folder}")
        same = " (with the same URLs and data directory)" if "{flags}" in self.value else ""
        return self.value.format(database=database.name, flags="") + same


class Disagreement(Exception):
    def __init__(self, trouble: Trouble) -> None:
        self.trouble = trouble


@dataclass(frozen=True, slots=True)
class RedisSide:
    site: str | None
    history_in: str | None
    database: str | None
    format: str | None
    offered: int
    confirmed: int


@dataclass(frozen=True, slots=True)
class SqlSide:
    site: str | None = None
    database: str | None = None
    tick: int = 0
    used: bool = False
    """Whether it has taken anything from a journal."""


async def redis_side(store: RedisStore) -> RedisSide:
    *ids, offered, confirmed = await store.run("infra/agreement/read", despite_halt=True)
    site_id, history_in, database, version = (each.decode() if each else None for each in ids)
    return RedisSide(site_id, history_in, database, version, int(offered or 0), int(confirmed or 0))


def sql_side(connection: Connection) -> SqlSide:
    """At any revision."""
    if not (revision_of(connection) and inspect(connection).has_table(applied.name)):
        return SqlSide()
    used = connection.scalar(select(applied).limit(1)) is not None
    row = connection.execute(select(site)).first()
    return SqlSide(row.site, row.database, row.place, used) if row else SqlSide(used=used)


async def both_sides(store: RedisStore, database: Database) -> tuple[RedisSide, SqlSide, RedisSide]:
    """Redis's, the database's, and Redis's again: nodes may be moving the ticks on meanwhile."""
    before = await redis_side(store)
    try:
        sql = await database.inspect(sql_side)
    except DatabaseMissing:
        sql = SqlSide()
    return before, sql, await redis_side(store)


def trouble_between(
    before: RedisSide, sql: SqlSide, after: RedisSide, may_lose_ms: int = 0
) -> Trouble | None:
    """None if they agree, or if they have never met and neither has anything that it would miss."""
    if sql.site is None or sql.site != after.site:
        if sql.used:
            return Trouble.ANOTHER_SITE if after.site else Trouble.REDIS_EMPTIED
        return Trouble.DATABASE_LOST if before.history_in else None
    if before.history_in not in (None, sql.database):
        return Trouble.ANOTHER_DATABASE
    if sql.tick > after.offered + may_lose_ms:
        return Trouble.REDIS_OLDER
    if before.history_in and sql.tick < before.confirmed:
        return Trouble.DATABASE_OLDER
    return None
