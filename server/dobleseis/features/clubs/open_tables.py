"""A club's tables: opening one with the house rules, and listing those that are open."""

import asyncio
from collections.abc import Sequence, Set
from dataclasses import asdict

from dobleseis.engine.protocol.requests import CreateClubTable, CreateTable
from dobleseis.engine.protocol.seating import SeatInfo
from dobleseis.engine.table import views
from dobleseis.errors import Refused
from dobleseis.features.clubs.bodies import ClubTable, ClubTables
from dobleseis.features.clubs.service import Clubs
from dobleseis.features.clubs.state import ClubState
from dobleseis.features.clubs.storage import ClubStore
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.play.service import Tables
from dobleseis.features.play.storage import TableLogs
from dobleseis.features.presence.blocks import any_blocked, read_blocked_pairs
from dobleseis.identity import PlayerId, TableId
from dobleseis.infra.ids import new_id
from dobleseis.infra.node import Node
from dobleseis.infra.redis.store import Unavailable
from dobleseis.infra.session import Session

OPENING_MS = 60_000
"""A table is listed before it opens, so for this long its absence does not mean that it closed."""
TABLES_KEPT = 2_000


class OpenTables:
    def __init__(
        self,
        node: Node,
        store: ClubStore,
        clubs: Clubs,
        tables: Tables,
        rooms: Rooms,
        logs: TableLogs,
    ) -> None:
        self._store = store
        self._redis = node.store
        self._clubs = clubs
        self._tables = tables
        self._rooms = rooms
        self._clock = node.clock
        self._logs = logs
        self._kept: dict[TableId, tuple[str, ClubTable]] = {}
        """Reading a table loads it, so each is kept with the head of its log."""

    async def create(self, session: Session, request: CreateClubTable) -> None:
        club = await self._clubs.state(request.club)
        club.require(session.player, "member")
        table = TableId(new_id())
        await self.read_all(club.id)  # Makes room, by dropping those that have closed.
        await self._store.add_table(club.id, table, self._clock.now())
        creation = CreateTable(
            type="table.create",
            rules=club.rules,
            turn_ms=club.turn_ms,
            clock=club.clock,
            instead_of=request.instead_of,
        )
        try:
            await self._tables.create(session, creation, table, club.id)
        except Refused as refusal:
            # After an outage the table may be there all the same.
            if not isinstance(refusal, Unavailable):
                await self._store.remove_table(club.id, table)
            raise

    async def listed(self, club: ClubState, viewer: PlayerId) -> ClubTables:
        """Without those at which the viewer has a block with somebody, unless they sit there."""
        tables = await self.read_all(club.id)
        hidden = (await self.hidden_from({viewer}, tables)).get(viewer, ())
        return ClubTables(tables=tuple(each for each in tables if each.table not in hidden))

    async def hidden_from(
        self, viewers: Set[PlayerId], tables: Sequence[ClubTable]
    ) -> dict[PlayerId, frozenset[TableId]]:
        """For those who have any: the tables where they have a block, and do not sit."""
        seated = {t.table: {s.player for s in t.seats if s and s.player} for t in tables}
        blocked = await read_blocked_pairs(self._redis, viewers, set().union(*seated.values()))
        return {
            viewer: frozenset(
                table
                for table, players in seated.items()
                if viewer not in players and any_blocked([viewer], players, blocked)
            )
            for viewer in viewers & set().union(*blocked)
        }

    async def read_all(self, club: str) -> list[ClubTable]:
        """The newest first."""
        opened = await self._store.tables(club)
        heads = await self._logs.heads(list(opened)) if opened else []
        found: dict[TableId, ClubTable | None] = {}
        for table, head in zip(opened, heads, strict=True):
            kept = self._kept.get(table)
            found[table] = kept[1] if kept and kept[0] == head else None
        changed = [table for table, listed in found.items() if listed is None]
        read = await asyncio.gather(*(self._read(club, table, opened[table]) for table in changed))
        found.update(zip(changed, read, strict=True))
        return [listed for listed in found.values() if listed]

    async def _read(self, club: str, table: TableId, opened_at: int) -> ClubTable | None:
        self._kept.pop(table, None)
        try:
            async with self._rooms.at(table) as room:
                head, play, invitation = room.head, room.table.play, views.invitation(room.table)
        except Refused as refusal:
            if refusal.code != "not_found":
                raise
            if self._clock.now() - opened_at > OPENING_MS:
                await self._store.remove_table(club, table)
            return None
        seats = list(invitation.seats)
        for held in play.setup.entrants if invitation.status == "finished" else ():
            if (person := held.person) and seats[held.seat] is None:
                seats[held.seat] = SeatInfo(bot=None, **asdict(person))
        listed = ClubTable(
            table=table,
            invite=play.setup.invite,
            status=invitation.status,
            mode=invitation.rules.mode,
            goal=invitation.rules.goal,
            seats=tuple(seats),
            sides=invitation.traits.sides,
            score=play.match.score,
            spectators_allowed=invitation.spectators_allowed,
        )
        self._kept[table] = head, listed
        if len(self._kept) > TABLES_KEPT:
            del self._kept[next(iter(self._kept))]
        return listed
