"""A guest who stays away too long is deleted, exactly as if they had asked.

The evidence is their time in the sorted set `guests`. A missing key is never taken for it.
"""

from dobleseis.features.accounts.censor import deleted_field
from dobleseis.features.accounts.storage import GUESTS
from dobleseis.identity import PlayerId
from dobleseis.infra.batching import for_each
from dobleseis.infra.journal.storage import deletion_entry
from dobleseis.infra.redis.heartbeat import Clock
from dobleseis.infra.redis.store import RedisStore

GUESTS_A_SWEEP = 50


class Expiry:
    def __init__(self, store: RedisStore, clock: Clock, guest_ttl_ms: int) -> None:
        self._store = store
        self._clock = clock
        self._guest_ttl_ms = guest_ttl_ms

    async def sweep(self) -> None:
        """Deletes the next few guests whose time has come."""
        span = ("-inf", self._clock.now(), "LIMIT", 0, GUESTS_A_SWEEP)
        due = await self._store.call("ZRANGEBYSCORE", GUESTS, *span)
        await for_each(self._expire, [PlayerId(player.decode()) for player in due])

    async def _expire(self, player: PlayerId) -> None:
        traces = (deletion_entry(player), deleted_field(player))
        await self._store.run("accounts/guest_expire", player, *traces, self._guest_ttl_ms)
