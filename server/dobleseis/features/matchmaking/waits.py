"""How long people waited for a table, for the operator's figures.

waits:{queue}:{mode}   a list, the latest first, of `WHEN MILLISECONDS` for each person seated
"""

from collections.abc import Sequence
from itertools import chain

from dobleseis.features.presence.tickets import Ticket
from dobleseis.infra.redis.store import RedisStore

WAITS_KEPT = 200
WAITS_KEPT_MS = 3_600_000


async def note_waits(store: RedisStore, seated: Sequence[Ticket], now: int) -> None:
    """Those who asked for bots did not wait for anyone, and are left out."""
    waits = [
        (f"{ticket.pool}:{ticket.mode}", f"{now} {max(now - ticket.since, 0)}")
        for ticket in seated
        if not ticket.with_bots
        for _ in ticket.people
    ]
    if waits:
        await store.run("matchmaking/waits_note", WAITS_KEPT, WAITS_KEPT_MS, *chain(*waits))
