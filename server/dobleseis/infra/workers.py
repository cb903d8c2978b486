"""Worker processes. `ProcessPoolExecutor` cannot stop a job, and one dead process breaks it."""

import asyncio
import logging
import os
import pickle
import sys
import time
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias, TypeVar, cast

from dobleseis.infra.worker_process import HEADER, framed

log = logging.getLogger(__name__)

T = TypeVar("T")
OnProgress: TypeAlias = Callable[[int, int], None]

LOWEST_PRIORITY = 19
WARM_UP_TIMEOUT_S = 300.0
RETRY_WARM_UP_AFTER_S = 30.0
IDLE_S = 10.0
"""A process that has loaded the bots' kernel holds more memory than the node itself."""
_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}


class WorkerLost(Exception):
    """The process could not start, or it died; a job that raises takes its process with it."""


@dataclass(eq=False)
class Worker:
    """A child process that runs one job at a time, and can be started again."""

    niceness: int
    _process: Process | None = None
    _killed: bool = False

    @property
    def alive(self) -> bool:
        return self._process is not None and self._process.returncode is None and not self._killed

    async def start(self) -> None:
        """Starts a fresh interpreter, not a fork: it has none of the parent's sockets or locks."""
        await self.stop()
        # -P keeps the working directory out of the module path.
        command = sys.executable, "-P", "-m", "dobleseis.infra.worker_process", str(self.niceness)
        try:
            self._process = await asyncio.create_subprocess_exec(
                *command, stdin=PIPE, stdout=PIPE, env=os.environ | _ONE_THREAD
            )
        except OSError as error:
            raise WorkerLost(f"it did not start: {error}") from error
        self._killed = False

    async def run(self, call: Callable[[], T], on_progress: OnProgress | None = None) -> T:
        """If this is cancelled or raises, an answer may be left unread: kill the worker."""
        assert self._process, "it was never started"
        jobs, answers = self._process.stdin, self._process.stdout
        if not (self.alive and jobs and answers) or jobs.is_closing():
            raise WorkerLost("it has exited")
        try:
            jobs.write(framed(call))
            while True:
                (size,) = HEADER.unpack(await answers.readexactly(HEADER.size))
                finished, value = pickle.loads(await answers.readexactly(size))
                if finished:
                    return cast(T, value)
                if on_progress:
                    on_progress(*value)
        except (asyncio.IncompleteReadError, OSError) as error:
            raise WorkerLost("it exited in the middle of a job") from error

    def kill(self) -> None:
        if self._process and self.alive:
            self._killed = True
            with suppress(ProcessLookupError):
                self._process.kill()

    async def stop(self) -> None:
        """Kills the process, and waits until it is gone."""
        self.kill()
        if self._process:
            await self._process.wait()


@dataclass(kw_only=True, eq=False)
class WorkerPool:
    """Starts no process until the first job. Its processes end with the one that made it."""

    niceness: int
    size: int = 1
    backlog_to_grow: int = 0
    """A job that finds this many waiting, and no worker free, adds a worker, up to `size`."""
    idle_s: float = IDLE_S
    """A process with no job for this long is ended, until the next job."""
    expects_jobs: Callable[[], bool] = lambda: False
    """While this is true, idle processes are kept."""
    warm_up: Callable[[], object] | None = None
    """Runs in each process before any job. With it, a lost process is replaced at once."""

    def __post_init__(self) -> None:
        self._workers: list[Worker] = []
        self._free: asyncio.LifoQueue[Worker] = asyncio.LifoQueue()
        self._ended: set[Worker] = set()
        """Those of the free ones that were ended for being idle."""
        self._timers: dict[Worker, asyncio.TimerHandle] = {}
        self._warming: dict[Worker, asyncio.Task[None]] = {}
        self._warming_since = 0.0
        self._waiting = 0
        self._closed = False

    @property
    def warming_for_s(self) -> float | None:
        """How far on the warm-up is that a job would wait for. None if a process is warm."""
        if any(
            worker not in self._warming and worker not in self._ended for worker in self._workers
        ):
            return None
        return time.monotonic() - self._warming_since if self._warming else 0

    async def run(
        self,
        job: Callable[..., T],
        *arguments: object,
        timeout_s: float,
        wait_s: float | None = None,
        on_progress: OnProgress | None = None,
    ) -> T:
        """Returns `job(*arguments)`, called in a worker. All of these must be picklable.

        Raises `TimeoutError` after `wait_s` without a free worker or `timeout_s` in one, and
        `WorkerLost` if the job raises or its process dies. Cancelling kills the job's process.
        """
        async with asyncio.timeout(wait_s):
            worker = await self._acquire()
        try:
            async with asyncio.timeout(timeout_s):
                if not (worker.alive or self.warm_up or self._closed):
                    await worker.start()
                if self._closed:
                    raise WorkerLost("the pool is closed")
                return await worker.run(partial(job, *arguments), on_progress)
        except BaseException as error:
            worker.kill()
            if isinstance(error, WorkerLost | TimeoutError) and not self._closed:
                log.warning("%s lost its worker: %s", job.__name__, str(error) or "it was too slow")
            raise
        finally:
            self._release(worker)

    async def close(self) -> None:
        """Ends the processes. Jobs that are running or waiting raise `WorkerLost`."""
        self._closed = True
        for worker, warming in self._warming.items():
            warming.cancel()
            self._release(worker)
        await asyncio.gather(*self._warming.values(), return_exceptions=True)
        await asyncio.gather(*(worker.stop() for worker in self._workers))

    async def _acquire(self) -> Worker:
        behind = self._free.empty() and self._waiting >= self.backlog_to_grow and not self._warming
        if not self._workers or (behind and len(self._workers) < self.size):
            self._workers.append(added := Worker(self.niceness))
            self._release(added)
        self._waiting += 1
        try:
            while (worker := await self._free.get()) in self._ended:
                self._ended.remove(worker)
                self._release(worker)
        finally:
            self._waiting -= 1
        if timer := self._timers.pop(worker, None):
            timer.cancel()
        return worker

    def _release(self, worker: Worker) -> None:
        if self.warm_up and not (worker.alive or self._closed):
            self._warming[worker] = asyncio.create_task(self._warm(worker, self.warm_up))
            self._warming_since = time.monotonic()
            return
        if worker.alive:
            self._watch_idle(worker)
        self._free.put_nowait(worker)

    def _watch_idle(self, worker: Worker) -> None:
        loop = asyncio.get_running_loop()
        self._timers[worker] = loop.call_later(self.idle_s, self._end_unless_expected, worker)

    def _end_unless_expected(self, worker: Worker) -> None:
        if not self._closed and self.expects_jobs():
            self._watch_idle(worker)
        else:
            worker.kill()
            self._ended.add(worker)

    async def _warm(self, worker: Worker, warm_up: Callable[[], object]) -> None:
        try:
            async with asyncio.timeout(WARM_UP_TIMEOUT_S):
                await worker.start()
                await worker.run(warm_up)
        except Exception as error:
            log.warning("a worker did not warm up: %s", str(error) or "it was too slow")
            await worker.stop()
            await asyncio.sleep(RETRY_WARM_UP_AFTER_S)
        del self._warming[worker]
        self._release(worker)


class LowestPriorityWorker(WorkerPool):
    """The one process of a node for heavy work that no table waits for. Its jobs take turns."""

    def __init__(self, expects_jobs: Callable[[], bool] = lambda: False) -> None:
        super().__init__(niceness=LOWEST_PRIORITY, expects_jobs=expects_jobs)
