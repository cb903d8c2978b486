"""The version of everything that Redis holds, and raising it.

format      the version, written by the first node to use this Redis
upgrading   present from when `format` is raised until the data has all been converted
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence

from dobleseis.infra.redis.store import RedisStore, Unavailable
from dobleseis.infra.setup_error import SetupError

log = logging.getLogger(__name__)

STORE_FORMAT = 3
FORMAT_KEY = "format"
OLD_NODES_STOP_WITHIN_S = 60
NOTICE_OLD_NODES_S = 1.0
"""Longer than the pause between a node's heartbeats."""


class UnknownFormat(Exception):
    """The data is of a later release, and this one could damage it."""


async def check_format(store: RedisStore) -> int:
    """Returns the store's format, which may be an earlier one."""
    found = await store.call("GET", FORMAT_KEY)
    if found is None:
        await store.call("SETNX", FORMAT_KEY, STORE_FORMAT)
        found = await store.call("GET", FORMAT_KEY)
    if found is None:
        raise Unavailable
    if not (found.isdigit() and 1 <= int(found) <= STORE_FORMAT):
        raise UnknownFormat(
            f"the store has format {found[:20].decode(errors='replace')!r} and this release "
            f"knows only up to {STORE_FORMAT}; upgrade Dobleseis"
        )
    return int(found)


async def upgrade(store: RedisStore, steps: Sequence[Callable[[], Awaitable[object]]]) -> None:
    """Converts a store whose format has been raised, or finishes a conversion that was cut short.

    Every step runs, whichever format the store had. So a step must leave converted data alone,
    and be safe to run on several nodes at once.
    """
    if await store.call("EXISTS", "upgrading"):
        log.info("upgrading the store to format %d", STORE_FORMAT)
        for step in steps:
            await step()
        await store.call("DEL", "upgrading")
        log.info("the store is upgraded")


async def shut_out_old_nodes(store: RedisStore) -> None:
    """Raises `format` once no node holds a lease. Earlier releases then refuse to start."""
    if await check_format(store) == STORE_FORMAT:
        return
    # If Redis has only just started, a running node has not yet renewed its lease.
    await asyncio.sleep(NOTICE_OLD_NODES_S)
    deadline, said = time.monotonic() + OLD_NODES_STOP_WITHIN_S, False
    while not await store.run("infra/redis/raise_format", STORE_FORMAT):
        if time.monotonic() > deadline:
            raise SetupError("a node of an earlier release is running; stop them all to upgrade")
        if not said:
            log.warning("waiting for the nodes of an earlier release to stop")
        said = True
        await asyncio.sleep(0.25)
