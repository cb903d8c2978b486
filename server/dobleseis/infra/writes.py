"""Compare-and-set in Redis: Python reads and decides, and one script checks and writes."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Mapping

from msgspec import json

from dobleseis.infra.events import EVENTS_KEY, Event
from dobleseis.infra.redis.store import Argument, RedisStore, Unavailable

MOST_ATTEMPTS = 100
LONGEST_BACK_OFF_MS = 50


class Write:
    """Commands that run together, and only if all that was expected still holds."""

    def __init__(self) -> None:
        self._checks: list[Argument] = []
        self._changes: list[Argument] = []

    def expect(self, reply: Argument, *command: Argument) -> None:
        """`command` must give `reply`, which is empty for nil. Checks come before any change."""
        self._checks += ("expect", 1 + len(command), reply, *command)

    def do(self, *command: Argument) -> None:
        self._changes += ("do", len(command), *command)

    def journal(self, entry: Mapping[str, object]) -> None:
        self._changes += ("journal", 1, json.encode(entry))

    def emit(self, event: Event) -> None:
        self.do("ZADD", EVENTS_KEY, 0, json.encode(event))

    @property
    def steps(self) -> list[Argument]:
        """For a script that does more, and passes these to `write` of lua/lib/write.lua."""
        return self._checks + self._changes

    async def commit(self, store: RedisStore, even_if_full: bool = False) -> bool:
        """False, with nothing written, if a check failed. `even_if_full` is for removals."""
        script = "infra/write_even_if_full" if even_if_full else "infra/write"
        return bool(await store.run(script, *self.steps))


async def attempts() -> AsyncIterator[None]:
    """Loop over this to read, decide and commit until no other writer gets in first."""
    for _ in range(MOST_ATTEMPTS):
        yield
        await asyncio.sleep(secrets.randbelow(LONGEST_BACK_OFF_MS) / 1000)
    raise Unavailable
