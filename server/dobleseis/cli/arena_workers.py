"""Shares an arena's matches among processes, and says what became of one that failed."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile
from multiprocessing.connection import Connection, wait
from multiprocessing.sharedctypes import Synchronized
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from dobleseis.cli import arena_run
from dobleseis.cli.arena_run import NOTE_BYTES, Contest, Fault, Notebook, PlayedMatch, Referee


class BotFailed(Exception):
    """Where and how, for the bot's author."""


class _Worker(NamedTuple):
    process: multiprocessing.Process
    notebook: Path


@contextmanager
def play_in_workers(contest: Contest, jobs: int | None) -> Iterator[Iterator[PlayedMatch]]:
    """Gives the matches as they end, in any order."""
    taken = multiprocessing.Value("q", 0)
    workers: dict[Connection, _Worker] = {}
    with TemporaryDirectory(prefix="dobleseis-arena-") as folder:
        try:
            for number in range(min(jobs or _cores(), contest.matches)):
                ours, theirs = multiprocessing.Pipe(duplex=False)
                notebook = Path(folder, str(number))
                notebook.touch()
                arguments = (contest, taken, theirs, notebook)
                process = multiprocessing.Process(target=_work, args=arguments)
                process.start()
                theirs.close()
                workers[ours] = _Worker(process, notebook)
            yield _results(workers)
        finally:
            for worker in workers.values():
                worker.process.kill()
                worker.process.join()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _results(workers: dict[Connection, _Worker]) -> Iterator[PlayedMatch]:
    busy = list(workers)
    while busy:
        ready = wait(busy)
        for pipe in [pipe for pipe in busy if pipe in ready]:
            try:
                message = pipe.recv()
            except EOFError:
                raise _failure(workers[pipe], None) from None
            if isinstance(message, Fault):
                raise _failure(workers[pipe], message)
            if message is None:
                busy.remove(pipe)
            else:
                yield message


def _failure(worker: _Worker, fault: Fault | None) -> BotFailed:
    if fault is None:
        worker.process.join()
    written = worker.notebook.read_bytes()
    where, stack = (
        part.decode(errors="replace").strip()
        for part in (written[:NOTE_BYTES], written[NOTE_BYTES:])
    )
    # The stack has the latest call first, and the arena's own come after the bot's.
    own = "\n".join(takewhile(lambda line: arena_run.__file__ not in line, stack.splitlines()))
    if fault:
        how = str(fault)
    elif stack.startswith("Timeout"):
        how = f"It took too long; --timeout allows more.\n{own}"
    else:
        how = f"The process ended with status {worker.process.exitcode}.\n{own}"
    return BotFailed(f"{where}\n{how}".strip())


def _work(contest: Contest, taken: "Synchronized[int]", pipe: Connection, notebook: Path) -> None:
    """Runs in a worker. It sends each `PlayedMatch` and then None, or else a `Fault`."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What a bot prints must not get into the result.
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    parent = multiprocessing.parent_process()
    with open(notebook, "r+b", buffering=0) as file:
        try:
            referee = Referee(contest, Notebook(file))
            while parent and parent.is_alive() and (number := _take(taken)) < contest.matches:
                pipe.send(referee.play(number))
        except Fault as fault:
            pipe.send(fault)
        else:
            pipe.send(None)


def _take(taken: "Synchronized[int]") -> int:
    with taken.get_lock():
        taken.value += 1
        return taken.value - 1
