"""The processes under test: starting them, and reading what they use."""

import asyncio
import os
import re
import sys
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

import psutil

from dobleseis.bench.failure import BenchFailure
from dobleseis.bench.load import PATIENCE_S

STOP_WITHIN_S = 10

_ADDRESS = re.compile(rb"http://127\.0\.0\.1:(\d+)")


@dataclass(frozen=True, slots=True)
class Process:
    pid: int
    port: int = 0

    def cpu_s(self) -> float:
        """With that of the children that have ended."""
        times = psutil.Process(self.pid).cpu_times()
        return float(self.own_cpu_s() + times.children_user + times.children_system)

    def own_cpu_s(self) -> float:
        """User and kernel time of all its threads."""
        if sys.platform == "linux":
            # What clock_getcpuclockid(3) returns; psutil counts only in hundredths of a second.
            return time.clock_gettime(~self.pid << 3 | 2)
        times = psutil.Process(self.pid).cpu_times()
        return float(times.user + times.system)

    def resident_bytes(self) -> int:
        return int(psutil.Process(self.pid).memory_info().rss)


@asynccontextmanager
async def child(
    command: Sequence[str], environment: Mapping[str, str] = {}
) -> AsyncIterator[asyncio.subprocess.Process]:
    """It inherits none of the caller's `DOBLESEIS_*`, which could name a store that matters."""
    inherited = {k: v for k, v in os.environ.items() if not k.upper().startswith("DOBLESEIS_")}
    process = await asyncio.create_subprocess_exec(
        *command,
        env={**inherited, **environment},
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        start_new_session=True,
    )
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
            try:
                await asyncio.wait_for(process.wait(), STOP_WITHIN_S)
            except TimeoutError:
                process.kill()
                await process.wait()


async def line_from(process: asyncio.subprocess.Process, what: str) -> bytes:
    assert process.stdout is not None
    with suppress(TimeoutError):
        if line := await asyncio.wait_for(process.stdout.readline(), PATIENCE_S):
            return line
    raise BenchFailure(f"{what} stopped or gave no answer")


@asynccontextmanager
async def listening(
    command: Sequence[str], environment: Mapping[str, str] = {}
) -> AsyncIterator[Process]:
    """A server that takes a free port on loopback and prints its URL."""
    async with child(command, environment) as process:
        while not (address := _ADDRESS.search(await line_from(process, "the server"))):
            pass
        yield Process(process.pid, int(address[1]))
