"""Keeps long work from holding up the event loop: in steps with rests, or in a thread."""

import asyncio
from collections.abc import Callable
from functools import partial
from time import thread_time
from typing import Any, TypeVar

from dobleseis.infra.pacing import charged

T = TypeVar("T")

SHORTEST_REST_S = 0.002


class Steps:
    """For work on shared objects, which a thread could not touch safely."""

    def __init__(self) -> None:
        self._worked_s = 0.0

    async def take(self, work: Callable[..., T], *arguments: object) -> T:
        """Rests for as long as it has worked. A move takes several turns of the event loop to go
        through, so yielding for only one would let each step hold up the same moves again.
        """
        started = thread_time()
        result = work(*arguments)
        self._worked_s += thread_time() - started
        if self._worked_s > SHORTEST_REST_S:
            rest_s, self._worked_s = self._worked_s, 0.0
            await asyncio.sleep(rest_s)
        return result


async def in_thread_if(is_long: bool, work: Callable[..., T], *arguments: Any) -> T:
    """One call of compiled code still holds up the loop, unless it lets other threads run."""
    if not is_long:
        return work(*arguments)
    return await asyncio.to_thread(charged(partial(work, *arguments)))
