"""Rate limits that hold across nodes.

allowance:{name}:{hash of the subject}   how much of the current window is spent
"""

from hashlib import sha256

from dobleseis.errors import Refused
from dobleseis.infra.limits import RateLimit
from dobleseis.infra.redis.store import RedisStore


class RateLimiter:
    def __init__(self, store: RedisStore, enabled: bool) -> None:
        self._store = store
        self._enabled = enabled

    async def spend(self, limit: RateLimit, subject: str, uses: int = 1) -> None:
        """Counts uses by `subject` (an address, a player), or refuses it as `rate_limited`."""
        wait_ms = await self._add(limit, subject, uses)
        if wait_ms:
            raise Refused(
                "rate_limited",
                f"too many {limit.name}; try again in {-(-wait_ms // 1000)} s",
                retry_after_ms=wait_ms,
            )

    async def refund(self, limit: RateLimit, subject: str, uses: int = 1) -> None:
        """For limits on failures: spend first, so that a burst cannot outrun the count."""
        await self._add(limit, subject, -uses)

    async def _add(self, limit: RateLimit, subject: str, uses: int) -> int:
        if not self._enabled:
            return 0
        digest = sha256(subject.encode(errors="replace")).hexdigest()[:24]
        key = f"allowance:{limit.name.replace(' ', '_')}:{digest}"
        window_ms = limit.window_s * 1000
        return int(
            await self._store.run("infra/redis/rate_limit", key, uses, limit.most, window_ms)
        )
