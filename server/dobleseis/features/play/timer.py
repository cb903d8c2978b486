"""A timer that is cheap to put off, as a table's is by every move."""

import asyncio
from collections.abc import Callable

from dobleseis.infra.redis.heartbeat import Clock


class Timer:
    """The loop's timer is left to run out, and only then set for whatever time remains."""

    __slots__ = ("_clock", "_handle", "_handle_at", "at")

    def __init__(self, clock: Clock) -> None:
        self.at: int | None = None
        """When it will ring. Setting this to None silences it."""
        self._clock = clock
        self._handle: asyncio.TimerHandle | None = None
        self._handle_at = 0

    def set(self, at: int | None, ring: Callable[[], None]) -> None:
        """`ring` must be the same each time."""
        if at is not None and not (self._handle and self._handle_at <= at):
            self.stop()
            delay = max(0, at - self._clock.now()) / 1000
            self._handle = asyncio.get_running_loop().call_later(delay, self._run_out, ring)
            self._handle_at = at
        self.at = at

    def stop(self) -> None:
        """Silences it, and lets go of `ring`."""
        self.at = None
        if self._handle:
            self._handle.cancel()
            self._handle = None

    def _run_out(self, ring: Callable[[], None]) -> None:
        self._handle = None
        if self.at is not None and self.at > self._handle_at:
            self.set(self.at, ring)
        elif self.at is not None:
            self.at = None
            ring()
