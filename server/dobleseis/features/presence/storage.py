"""Who is connected. Each socket has a presence id, which goes if its node's lease runs out.

online:{player}    a member for each of the player's sockets; a program's ends in `/program`
hidden:{player}    one for each of those whose page is out of sight
people_online      the players who have one
watchers:{table}   a member for each spectator's socket, ending in `/` and their id
lease:{node}       that node's presence ids, each `KEY MEMBER`
"""

import asyncio
from collections.abc import Iterable, Sequence
from itertools import chain, count
from typing import NamedTuple

from dobleseis.engine.protocol.frames import Member
from dobleseis.identity import PlayerId, TableId
from dobleseis.infra.batching import Batcher
from dobleseis.infra.redis.store import Argument, RedisStore, Unavailable

NO_LIMIT = 2**31


class Attendees(NamedTuple):
    offline: dict[PlayerId, int]
    """Since when each seated player has had no socket open; 0 if that is not known."""
    spectators: int
    watchers: tuple[Member, ...]
    """Up to 50 of the spectators."""


class PresenceStore:
    def __init__(self, store: RedisStore, node_id: str) -> None:
        self.needs_repair = False
        """Whether Redis may disagree with this node; `repair` puts that right."""
        self._store = store
        self._node_id = node_id
        self._ids: set[str] = set()
        self._serial = count()
        self._writes = Batcher(self._write_all)

    async def online(self, player: PlayerId, most: int, program: bool = False) -> str | None:
        """The new presence id, or None if the player already has `most`."""
        return await self._add(f"online:{player}", most, "/program" if program else "")

    async def watching(self, table: TableId, player: PlayerId, most: int) -> str | None:
        return await self._add(f"watchers:{table}", most, f"/{player}")

    def now_watching(self, table: TableId, player: PlayerId) -> str:
        """`watching`, with no limit and no wait, for someone who has just got up from a seat."""
        return self._add_now(f"watchers:{table}", f"/{player}")

    def now_hidden(self, player: PlayerId) -> str:
        return self._add_now(f"hidden:{player}")

    def remove(self, presence_id: str) -> None:
        self._ids.discard(presence_id)
        self._writes.add((presence_id, 0)).add_done_callback(_disregard)

    async def sweep(self) -> None:
        """Removes the presence ids of dead nodes."""
        await self._store.run("presence/sweep")

    async def repair(self) -> None:
        self.needs_repair = False
        try:
            stored = await self._store.call("SMEMBERS", f"lease:{self._node_id}")
        except Unavailable:
            self.needs_repair = True
            raise
        # Ids are never used twice and writes keep their order, so this cannot undo a later one.
        writes = [
            (presence_id.decode(), 0)
            for presence_id in stored
            if presence_id.decode() not in self._ids
        ]
        writes += [(presence_id, NO_LIMIT) for presence_id in self._ids]
        await asyncio.gather(*map(self._writes.add, writes), return_exceptions=True)

    async def attendees(
        self, tables: Sequence[tuple[TableId, Sequence[PlayerId]]]
    ) -> list[Attendees]:
        """For each table, with the players who sit there."""
        asked = (" ".join([table, *players]) for table, players in tables)
        return [
            Attendees(
                {player.decode(): int(since) for player, since in offline},
                spectators,
                tuple(
                    Member(player.decode(), name.decode())
                    for player, name in sorted(set(map(tuple, watchers)))
                ),
            )
            for spectators, offline, watchers in await self._store.run(
                "presence/presence_read", *asked
            )
        ]

    async def blocked_with(
        self, speaker: PlayerId, table: TableId, seated: Iterable[PlayerId]
    ) -> frozenset[PlayerId]:
        """Those of `seated`, and of the table's spectators, with a block to or from the speaker."""
        found = await self._store.run("presence/blocked_with", speaker, table, speaker, *seated)
        return frozenset(PlayerId(player.decode()) for player in found)

    def _new_id(self, key: str, suffix: str) -> str:
        presence_id = f"{key} {self._node_id}:{next(self._serial)}{suffix}"
        self._ids.add(presence_id)
        return presence_id

    def _add_now(self, key: str, suffix: str = "") -> str:
        presence_id = self._new_id(key, suffix)
        self._writes.add((presence_id, NO_LIMIT)).add_done_callback(_disregard)
        return presence_id

    async def _add(self, key: str, most: int, suffix: str = "") -> str | None:
        presence_id = self._new_id(key, suffix)
        try:
            if await self._writes.add((presence_id, most)):
                return presence_id
        except BaseException:
            self.remove(presence_id)
            raise
        self.remove(presence_id)
        return None

    async def _write_all(self, writes: Sequence[Sequence[Argument]]) -> list[int]:
        try:
            lapsed, *added = await self._store.run(
                "presence/presence", self._node_id, *chain(*writes)
            )
        except Unavailable:
            self.needs_repair = True
            raise
        self.needs_repair |= bool(lapsed)
        return list(added)


def _disregard(write: asyncio.Future[int]) -> None:
    """A write that failed has set `needs_repair`."""
    if not write.cancelled():
        write.exception()
