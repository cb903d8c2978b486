"""The private Redis of a data directory: launched, kept running, and never left behind."""

import asyncio
import logging
import os
import subprocess
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import IO

from dobleseis.infra.redis.connect import connect
from dobleseis.infra.redis.embedded.binary import find_server
from dobleseis.infra.redis.embedded.directory import SOCKET, try_lock
from dobleseis.infra.redis.embedded.repair import cut_torn_tail, disk_trouble, ends_badly
from dobleseis.infra.redis.store import Unavailable
from dobleseis.infra.setup_error import SetupError

LOG = "redis.log"
LARGEST_LOG = 1_000_000
PATIENCE_S = 30
POLL_S = 0.02
DISK_POLL_S = 1.0
STEADY_AFTER_S = 10
"""A server that dies sooner is launched again after a longer pause each time."""

# Paths are relative to the working directory, so their length and their spaces do not matter.
_CONFIGURATION = {
    "port": "0",
    "unixsocket": SOCKET,
    "unixsocketperm": "600",
    "appendonly": "yes",
    # Redis and Valkey refuse each other's snapshots, but both read a file of plain commands.
    "aof-use-rdb-preamble": "no",
    # Redis would take a damaged length in the middle for a torn tail, and drop all after it.
    "aof-load-truncated": "no",
    "save": "",
    "maxmemory-policy": "noeviction",
}
# Its input is a pipe from us, which closes however we die.
_STOP_WHEN_ORPHANED = 'read -r _; kill "$1"'

log = logging.getLogger(__name__)


@asynccontextmanager
async def launched(folder: Path, url: str, fsync: str) -> AsyncIterator[None]:
    """A server in `folder`, answering at `url`. The caller owns the data directory."""
    server = _Server(folder, url, fsync)
    try:
        await server.start()
        keeper = asyncio.create_task(server.keep_running())
        try:
            yield
        finally:
            keeper.cancel()
            await asyncio.wait([keeper])
    finally:
        await server.stop()


async def answers(url: str, command: str = "PING") -> bool:
    store = connect(url)
    try:
        await store.call(command)
    except Unavailable:
        return False
    finally:
        await store.close()
    return True


class _Server:
    def __init__(self, folder: Path, url: str, fsync: str) -> None:
        self._folder = folder
        self._url = url
        self._command = [os.path.abspath(find_server())]
        for name, value in {**_CONFIGURATION, "appendfsync": fsync}.items():
            self._command += [f"--{name}", value]
        self._process: subprocess.Popen[bytes] | None = None
        self._guard: subprocess.Popen[bytes] | None = None

    async def start(self) -> None:
        try:
            with (self._folder / "lock").open("a") as lock:
                await self._evict_predecessor(lock)
                if ends_badly(self._folder):
                    await asyncio.to_thread(cut_torn_tail, self._folder)
                while not await self._launch(lock):
                    if not await asyncio.to_thread(cut_torn_tail, self._folder):
                        raise SetupError(f"Redis did not start: {await self._cause_of_death()}")
        except OSError as error:
            raise SetupError(f"cannot launch Redis in {self._folder}: {error}") from None

    async def keep_running(self) -> None:
        pause_s = 0.0
        while True:
            launched_at = time.monotonic()
            while self._process and self._process.poll() is None:
                await asyncio.sleep(0.1)
            self._dismiss_guard()
            if time.monotonic() - launched_at >= STEADY_AFTER_S:
                pause_s = 0
            if trouble := await asyncio.to_thread(disk_trouble, self._folder):
                log.error("Redis has died, and will be launched once there is room: %s", trouble)
                while await asyncio.to_thread(disk_trouble, self._folder):
                    await asyncio.sleep(DISK_POLL_S)
            else:
                log.error(
                    "Redis has died; launching it again. Last it said: %s", self._last_words()
                )
                await asyncio.sleep(pause_s)
                pause_s = min(2 * pause_s + 0.1, STEADY_AFTER_S)
            try:
                await self.start()
            except SetupError as error:
                log.error("%s", error)

    async def _launch(self, lock: IO[str]) -> bool:
        """Whether the server came to answer."""
        self._dismiss_guard()
        process = self._spawn(lock)
        while not await answers(self._url):
            if process.poll() is not None:
                return False
            await asyncio.sleep(POLL_S)
        return True

    async def _cause_of_death(self) -> str:
        return await asyncio.to_thread(disk_trouble, self._folder) or self._last_words()

    async def stop(self) -> None:
        if process := self._process:
            process.terminate()
            try:
                await asyncio.to_thread(process.wait, PATIENCE_S)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()
        self._dismiss_guard()

    async def _evict_predecessor(self, lock: IO[str]) -> None:
        """Stops a Redis left by an earlier run: two on one append-only file would ruin it."""
        deadline = time.monotonic() + PATIENCE_S
        while not try_lock(lock):
            if time.monotonic() > deadline:
                raise SetupError(f"an earlier Redis in {self._folder} does not stop; end it")
            await answers(self._url, "SHUTDOWN")
            await asyncio.sleep(POLL_S)

    def _spawn(self, lock: IO[str]) -> subprocess.Popen[bytes]:
        path = self._folder / LOG
        if path.exists() and path.stat().st_size > LARGEST_LOG:
            path.replace(path.with_suffix(".old"))
        # Sessions of their own, or Ctrl-C would stop Redis while the node still needs it.
        with path.open("ab") as output:
            self._process = subprocess.Popen(
                self._command,
                cwd=self._folder,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                pass_fds=[lock.fileno()],
                start_new_session=True,
                # Redis refuses to start in a locale that the machine lacks.
                env={**os.environ, "LC_ALL": "C"},
            )
        self._guard = subprocess.Popen(
            ["/bin/sh", "-c", _STOP_WHEN_ORPHANED, "guard", str(self._process.pid)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        return self._process

    def _dismiss_guard(self) -> None:
        if guard := self._guard:
            self._guard = None
            guard.kill()
            guard.communicate()

    def _last_words(self) -> str:
        path = self._folder / LOG
        with suppress(OSError, IndexError):
            line = path.read_text("utf-8", "replace").strip().splitlines()[-1]
            return f"{line.rpartition(' # ')[2]} (see {path})"
        return f"see {path}"
