"""Keeps each address to a share of a node's time, by making its requests wait their turn.

Waiting, unlike a refusal, lets a whole club behind one address ask at the same instant. The count
is each node's own, since the time that it guards is.
"""

import asyncio
from collections import defaultdict
from collections.abc import Coroutine, Generator
from contextvars import ContextVar
from time import monotonic, thread_time
from types import coroutine
from typing import Any, TypeVar

from dobleseis.errors import Refused
from dobleseis.infra import limits

T = TypeVar("T")

_AT_ONCE_S = 0.002 / limits.SHARE_OF_A_NODE
"""An address that owes less than this is served without even a turn of the event loop."""
_BURST_S = limits.BURST_OF_WORK_MS / 1000 / limits.SHARE_OF_A_NODE


class Lane:
    """One address's requests, in order of arrival."""

    __slots__ = ("_line", "_waiting", "paid_up_at")

    def __init__(self) -> None:
        self.paid_up_at = 0.0
        """When the work done so far would have ended, had it been done at the address's share."""
        self._line = asyncio.Lock()
        self._waiting = 0

    def charge(self, cost_ms: float) -> None:
        owed_s = cost_ms / 1000 / limits.SHARE_OF_A_NODE
        self.paid_up_at = max(self.paid_up_at, monotonic()) + owed_s

    def try_turn(self, cost_ms: float) -> bool:
        if self._waiting or self.paid_up_at - monotonic() > _AT_ONCE_S:
            return False
        self.charge(cost_ms)
        return True

    async def turn(self, cost_ms: float) -> None:
        """At most one caller goes on in each turn of the event loop, so others get in between."""
        if self.try_turn(cost_ms):
            return
        if self._waiting >= limits.REQUESTS_WAITING:
            raise self._refusal()
        self._waiting += 1
        try:
            async with asyncio.timeout(limits.LONGEST_TURN_WAIT_S), self._line:
                await asyncio.sleep(0)
                while (wait_s := self.paid_up_at - monotonic() - _BURST_S) > 0:
                    await asyncio.sleep(wait_s)
                self.charge(cost_ms)
        except TimeoutError:
            raise self._refusal() from None
        finally:
            self._waiting -= 1

    @coroutine
    def metered(self, work: Coroutine[Any, Any, T]) -> Generator[Any, Any, T]:
        """Awaits `work`, and charges the CPU time of each of its steps."""
        resume: Any = work.send
        value = None
        while True:
            started = thread_time()
            try:
                awaited = resume(value)
            except StopIteration as done:
                result: T = done.value
                return result
            finally:
                self.charge((thread_time() - started) * 1000)
            try:
                resume, value = work.send, (yield awaited)
            except BaseException as error:
                resume, value = work.throw, error

    def _refusal(self) -> Refused:
        wait_ms = max(round((self.paid_up_at - monotonic()) * 1000), 1000)
        return Refused("rate_limited", "this address asks too much", retry_after_ms=wait_ms)


current_lane: ContextVar[Lane | None] = ContextVar("current_lane", default=None)
"""That of the request being served, for charging what a thread does on its behalf."""


class Pacing:
    """HTTP and sockets have a lane each, so that a heavy page never holds up a neighbour's move."""

    def __init__(self) -> None:
        self.http: defaultdict[str, Lane] = defaultdict(Lane)
        self.sockets: defaultdict[str, Lane] = defaultdict(Lane)

    async def forget_idle(self) -> None:
        for lanes in (self.http, self.sockets):
            long_ago = monotonic() - limits.LONGEST_TURN_WAIT_S
            for address in [each for each, lane in lanes.items() if lane.paid_up_at < long_ago]:
                del lanes[address]
