"""Ways of making many tables play, and what is timed as they do."""

import asyncio
import gc
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from random import Random
from time import perf_counter
from typing import TypeVar

from dobleseis.bench.failure import BenchFailure
from dobleseis.bench.foursome import Foursome

Table = TypeVar("Table", bound=Foursome)

SEATING_AT_ONCE = 100
PATIENCE_S = 120


@dataclass(slots=True)
class Timings:
    """In seconds, one a move."""

    latencies: list[float] = field(default_factory=list)
    """From when the move was due until the last of the four had it."""
    lateness: list[float] = field(default_factory=list)
    """How much of that passed before the generator got round to it."""


@asynccontextmanager
async def seated(tables: Sequence[Table], ahead: int = 0) -> AsyncIterator[Sequence[Table]]:
    """Each table has made from 1 to `ahead` + 1 moves, so that they stand at different stages."""
    waiting, random = iter(tables), Random(0)

    async def usher() -> None:
        for table in waiting:
            try:
                async with asyncio.timeout(PATIENCE_S):
                    await table.sit()
            except OSError as error:
                raise BenchFailure(f"a table could not be seated: {error!r}") from None
            await _play_ahead(table, 1 + random.randint(0, ahead))

    ushers = [asyncio.create_task(usher()) for _ in range(SEATING_AT_ONCE)]
    try:
        await asyncio.gather(*ushers)
        yield tables
    finally:
        for task in ushers:
            task.cancel()
        await asyncio.gather(*ushers, return_exceptions=True)
        for table in tables:
            table.close()


async def flat_out(tables: Sequence[Foursome], seconds: float) -> Timings:
    """Each table moves as soon as all four have the move before."""
    timings, end = Timings(), perf_counter() + seconds

    def made(table: Foursome, asked_at: float) -> None:
        now = perf_counter()
        timings.latencies.append(now - asked_at)
        if now < end:
            table.ask(now)

    with _uncollected():
        for table in tables:
            table.on_made = made
            table.ask(perf_counter())
        await asyncio.sleep(seconds)
        await _all_made(tables)
    return timings


async def paced(tables: Sequence[Foursome], seconds: float, every_s: float) -> Timings:
    """Moves fall due whether or not the last was answered, so a stall counts against each."""
    timings = Timings()

    def made(table: Foursome, due: float) -> None:
        timings.latencies.append(perf_counter() - due)

    for table in tables:
        table.on_made = made
    moves = list(schedule(len(tables), seconds, every_s))
    with _uncollected():
        start = perf_counter()
        for offset, number in moves:
            due = start + offset
            while (early := due - perf_counter()) > 0:
                # The loop's timers count in milliseconds, and take less for no wait at all.
                await asyncio.sleep(max(early, 0.001))
            timings.lateness.append(-early)
            tables[number].ask(due)
        await _all_made(tables)
    return timings


def schedule(tables: int, seconds: float, every_s: float) -> Iterator[tuple[float, int]]:
    """When which table moves, in order. Each keeps its own beat, so some moves come together."""
    random = Random(0)
    beats = sorted((random.random() * every_s, number) for number in range(tables))
    for lap in range(int(seconds / every_s) + 1):
        for phase, number in beats:
            if (offset := lap * every_s + phase - beats[0][0]) < seconds:
                yield offset, number


async def until(condition: Callable[[], object], what: str, every_s: float = 0.002) -> None:
    deadline = perf_counter() + PATIENCE_S
    while not condition():
        if perf_counter() > deadline:
            raise BenchFailure(f"waited {PATIENCE_S} s for {what}")
        await asyncio.sleep(every_s)


async def _play_ahead(table: Foursome, moves: int) -> None:
    for _ in range(moves):
        table.ask(0)
    await until(table.at_rest, "a move", every_s=0.05)
    await _all_made([table])


async def _all_made(tables: Iterable[Foursome]) -> None:
    for table in tables:
        await until(table.at_rest, "a move")
        if table.fault:
            raise BenchFailure(table.fault)


@contextmanager
def _uncollected() -> Iterator[None]:
    """The generator's own collections would be timed as the server's stalls."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
