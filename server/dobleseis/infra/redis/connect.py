"""From a Redis URL to a store."""

from typing import Any

from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from dobleseis.infra.redis.connections import TIMEOUT_S, Plain, Pool, Tls, Unix
from dobleseis.infra.redis.replicated import ReplicatedStore
from dobleseis.infra.redis.sentinel import SentinelPool
from dobleseis.infra.redis.store import RedisStore
from dobleseis.infra.redis.urls import Location, parse

POOL_SIZE = 32


def connect(url: str, replicated: bool = True) -> RedisStore:
    """Opens nothing yet: connections are made as they are needed. A bad URL is a `SetupError`.

    Unless `replicated`, nothing waits for the replicas that the URL asks for.
    """
    location = parse(url)
    if location.replicas and replicated:
        return ReplicatedStore(_pool(location), location.replicas)
    return RedisStore(Redis(connection_pool=_pool(location)))


def _pool(location: Location) -> Pool:
    options: dict[str, Any] = {
        "max_connections": POOL_SIZE,
        "timeout": TIMEOUT_S,
        # Only the caller knows whether a command whose reply was lost may be sent again.
        "retry": Retry(NoBackoff(), 0),
        "protocol": 2,
        "driver_info": None,
        "db": location.db,
        **location.login,
        **(location.tls or {}),
    }
    if location.primary_name is not None:
        return SentinelPool(location, options)
    if location.socket is not None:
        return Pool(connection_class=Unix, path=location.socket, **options)
    host, port = location.hosts[0]
    kind = Plain if location.tls is None else Tls
    return Pool(connection_class=kind, host=host, port=port, **options)
