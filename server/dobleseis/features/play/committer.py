"""The one task that commits for all of a node's rooms."""

import asyncio
from typing import Protocol

from dobleseis.features.play.storage import Commit, CommitResult, TableLogs
from dobleseis.infra.batching import LARGEST_BATCH
from dobleseis.infra.redis.heartbeat import Clock
from dobleseis.infra.redis.store import Unavailable

BUSY_ROOMS = 200
"""A node is busy once this many different rooms commit within a second."""
GATHER_MS = 20
FULL_ROUND = 64
"""A larger round saves next to nothing."""


class Proposer(Protocol):
    """None of these may raise. A proposal is followed by one call of either of the others."""

    def propose(self, now: int) -> Commit | None: ...
    def conclude(self, result: CommitResult, now: int) -> None: ...
    def settle(self, result: Exception) -> None: ...


class _Traffic:
    """Whether the node is busy, going by the last whole second."""

    def __init__(self) -> None:
        self.busy = False
        self._since = 0
        self._rooms: set[int] = set()

    def count(self, rooms: list[Proposer], now: int) -> None:
        self._rooms.update(map(id, rooms))
        if not 0 <= now - self._since < 1000:
            self.busy, self._since = len(self._rooms) >= BUSY_ROOMS, now
            self._rooms.clear()


class Committer:
    """In each round, every room with a request drafts a change, and all go to Redis together.

    A round takes whatever arrived during the one before. On a busy node, rounds that are not full
    start `GATHER_MS` apart, since each costs a write to Redis's disk and wakes both processes.
    """

    def __init__(self, logs: TableLogs, clock: Clock) -> None:
        self._logs = logs
        self._clock = clock
        self._callers: list[Proposer] = []
        self._called = asyncio.Event()
        self._traffic = _Traffic()

    def call(self, room: Proposer) -> None:
        if not self._callers:
            self._called.set()
        self._callers.append(room)

    async def run(self) -> None:
        callers, next_round = self._callers, 0
        while True:
            if not callers:
                self._called.clear()
                await self._called.wait()
            if self._traffic.busy and len(callers) < FULL_ROUND:
                # The clock is Redis's, and can be set back.
                await asyncio.sleep(min(next_round - self._clock.now(), GATHER_MS) / 1000)
            some, now = callers[:LARGEST_BATCH], self._clock.now()
            del callers[:LARGEST_BATCH]
            next_round = now + GATHER_MS
            self._traffic.count(some, now)
            if commits := {room: commit for room in some if (commit := room.propose(now))}:
                await self._commit(commits)

    async def _commit(self, commits: dict[Proposer, Commit]) -> None:
        try:
            try:
                results = await self._logs.commit(commits.values())
            except Unavailable:
                # Perhaps only the reply was lost. If so, each log now holds its commit's own id.
                results = await self._logs.commit(commits.values())
        except Exception as error:
            for room in commits:
                room.settle(error)
        else:
            now = self._clock.now()
            for room, result in zip(commits, results, strict=True):
                room.conclude(result, now)
