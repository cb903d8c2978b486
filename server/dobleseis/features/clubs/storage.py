"""Clubs in Redis. Their results are in SQL: see results.py.

club:{club}             a `ClubState` as JSON
club:{club}:tables      its tables, by when each was opened; closed ones go when they are next read
clubs:{player}          the clubs that have the player on their roster; expires with a guest
clubs:removed:{player}  the clubs that remember removing the player; expires with a guest
"""

from collections.abc import Mapping
from hashlib import sha1

from msgspec import json

from dobleseis.features.accounts.storage import refusal
from dobleseis.features.clubs.state import ClubState, over_limit
from dobleseis.identity import PlayerId, TableId
from dobleseis.infra.limits import CLUBS_A_PLAYER, TABLES_A_CLUB
from dobleseis.infra.redis.store import RedisStore


class ClubStore:
    def __init__(self, store: RedisStore) -> None:
        self._store = store

    async def read(self, club: str) -> tuple[ClubState, str] | None:
        """The club, and the digest that `write` expects of it."""
        plain = club.isascii() and club.isalnum()
        stored = await self._store.call("GET", f"club:{club}") if plain else None
        if stored is None:
            return None
        return json.decode(stored, type=ClubState), sha1(stored, usedforsecurity=False).hexdigest()

    async def write(
        self,
        before: ClubState | None,
        digest: str,
        after: ClubState | None,
        entry: Mapping[str, object] | None = None,
    ) -> bool:
        """Makes, changes or deletes a club, and appends `entry` to the journal with it.

        False, with nothing done, if the stored club no longer has `digest`.
        """
        club = before or after
        assert club
        old, new = _indexed_under(before), _indexed_under(after)
        change = {
            "club": club.id,
            "digest": digest,
            "joining": [p for p in (after.roster if after else ()) if f"clubs:{p}" not in old],
            "most": CLUBS_A_PLAYER,
            "add": [[key, new[key]] for key in new.keys() - old.keys()],
            "remove": list(old.keys() - new.keys()),
            "entry": entry or False,
        }
        stored = json.encode(after) if after else b""
        outcome = await self._store.run("clubs/club_write", json.encode(change), stored)
        if outcome == b"too_many_clubs":
            raise over_limit("too_many_clubs", "clubs a player", CLUBS_A_PLAYER)
        if outcome == b"bad_token":
            raise refusal("bad_token")
        return bool(outcome == b"ok")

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


def _indexed_under(club: ClubState | None) -> dict[str, PlayerId]:
    """The sets that list this club, and whose each is."""
    if club is None:
        return {}
    removed = {f"clubs:removed:{player}": player for player in club.removed}
    return {f"clubs:{player}": player for player in club.roster} | removed
