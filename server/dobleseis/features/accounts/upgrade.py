"""Converts people of store formats 1 and 2: see lua/people_upgrade.lua."""

from dobleseis.infra.redis.bulk import scan
from dobleseis.infra.redis.store import RedisStore


async def upgrade_people(store: RedisStore) -> None:
    async for keys in scan(store, "person:*"):
        await store.run("accounts/people_upgrade", *(key.removeprefix(b"person:") for key in keys))
