"""From a Redis URL to a database."""

from redis.asyncio import BlockingConnectionPool, Redis

from dobleseis.store.database import Database

TIMEOUT_S = 2.0
POOL_SIZE = 32


def connect(url: str) -> Database:
    """Opens nothing yet: connections are made as they are needed."""
    pool = BlockingConnectionPool.from_url(
        url,
        max_connections=POOL_SIZE,
        timeout=TIMEOUT_S,
        socket_timeout=TIMEOUT_S,
        socket_connect_timeout=TIMEOUT_S,
        protocol=2,
    )
    return Database(Redis(connection_pool=pool))
