"""The one task that commits for all of a node's rooms."""

import asyncio
from typing import Protocol

from dobleseis.features.play.storage import Commit, CommitResult, TableLogs
from dobleseis.infra.batching import LARGEST_BATCH
from dobleseis.infra.redis.heartbeat import Clock
from dobleseis.infra.redis.store import Unavailable


class Proposer(Protocol):
    """None of these may raise. A proposal is followed by one call of either of the others."""

    def propose(self, now: int) -> Commit | None: ...
    def conclude(self, result: CommitResult, now: int) -> None: ...
    def settle(self, result: Exception) -> None: ...


class Committer:
    """In each round, every room with a request drafts a change, and all go to Redis together.

    Nothing waits for a round to fill: it takes whatever arrived during the one before.
    """

    def __init__(self, logs: TableLogs, clock: Clock) -> None:
        self._logs = logs
        self._clock = clock
        self._callers: list[Proposer] = []
        self._called = asyncio.Event()

    def call(self, room: Proposer) -> None:
        if not self._callers:
            self._called.set()
        self._callers.append(room)

    async def run(self) -> None:
        callers = self._callers
        while True:
            if not callers:
                self._called.clear()
                await self._called.wait()
            some, now = callers[:LARGEST_BATCH], self._clock.now()
            del callers[:LARGEST_BATCH]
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
