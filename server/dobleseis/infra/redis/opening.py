"""Opens the store that the settings name: a Redis URL, or else a data directory."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from dobleseis.infra.redis.connect import connect
from dobleseis.infra.redis.embedded.directory import DataDirectory, Role, Taken
from dobleseis.infra.redis.embedded.repair import disk_trouble
from dobleseis.infra.redis.embedded.server import PATIENCE_S, answers, launched
from dobleseis.infra.redis.fitness import reach
from dobleseis.infra.redis.permissions import check_permissions, denials_explained
from dobleseis.infra.redis.store import RedisStore
from dobleseis.infra.redis.urls import parse
from dobleseis.infra.setup_error import SetupError
from dobleseis.settings import Settings


@asynccontextmanager
async def opened(
    settings: Settings, role: Role, replicated: bool = True
) -> AsyncIterator[RedisStore]:
    """A store that answers, or a `SetupError`."""
    async with AsyncExitStack() as stack:
        url = settings.redis_url or await _local(settings, role, stack)
        store = connect(url, replicated)
        stack.push_async_callback(store.close)
        with denials_explained():
            await reach(store, str(parse(url)))
            if role == "serve" and settings.redis_url:
                await check_permissions(store)
            yield store


async def _local(settings: Settings, role: Role, stack: AsyncExitStack) -> str:
    """A command shares the Redis of a `serve`, and waits for another command to end."""
    directory = DataDirectory(settings.data_dir)
    deadline = time.monotonic() + PATIENCE_S
    while True:
        try:
            stack.enter_context(directory.owned(role))
        except Taken as taken:
            if role == "serve" or time.monotonic() > deadline:
                raise
            if taken.by_serve and await _is_served(directory):
                return stack.enter_context(directory.socket_url())
            if taken.by_serve and directory.exists() and (trouble := disk_trouble(directory.redis)):
                raise SetupError(f"the running node's Redis is down: {trouble}") from None
            await asyncio.sleep(0.1)
        else:
            url = stack.enter_context(directory.socket_url())
            await stack.enter_async_context(launched(directory.redis, url, settings.fsync))
            return url


async def _is_served(directory: DataDirectory) -> bool:
    if not directory.exists():
        return False
    with directory.socket_url() as url:
        return await answers(url)
