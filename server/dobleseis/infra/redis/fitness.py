"""Whether a Redis can be reached, and whether it is set up to keep what it is given."""

import asyncio
from contextlib import suppress

from redis import exceptions

from dobleseis.infra.redis.store import RedisStore, Unavailable
from dobleseis.infra.setup_error import SetupError

OLDEST_MAJOR_VERSION = 7


async def reach(store: RedisStore, where: str) -> None:
    """Waits for a server that is loading its data; any other trouble is a `SetupError`."""
    try:
        while await _is_loading(store):
            await asyncio.sleep(0.1)
        info = await store.redis.info()
    except exceptions.NoPermissionError as denied:
        # INFO is among the commands that Redis calls dangerous, and only these checks need it.
        if "'info'" in str(denied):
            return
        raise
    except exceptions.AuthenticationError:
        raise SetupError(f"Redis at {where} wants another user name or password") from None
    except (exceptions.RedisError, OSError) as error:
        raise SetupError(f"cannot reach Redis at {where}: {error}") from None
    version = str(info["redis_version"])
    if int(version.partition(".")[0]) < OLDEST_MAJOR_VERSION:
        raise SetupError(f"Redis at {where} is version {version}; 7.0 or newer is needed")
    if "sentinel_masters" in info:
        raise SetupError(f"{where} is a sentinel; use redis+sentinel://{where}/NAME")
    if info.get("cluster_enabled"):
        raise SetupError(f"Redis at {where} is a cluster; one primary is needed")
    if info["role"] != "master":
        raise SetupError(f"Redis at {where} is a replica; give the primary's address")


async def evicts(store: RedisStore) -> bool:
    """False also if Redis withholds INFO, of which `risks` warns."""
    with suppress(exceptions.ResponseError):
        info = await store.guarded(store.redis.info("memory"), despite_halt=True)
        return bool(info.get("maxmemory_policy", "noeviction") != "noeviction")
    return False


async def risks(store: RedisStore) -> list[str]:
    """The ways in which this server may lose data, each with the setting that mends it."""
    try:
        info = await store.guarded(store.redis.info("persistence"))
        if not info.get("aof_enabled"):
            return ["a restart of Redis will lose matches and accounts: set appendonly yes"]
    except exceptions.ResponseError:
        return ["nobody can tell whether Redis evicts or saves its keys: allow this user +info"]
    except Unavailable:
        return []
    # Hosted services often withhold CONFIG.
    with suppress(exceptions.ResponseError, Unavailable):
        config = await store.guarded(store.redis.config_get("appendfsync"))
        if config.get("appendfsync") != "always":
            return ["a crash can lose the latest moves: set appendfsync always"]
    return []


async def _is_loading(store: RedisStore) -> bool:
    try:
        await store.redis.ping()
    except exceptions.BusyLoadingError:
        return True
    return False
