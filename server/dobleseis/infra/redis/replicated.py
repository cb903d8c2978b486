"""A store that passes nothing on until replicas have it, so that a failover loses nothing seen.

Waiting after one's own writes would not do: a read, or a published message, can show another
node's write that is still only on the primary.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from redis import exceptions
from redis.asyncio import Redis

from dobleseis.infra.batching import Batcher
from dobleseis.infra.redis.connections import Pool
from dobleseis.infra.redis.store import RedisStore

T = TypeVar("T")

PATIENCE_MS = 1000


class ReplicatedStore(RedisStore):
    def __init__(self, pool: Pool, replicas: int) -> None:
        super().__init__(Redis(connection_pool=pool))
        self._pool = pool
        self._replicas = replicas
        self._barrier = Batcher(self._wait_for_replicas)

    def when_safe(self, act: Callable[[bytes], None], message: bytes) -> None:
        """A message that is dropped counts as an outage, after which a node checks all it holds."""

        def release(barrier: asyncio.Future[bool]) -> None:
            if barrier.cancelled() or barrier.exception() or not barrier.result():
                self.outages += 1
            else:
                act(message)

        self._barrier.add(self._pool.moves).add_done_callback(release)

    async def _once_safe(self, work: Awaitable[T]) -> T:
        moves = self._pool.moves
        result = await work
        if not await self._barrier.add(moves):
            raise exceptions.ConnectionError("the primary has changed")
        return result

    async def _wait_for_replicas(self, moves: Sequence[int]) -> list[bool]:
        """For each waiter, whether the primary that it heard from is the one that was asked."""
        # WAIT covers all that precedes its connection's last write; a full Redis takes this one.
        pipeline = self.redis.pipeline(transaction=False)
        pipeline.publish("barrier", "")
        pipeline.wait(self._replicas, PATIENCE_MS)
        try:
            _, confirmed = await pipeline.execute()
        except exceptions.ResponseError as error:
            raise exceptions.ConnectionError(f"cannot wait for replicas: {error}") from error
        if confirmed < self._replicas:
            raise exceptions.ConnectionError(
                f"{confirmed} of {self._replicas} replicas answer, so a failover would lose writes;"
                " bring a replica back, or accept that with ?wait_for_replicas=0 in the Redis URL"
            )
        return [then == self._pool.moves for then in moves]
