"""A club's tables: opening one with the house rules, and listing those that are open."""

import asyncio
import time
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
from dobleseis.features.presence.blocks import any_blocked, read_blocked_pairs
from dobleseis.identity import PlayerId, TableId
from dobleseis.infra.ids import new_id
from dobleseis.infra.node import Node
from dobleseis.infra.redis.store import Unavailable
from dobleseis.infra.session import Session

OPENING_MS = 60_000
"""A table is listed before it opens, so for this long its absence does not mean that it closed."""
FRESH_S = 1.0
"""Reading a table loads it, so a hall full of phones shares each reading for this long."""


class OpenTables:
    def __init__(
        self, node: Node, store: ClubStore, clubs: Clubs, tables: Tables, rooms: Rooms
    ) -> None:
        self._store = store
        self._redis = node.store
        self._clubs = clubs
        self._tables = tables
        self._rooms = rooms
        self._clock = node.clock
        self._recent: dict[TableId, tuple[float, ClubTable]] = {}

    async def create(self, session: Session, request: CreateClubTable) -> None:
        club = await self._clubs.state(request.club)
        club.require(session.player, "member")
        table = TableId(new_id())
        await self._read_all(club.id)  # Makes room, by dropping those that have closed.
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
        tables = await self._read_all(club.id)
        seated = [{seat.player for seat in each.seats if seat and seat.player} for each in tables]
        blocked = await read_blocked_pairs(self._redis, [viewer], set().union(*seated))
        shown = (
            table
            for table, players in zip(tables, seated, strict=True)
            if viewer in players or not any_blocked([viewer], players, blocked)
        )
        return ClubTables(tables=tuple(shown))

    async def _read_all(self, club: str) -> list[ClubTable]:
        stale_before = time.monotonic() - FRESH_S
        self._recent = {id: read for id, read in self._recent.items() if read[0] > stale_before}
        opened = await self._store.tables(club)
        found = await asyncio.gather(*(self._read(club, *each) for each in opened.items()))
        return [table for table in found if table]

    async def _read(self, club: str, table: TableId, opened_at: int) -> ClubTable | None:
        if table in self._recent:
            return self._recent[table][1]
        try:
            async with self._rooms.at(table) as room:
                play, invitation = room.table.play, views.invitation(room.table)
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
        self._recent[table] = time.monotonic(), listed
        return listed
