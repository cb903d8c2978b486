"""Events that must not be missed, delivered at least once to the features that subscribe.

The script that commits a change emits its event in the same instant: see lua/lib/events.lua.
Delivery needs only Redis. Events arrive in no order, and equal ones that are waiting become one,
so a handler reads the present state and must be safe to repeat, even on two nodes at once.

events   sorted set: each waiting event as JSON, scored 0 or by when a node's claim on it ends
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any, TypeAlias, TypeVar

from msgspec import Struct, convert, json

from dobleseis.errors import Refused
from dobleseis.infra.batching import LARGEST_BATCH, Batcher
from dobleseis.infra.redis.store import Argument, RedisStore, Unavailable
from dobleseis.infra.tasks import Tasks

log = logging.getLogger(__name__)

EVENTS_KEY = "events"
CLAIM_MS = 3_000
"""How soon an event is delivered again after a refusal, or the death of its node."""
RETRY_AFTER_BUG_MS = 60_000


class Event(Struct, frozen=True, array_like=True, tag=True):
    """A direct subclass's name and fields are a stored format. Fields hold ids, never names."""


E = TypeVar("E", bound=Event)
Handler: TypeAlias = Callable[[E], Awaitable[object]]


class Events:
    def __init__(self, store: RedisStore, tasks: Tasks) -> None:
        self.waiting = 0
        """How many events were in Redis when this node last looked."""
        self.failures = 0
        """How many times a handler has raised anything but a refusal."""
        self._store = store
        self._tasks = tasks
        self._handlers: dict[type[Event], list[Handler[Any]]] = defaultdict(list)
        self._in_progress = 0
        self._ends = Batcher(self._end_claims)

    def on(self, kind: type[E], *handlers: Handler[E]) -> None:
        """An event's handlers run side by side, so one that waits for SQL delays no other."""
        self._handlers[kind] += handlers

    async def deliver_due(self) -> None:
        """Claims the events that no node is handling, and starts their handlers."""
        most = max(0, LARGEST_BATCH - self._in_progress)
        claim, due, self.waiting = await self._store.run("infra/events_claim", CLAIM_MS, most)
        for encoded in due:
            self._tasks.spawn(self._deliver(encoded, float(claim)))

    async def handle_now(self, event: Event) -> None:
        """For a request that has emitted `event`, and should answer once it has taken effect.

        If Redis or a handler fails, the event is delivered later like any other.
        """
        encoded = json.encode(event)
        with suppress(Unavailable):
            claim, found, _ = await self._store.run("infra/events_claim", CLAIM_MS, 0, encoded)
            if found:
                await self._deliver(encoded, float(claim))

    async def end_all_claims(self) -> None:
        """For when the clock has been set back."""
        await self._store.call("ZUNIONSTORE", EVENTS_KEY, 1, EVENTS_KEY, "WEIGHTS", 0)

    async def close(self) -> None:
        await self._ends.close()

    async def _deliver(self, encoded: bytes, claim: float) -> None:
        handling, renewal_ms = asyncio.create_task(self._call_handlers(encoded)), CLAIM_MS // 3
        self._in_progress += 1
        try:
            while not (await asyncio.wait([handling], timeout=renewal_ms / 1000))[0]:
                with suppress(Unavailable):
                    await self._ends.add((encoded, claim, renewal_ms))
                    claim += renewal_ms
        finally:
            self._in_progress -= 1
            handling.cancel()
        errors = handling.result()
        bugs = [error for error in errors if not isinstance(error, Refused)]
        for bug in bugs:
            self.failures += 1
            log.error("an event's handler failed, and will be called again", exc_info=bug)
        if bugs or not errors:
            await self._ends.add((encoded, claim, RETRY_AFTER_BUG_MS if bugs else 0))

    async def _call_handlers(self, encoded: bytes) -> list[BaseException]:
        """Returns what they raised."""
        fields = json.decode(encoded)
        kinds = [kind for kind in Event.__subclasses__() if kind.__name__ == fields[0]]
        if not kinds:
            return [Refused("unavailable", "only a node of a later release knows this event")]
        event = convert(fields, kinds[0])
        calls = (handler(event) for handler in self._handlers[kinds[0]])
        results = await asyncio.gather(*calls, return_exceptions=True)
        return [result for result in results if isinstance(result, BaseException)]

    async def _end_claims(self, ends: Sequence[tuple[Argument, ...]]) -> list[None]:
        self.waiting = await self._store.run("infra/events_end", *chain(*ends))
        return [None] * len(ends)
