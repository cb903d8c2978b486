"""What one address may add to Redis and the database in a day."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar

from dobleseis.errors import Refused
from dobleseis.infra.limits import STORED_BYTES
from dobleseis.infra.redis.rate_limiter import RateLimiter

payer: ContextVar[str | None] = ContextVar("payer", default=None)
"""The address whose request is being served. Work that nobody asked for has none."""


@asynccontextmanager
async def storing(rate_limiter: RateLimiter, size: int) -> AsyncIterator[None]:
    """Charges the payer `size` bytes or refuses, and gives them back if the block is refused."""
    address = payer.get()
    if address is None or size <= 0:
        yield
        return
    await rate_limiter.spend(STORED_BYTES, address, size)
    try:
        yield
    except Refused as refused:
        # After `unavailable` the write may have happened.
        if refused.code != "unavailable":
            await rate_limiter.refund(STORED_BYTES, address, size)
        raise
