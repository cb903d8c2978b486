"""Ways of using Redis that only whole-store work needs."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from redis.asyncio.connection import AbstractConnection

from dobleseis.infra.redis.store import RedisStore

BATCH = 200


async def scan(store: RedisStore, pattern: str = "*") -> AsyncIterator[list[bytes]]:
    """Every key that is there throughout, a batch at a time; some may come twice."""
    cursor = None
    while cursor != 0:
        cursor, keys = await store.call("SCAN", cursor or 0, "MATCH", pattern, "COUNT", BATCH)
        if keys:
            yield keys


@asynccontextmanager
async def own_connection(store: RedisStore) -> AsyncIterator[AbstractConnection]:
    """A connection from the pool that is closed afterwards, so it may be left in any state."""
    pool = store.redis.connection_pool
    connection = await store.guarded(pool.get_connection())  # type: ignore[no-untyped-call]
    try:
        yield connection
    finally:
        await connection.disconnect(nowait=True)
        await pool.release(connection)
