"""Converts people of store formats 1 and 2: see lua/people_upgrade.lua."""

from dobleseis.features.accounts.events import Deleted
from dobleseis.infra.journal.service import Journal
from dobleseis.infra.redis.bulk import scan
from dobleseis.infra.redis.store import RedisStore
from dobleseis.infra.writes import Write


async def upgrade_people(store: RedisStore, journal: Journal) -> None:
    async for keys in scan(store, "person:*"):
        await store.run("accounts/people_upgrade", *(key.removeprefix(b"person:") for key in keys))
        await journal.drain()
    write = Write()
    for player in await store.call("SMEMBERS", "deletions"):
        write.emit(Deleted(player.decode()))
    write.do("DEL", "deletions")
    await write.commit(store)
