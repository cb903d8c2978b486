"""Keeps each address to a share of a node's time, by making its requests wait their turn.

Waiting, unlike a refusal, lets a whole club behind one address ask at the same instant. The count
is each node's own, since the time that it guards is.

A request that holds the event loop for long delays everybody's moves, even within the share. So
such time has a much smaller share, past which only the kinds of request that took it are refused.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Coroutine, Generator, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic, thread_time
from types import coroutine
from typing import Any, TypeVar

from dobleseis.errors import Refused
from dobleseis.infra import limits

T = TypeVar("T")

_AT_ONCE_MS = 2
"""An address that is less than this ahead of its share is served without a turn of the loop."""
_REST_FACTOR = 3
"""The gap after a request's step, over the time that it took."""
_LONGEST_HOLD_S = 0.025
"""After this, a request is taken to be waiting for something, and the next may begin."""


class _Share:
    __slots__ = ("_fraction", "paid_up_at")

    def __init__(self, fraction: float) -> None:
        self._fraction = fraction
        self.paid_up_at = 0.0
        """When the work done so far would have ended, had it been done at this share."""

    def charge(self, work_ms: float) -> None:
        self.paid_up_at = max(self.paid_up_at, monotonic()) + work_ms / 1000 / self._fraction

    def wait_s(self, ahead_ms: float) -> float:
        """How long until it is no more than `ahead_ms` of work ahead."""
        return self.paid_up_at - monotonic() - ahead_ms / 1000 / self._fraction


class Lane:
    """One address's requests, in order of arrival."""

    __slots__ = ("_line", "_waiting", "long_kinds", "long_work", "rested_at", "work")

    def __init__(self) -> None:
        self.work = _Share(limits.SHARE_OF_A_NODE)
        self.long_work = _Share(limits.SHARE_FOR_LONG_STEPS)
        self.long_kinds: set[object] = set()
        self.rested_at = 0.0
        """Even a burst leaves gaps, or a move would wait for a request at each of its steps."""
        self._line = asyncio.Lock()
        self._waiting = 0

    def try_turn(self, cost_ms: float) -> bool:
        if self._waiting or self.work.wait_s(_AT_ONCE_MS) > 0:
            return False
        self.work.charge(cost_ms)
        return True

    async def turn(self, cost_ms: float) -> None:
        """At most one caller goes on in each turn of the event loop, so others get in between."""
        await self.hold(cost_ms)
        self.release()

    async def hold(self, cost_ms: float) -> None:
        """`turn`, keeping those behind waiting until `release`."""
        if self._waiting >= limits.REQUESTS_WAITING:
            raise _refusal(self.work.wait_s(0))
        self._waiting += 1
        held = False
        try:
            async with asyncio.timeout(limits.LONGEST_TURN_WAIT_S):
                held = await self._line.acquire()
                if self.work.wait_s(_AT_ONCE_MS) > 0:
                    await asyncio.sleep(max(self.rested_at - monotonic(), 0))
                while (wait_s := self.work.wait_s(limits.BURST_OF_WORK_MS)) > 0:
                    await asyncio.sleep(wait_s)
        except BaseException as error:
            if held:
                self.release()
            if isinstance(error, TimeoutError):
                raise _refusal(self.work.wait_s(0)) from None
            raise
        finally:
            self._waiting -= 1
        self.work.charge(cost_ms)

    def release(self) -> None:
        self._line.release()


class Turn:
    """One request's use of its address's lane. `kind` is its route, or its type of message."""

    def __init__(self, lane: Lane, kind: object) -> None:
        self.lane = lane
        self._kind = kind
        self._holding: asyncio.TimerHandle | None = None

    async def go_alone(self, cost_ms: float = 0) -> None:
        """Holds the lane, so that what this request costs is known before the next begins."""
        if self._holding is None:
            await self.lane.hold(cost_ms)
            self._holding = asyncio.get_running_loop().call_later(_LONGEST_HOLD_S, self.let_go)
        self.check()

    def let_go(self) -> None:
        if self._holding:
            self._holding.cancel()
            self._holding = None
            self.lane.release()

    def check(self) -> None:
        wait_s = self.lane.long_work.wait_s(limits.BURST_OF_LONG_STEPS_MS)
        if wait_s > 0 and self._kind in self.lane.long_kinds:
            raise _refusal(wait_s)

    @contextmanager
    def step(self) -> Iterator[None]:
        """Charges the CPU time that this thread spends in the block."""
        started = thread_time()
        try:
            yield
        finally:
            work_ms = (thread_time() - started) * 1000
            self.lane.work.charge(work_ms)
            rest_s = _REST_FACTOR * min(work_ms, limits.LONG_STEP_MS) / 1000
            self.lane.rested_at = max(self.lane.rested_at, monotonic() + rest_s)
            if work_ms > limits.LONG_STEP_MS:
                self.lane.long_work.charge(work_ms)
                self.lane.long_kinds.add(self._kind)

    @coroutine
    def metered(self, work: Coroutine[Any, Any, T]) -> Generator[Any, Any, T]:
        """Awaits `work`, and charges what it does between one wait and the next."""
        resume: Any = work.send
        value = None
        while True:
            try:
                with self.step():
                    awaited = resume(value)
            except StopIteration as done:
                result: T = done.value
                return result
            try:
                resume, value = work.send, (yield awaited)
            except BaseException as error:
                resume, value = work.throw, error


current_turn: ContextVar[Turn | None] = ContextVar("current_turn", default=None)


def charged(work: Callable[[], T]) -> Callable[[], T]:
    """For a thread: its time is charged to the request that is being served now, if any is."""
    turn = current_turn.get()
    return turn.step()(work) if turn else work


class Pacing:
    """HTTP and sockets have a lane each, so that a heavy page never holds up a neighbour's move."""

    def __init__(self) -> None:
        self.http: defaultdict[str, Lane] = defaultdict(Lane)
        self.sockets: defaultdict[str, Lane] = defaultdict(Lane)

    async def forget_idle(self) -> None:
        long_ago = monotonic() - limits.LONGEST_TURN_WAIT_S
        for lanes in (self.http, self.sockets):
            for address, lane in list(lanes.items()):
                if max(lane.work.paid_up_at, lane.long_work.paid_up_at) < long_ago:
                    del lanes[address]


def _refusal(wait_s: float) -> Refused:
    wait_ms = max(round(wait_s * 1000), 1000)
    return Refused("rate_limited", "this address asks too much", retry_after_ms=wait_ms)
