"""Clubs in Redis, so that their tables and tournaments go on while SQL is away.

club:{club}             a `ClubState` as JSON
club:{club}:tables      its tables, by when each was opened; closed ones go when they are next read
clubs:{player}          the clubs that have the player on their roster
clubs:removed:{player}  the clubs that remember removing or declining the player
"""

from functools import lru_cache

from msgspec import json

from dobleseis.features.clubs.results import deletion_entry
from dobleseis.features.clubs.state import ClubState, over_limit
from dobleseis.identity import PlayerId, TableId
from dobleseis.infra.limits import CLUBS_A_PLAYER, TABLES_A_CLUB
from dobleseis.infra.redis.store import RedisStore
from dobleseis.infra.writes import Write

CLUBS_KEPT = 64
"""How many clubs a node keeps worked out."""


def key_of(club: str) -> str:
    return f"club:{club}"


class ClubStore:
    def __init__(self, store: RedisStore) -> None:
        self._store = store

    async def read(self, club: str) -> tuple[ClubState, bytes] | None:
        """The club, and the bytes that `write` expects of it."""
        plain = club.isascii() and club.isalnum()
        stored = await self._store.ask("GET", key_of(club)) if plain else None
        return (decoded(stored), stored) if stored else None

    async def write(self, before: ClubState | None, stored: bytes, after: ClubState | None) -> bool:
        """Makes, changes or deletes a club. False, with nothing done, if it must be read again."""
        club = before or after
        assert club
        key, write = key_of(club.id), Write()
        write.expect(stored, "GET", key)
        old, new = _indexed_under(before), _indexed_under(after)
        for index in old.keys() - new.keys():
            write.do("SREM", index, club.id)
        for index in new.keys() - old.keys():
            write.expect(1, "EXISTS", f"person:{new[index]}")
            write.do("SADD", index, club.id)
            if after and new[index] in after.roster:
                await self._expect_room(write, index)
        if after:
            write.do("SET", key, json.encode(after))
        else:
            write.do("DEL", key, f"{key}:tables")
            write.journal(deletion_entry(club.id))
        return await write.commit(self._store, even_if_full=new.keys() < old.keys())

    async def _expect_room(self, write: Write, index: str) -> None:
        count = await self._store.call("SCARD", index)
        if count >= CLUBS_A_PLAYER:
            raise over_limit("too_many_clubs", "clubs a player", CLUBS_A_PLAYER)
        write.expect(count, "SCARD", index)

    async def of_player(self, player: PlayerId) -> list[str]:
        return [club.decode() for club in await self._store.call("SMEMBERS", f"clubs:{player}")]

    async def naming(self, player: PlayerId) -> list[str]:
        """Every club that holds the player's id."""
        found = await self._store.call("SUNION", f"clubs:{player}", f"clubs:removed:{player}")
        return [club.decode() for club in found]

    async def add_table(self, club: str, table: TableId, now: int) -> None:
        if not await self._store.run("clubs/table_add", club, table, now, TABLES_A_CLUB):
            raise over_limit("too_many_club_tables", "open tables", TABLES_A_CLUB)

    async def tables(self, club: str) -> dict[TableId, int]:
        """When each was opened, the newest first."""
        listed = self._store.redis.zrange(f"club:{club}:tables", 0, -1, desc=True, withscores=True)
        found: list[tuple[bytes, float]] = await self._store.guarded(listed)  # type: ignore[arg-type]
        return {TableId(table.decode()): int(at) for table, at in found}

    async def remove_table(self, club: str, table: TableId) -> None:
        await self._store.call("ZREM", f"club:{club}:tables", table)


@lru_cache(maxsize=CLUBS_KEPT)
def decoded(stored: bytes) -> ClubState:
    return json.decode(stored, type=ClubState)


def _indexed_under(club: ClubState | None) -> dict[str, PlayerId]:
    """The sets that list this club, and whose each is."""
    if club is None:
        return {}
    removed = {f"clubs:removed:{player}": player for player in club.removed + club.declined}
    return {f"clubs:{player}": player for player in club.roster} | removed
