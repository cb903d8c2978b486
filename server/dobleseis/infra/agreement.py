"""Keeps a node from using a Redis and a database that do not belong together."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import Connection, select

from dobleseis.infra.ids import new_id
from dobleseis.infra.redis.bulk import scan
from dobleseis.infra.redis.format import STORE_FORMAT, check_format
from dobleseis.infra.redis.store import RedisStore
from dobleseis.infra.setup_error import SetupError
from dobleseis.infra.sql.database import Database, DatabaseUnavailable
from dobleseis.infra.sql.migrate import migrate, start_afresh
from dobleseis.infra.sql.schema import applied, site

T = TypeVar("T")

OPENING_ATTEMPTS = 20

_ELSEWHERE = (
    "this Redis's finished matches are in another database than {name}; give that one's"
    " --database-url, or run an interrupted `dobleseis restore` again"
)
_ANOTHER_SITE = (
    "the database {name} belongs to another Redis; give an empty database, or restore a backup"
)


class Agreement:
    def __init__(self, store: RedisStore, database: Database) -> None:
        self._store = store
        self._database = database
        self._site = ""
        self.database_id: str | None = None
        """None until this node has reached its database."""

    async def open(self) -> None:
        """Raises `SetupError`. A database that this Redis has used before may be down for now."""
        self._site, owner = await self._identify()
        for attempts_left in reversed(range(OPENING_ATTEMPTS)):
            try:
                await self._connect(owner)
            except DatabaseUnavailable as error:
                if owner:
                    return
                # Another node may be making the tables.
                if not (error.locked and attempts_left):
                    name = self._database.name
                    raise SetupError(f"cannot use the database {name}: {error.cause}") from None
                await asyncio.sleep(0.1)
            else:
                return

    async def confirm(self) -> None:
        """Raises `DatabaseUnavailable` unless the database is there, and is this Redis's."""
        _, owner = await self._identify()
        known = self.database_id and owner in (None, self.database_id)
        if not (known and self._database.available):
            try:
                await self._connect(owner)
            except SetupError as error:
                raise self._database.failed(str(error)) from None

    async def write(self, change: Callable[[Connection], T]) -> T:
        """`Database.write`, for a change after which Redis will drop its own copy of something."""
        return await self._database.write(change)

    async def is_same_site(self) -> bool:
        """False if Redis has been emptied or replaced since this node started."""
        return (await self._identify())[0] == self._site

    async def _identify(self) -> tuple[str, str | None]:
        """This Redis's id, and that of the database which has its history."""
        site_id, database = await self._store.run("infra/journal/identify", new_id())
        return site_id.decode(), database.decode() if database else None

    async def _connect(self, owner: str | None) -> None:
        def connect(connection: Connection) -> str:
            migrate(connection)
            row = connection.execute(select(site)).first()
            if owner and not (row and row.database == owner):
                raise SetupError(_ELSEWHERE.format(name=self._database.name))
            if row and row.site == self._site:
                return str(row.database)
            if row and connection.scalar(select(applied).limit(1)):
                raise SetupError(_ANOTHER_SITE.format(name=self._database.name))
            if row:
                start_afresh(connection)
            new = {"site": self._site, "database": new_id(), "place": 0, "nonce": ""}
            connection.execute(site.insert().values(new))
            return str(new["database"])

        self.database_id = await self._database.write(connect)


async def refuse_history_kept_in_redis(store: RedisStore) -> None:
    """For a node with a Redis URL alone, whose data directory may be a temporary one.

    Such nodes of earlier releases left every finished match in Redis.
    """
    if await check_format(store) == STORE_FORMAT or await store.call("EXISTS", "journal:database"):
        return
    if await store.call("EXISTS", "journal") or await _has_key(store, "history:*"):
        raise SetupError(
            "this Redis holds the site's finished matches, which now belong in a database; name"
            " one that will last with --database-url, and they are moved there"
        )


async def _has_key(store: RedisStore, pattern: str) -> bool:
    async for keys in scan(store, pattern):
        if keys:
            return True
    return False
