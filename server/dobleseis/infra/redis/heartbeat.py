"""A node's heartbeat in Redis, which renews its lease and tells it the time.

pulse    `at`: the last beat of any node; `resumed`: when the store last came back from an outage;
         `set_back`: how far the clock has stepped back, until the next beat
leases   nodes, by when each counts as dead
"""

import logging
import time
from collections.abc import Awaitable, Callable

from dobleseis.infra.redis.store import RedisStore

NODE_ID_SIZE = 10
LEAST_STEP_MS = 1000

log = logging.getLogger(__name__)


async def nodes_running(store: RedisStore) -> int:
    """One that was killed, or has halted, counts for a few seconds more."""
    seconds, _ = await store.call("TIME")
    return int(await store.call("ZCOUNT", "leases", seconds * 1000, "+inf"))


class Clock:
    """Redis's time, which every node shares, carried between beats by the local clock."""

    def __init__(self) -> None:
        self._offset = time.time() * 1000 - time.monotonic() * 1000

    def now(self) -> int:
        return int(time.monotonic() * 1000 + self._offset)

    def correct(self, stamp: int, asked: float) -> float:
        """Redis read `stamp` after the monotonic `asked`; move only as far as that proves.

        Returns the milliseconds moved.
        """
        earliest, latest = stamp - time.monotonic() * 1000, stamp + 1 - asked * 1000
        before, self._offset = self._offset, min(max(self._offset, earliest), latest)
        return self._offset - before


class Heartbeat:
    def __init__(self, store: RedisStore, node_id: str) -> None:
        self.clock = Clock()
        self.on_set_back: list[Callable[[], Awaitable[object]]] = []
        """Each mends stored times that a step back of the clock has left in the future."""
        self.dead_nodes = 0
        """How many leases had run out at the last beat, and had not been cleared away."""
        self.has_work: dict[str, bool] = {}
        """The keys that each beat looks at, and whether the last found work in them."""
        self._store = store
        self._connection = store.dedicated_connection()
        self._node_id = node_id
        self._outages_told = store.outages
        self._has_beaten = False
        self._must_mend = False

    async def beat(self) -> bool:
        """Returns whether this node's lease had lapsed."""
        outages, asked = self._store.outages, time.monotonic()
        stamp, lapsed, set_back_ms, self.dead_nodes, with_work = await self._store.run_on(
            self._connection,
            "infra/redis/heartbeat",
            self._node_id,
            int(outages != self._outages_told),
            *self.has_work,
        )
        self.has_work = {key: key.encode() in with_work for key in self.has_work}
        self._outages_told = outages
        moved_ms = self.clock.correct(stamp, asked)
        # Until its first beat, a node's clock is only its own machine's.
        await self._note_step(moved_ms if self._has_beaten else -set_back_ms)
        self._has_beaten = True
        return bool(lapsed)

    async def _note_step(self, step_ms: float) -> None:
        """Every node mends, since each wrote times of the old clock until its own beat."""
        if abs(step_ms) > LEAST_STEP_MS:
            direction = "back" if step_ms < 0 else "forward"
            log.warning("Redis's clock was set %s by %.0f s", direction, abs(step_ms) / 1000)
            self._must_mend |= step_ms < 0
        if self._must_mend:
            for mend in self.on_set_back:
                await mend()
            self._must_mend = False

    async def resumed(self) -> int:
        """When the last outage ended, counting one that no beat has reported yet."""
        failed = self._store.outages != self._outages_told
        return int(await self._store.run("infra/redis/outage_end", int(failed)))

    async def retire(self) -> None:
        """Ends this node's lease, so that the next beat of any other clears its marks."""
        await self._store.call("ZADD", "leases", "XX", 0, self._node_id)
