"""A child process that runs one job at a time, as the node sees it."""

import asyncio
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from dobleseis.services.worker_process import HEADER, framed

T = TypeVar("T")

_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}


class WorkerLost(Exception):
    """The process could not start, or it died; a job that raises takes its process with it."""


class Worker:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self._process = process

    @classmethod
    async def start(cls, niceness: int) -> "Worker":
        """A fresh interpreter, not a fork: it has none of the node's sockets or locks."""
        command = [sys.executable, "-P", "-m", "dobleseis.services.worker_process", str(niceness)]
        pipe = asyncio.subprocess.PIPE
        try:
            process = await asyncio.create_subprocess_exec(
                *command, stdin=pipe, stdout=pipe, env=os.environ | _ONE_THREAD
            )
        except OSError as error:
            raise WorkerLost(f"it did not start: {error}") from error
        return cls(process)

    @property
    def alive(self) -> bool:
        return self._process.returncode is None

    async def run(
        self,
        job: Callable[..., T],
        *arguments: object,
        on_progress: Callable[[int, int], None] | None = None,
    ) -> T:
        """If this is cancelled or raises, the worker is out of step: stop it."""
        jobs, answers = self._process.stdin, self._process.stdout
        assert jobs is not None
        assert answers is not None
        if not self.alive or jobs.is_closing():
            raise WorkerLost("it has exited")
        jobs.write(framed((job, arguments)))
        while True:
            try:
                (size,) = HEADER.unpack(await answers.readexactly(HEADER.size))
                finished, value = pickle.loads(await answers.readexactly(size))
            except (asyncio.IncompleteReadError, OSError) as error:
                raise WorkerLost("it exited in the middle of a job") from error
            if finished:
                result: T = value
                return result
            if on_progress:
                on_progress(*value)

    async def stop(self) -> None:
        with suppress(ProcessLookupError):
            self._process.kill()
        await self._process.wait()
