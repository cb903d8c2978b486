"""Nodes and a Redis of their own, as `dobleseis serve` runs them, in a temporary folder."""

import os
import sys
import tempfile
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from dobleseis.bench.processes import Process, listening
from dobleseis.infra.redis.bulk import scan
from dobleseis.infra.redis.connect import connect
from dobleseis.infra.redis.embedded.directory import DataDirectory
from dobleseis.infra.redis.embedded.server import launched
from dobleseis.infra.redis.store import RedisStore

# Every player comes from one address, and those seated first wait for the rest.
_SETTINGS = {
    "DOBLESEIS_RATE_LIMITS": "false",
    "DOBLESEIS_TURN_MS": "3600000",
    "DOBLESEIS_LOG_LEVEL": "error",
}


@dataclass(frozen=True, slots=True)
class Rig:
    nodes: list[Process]
    redis: Process
    redis_version: str
    store: RedisStore
    database: Path
    """The SQLite file that its nodes share."""
    redis_url: str

    @property
    def ports(self) -> list[int]:
        return [node.port for node in self.nodes]

    async def weigh(self, pattern: str) -> tuple[int, int]:
        """How many keys match, and the bytes of Redis's memory that they take."""
        sizes: dict[bytes, int | None] = {}
        async for keys in scan(self.store, pattern):
            for key in keys:
                sizes[key] = await self.store.call("MEMORY USAGE", key, "SAMPLES", 0)
        found = list(filter(None, sizes.values()))
        return len(found), sum(found)


@asynccontextmanager
async def rigged(
    fsync: str, nodes: int = 1, launcher: Sequence[str] = (), **variables: str
) -> AsyncIterator[Rig]:
    """`launcher` goes before each node's command, and `variables` into its environment."""
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="dobleseis-bench-"))
        directory = DataDirectory(Path(folder, "data"))
        stack.enter_context(directory.owned("serve"))
        url = stack.enter_context(directory.socket_url())
        await stack.enter_async_context(launched(directory.redis, url, fsync))
        store = connect(url)
        stack.push_async_callback(store.close)
        info = await store.call("INFO", "server")
        version = info.get("valkey_version") or info["redis_version"]
        # A long path is reached through one of this process's open files.
        url = url.replace("/proc/self/", f"/proc/{os.getpid()}/")
        database = Path(folder, "history.sqlite")
        started = [
            await stack.enter_async_context(serving(url, database, launcher, **variables))
            for _ in range(nodes)
        ]
        yield Rig(started, Process(info["process_id"]), str(version), store, database, url)


def serving(
    redis_url: str, database: Path, launcher: Sequence[str] = (), **variables: str
) -> AbstractAsyncContextManager[Process]:
    """One node."""
    serve = [sys.executable, "-m", "dobleseis", "serve", "--port", "0", "--redis-url", redis_url]
    own = {"DOBLESEIS_DATABASE_URL": f"sqlite:///{database}"}
    return listening([*launcher, *serve], _SETTINGS | own | variables)
