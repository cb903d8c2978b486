"""Each node's copy of what the `Censor` withholds.

Names are left out as they are sent, and nothing stored is changed, so that an undo is exact.

withheld_names         hash, written by lua/lib/withhold.lua:
                         {player}           their `Withheld`, while banned or renamed by a moderator
                         offline:{player}   while they appear offline
                         deleted:{digest}   when they were deleted; kept while a table may name them
withheld_names:stamp   changes with it. Each change is published on the channel withheld_names
"""

from collections.abc import Sequence

from msgspec import json

from dobleseis.features.accounts.censor import DELETED, Censor
from dobleseis.infra.batching import Batcher
from dobleseis.infra.redis.store import RedisStore
from dobleseis.infra.tasks import Tasks

CHANNEL = "withheld_names"
DELETED_FOR_MS = 7 * 86_400_000
"""A table's tally names a deleted player until it closes, or newer pairings push them out."""


class PublicNames:
    def __init__(self, store: RedisStore, tasks: Tasks) -> None:
        self._withheld: dict[str, str] = {}
        self.latest = Censor(None, self._withheld)
        """As last heard. Redis publishes a change before any frame that comes after it."""
        self._store = store
        self._tasks = tasks
        self._reads = Batcher(self._read_for)

    async def censor(self) -> Censor:
        """As Redis has it now."""
        return await self._reads.add(None)

    def receive(self, message: bytes) -> None:
        before, after, field, value = json.decode(message, type=tuple[str, str, str, str])
        if before.encode() != (self.latest.stamp or b""):
            self._tasks.spawn(self.censor())
            return
        # Changed in place, since a copy would cost more with every name.
        if value:
            self._withheld[field] = value
        else:
            self._withheld.pop(field, None)
        self.latest = Censor(after.encode(), self._withheld)

    async def forget_the_deleted(self, now: int) -> None:
        old = [
            field
            for field, at in (await self.censor()).withheld.items()
            if field.startswith(DELETED) and int(at) < now - DELETED_FOR_MS
        ]
        for field in old:
            await self._store.run("accounts/withhold", field, "")

    async def _read_for(self, waiters: Sequence[None]) -> list[Censor]:
        # The stamp comes first, so a change between the two reads only costs another reading.
        while (stamp := await self._store.ask("GET", "withheld_names:stamp")) != self.latest.stamp:
            known = self.latest
            stored = await self._store.call("HGETALL", "withheld_names")
            # A change that was received meanwhile may be later than this reading.
            if self.latest is known:
                self._withheld = {key.decode(): value.decode() for key, value in stored.items()}
                self.latest = Censor(stamp, self._withheld)
        return [self.latest] * len(waiters)
