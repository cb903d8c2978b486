"""Long work on the event loop, done in steps with rests between them."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from time import thread_time
from typing import TypeVar

T = TypeVar("T")

SHORTEST_REST_S = 0.002
LONGEST_REST_S = 0.01


@asynccontextmanager
async def resting_after() -> AsyncIterator[None]:
    """Rests for as long as the block worked. A move takes several turns of the event loop to go
    through, so yielding for only one would let each step hold up the same moves again.
    """
    started = thread_time()
    yield
    if (worked_s := thread_time() - started) > SHORTEST_REST_S:
        await asyncio.sleep(min(worked_s, LONGEST_REST_S))


async def step(work: Callable[..., T], *arguments: object) -> T:
    async with resting_after():
        return work(*arguments)
