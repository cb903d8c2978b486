"""When the site was last backed up.

backup:last   that time in Unix seconds, by the clock of the machine that took the backup
"""

import time
from contextlib import suppress

from dobleseis.infra.redis.store import RedisStore, Unavailable

LAST_BACKUP_KEY = "backup:last"


async def note_backup(store: RedisStore) -> None:
    """A Redis that takes no writes can still be backed up."""
    with suppress(Unavailable):
        await store.call("SET", LAST_BACKUP_KEY, int(time.time()))


async def seconds_since_backup(store: RedisStore) -> float | None:
    at = await store.call("GET", LAST_BACKUP_KEY)
    return max(0, time.time() - int(at)) if at else None
