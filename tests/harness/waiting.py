"""Waiting for what another process does, which sends no event."""

import asyncio
import inspect
import time

PATIENCE_S = 60


async def until(condition, patience_s=PATIENCE_S):
    """The first true value of `condition`, which may be a coroutine function."""
    deadline = time.monotonic() + patience_s
    while True:
        value = condition()
        if inspect.isawaitable(value):
            value = await value
        if value:
            return value
        if time.monotonic() > deadline:
            raise TimeoutError(f"still false after {patience_s} s: {condition}")
        await asyncio.sleep(0.02)
