"""Which tables a socket is shown: the one where its player sits, and those that it watches."""

from collections.abc import Iterator
from contextlib import contextmanager

from dobleseis.engine.protocol.frames import Left, Unqueued
from dobleseis.engine.table import commands, seating, suspension
from dobleseis.engine.table.draft import Draft
from dobleseis.errors import Refused
from dobleseis.features.play.context import RoomContext
from dobleseis.features.play.room import Room
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.presence.locations import Location
from dobleseis.features.presence.service import ConnectedPlayer, ConnectedPlayers, PlayerListener
from dobleseis.identity import Person, PlayerId, TableId
from dobleseis.infra.limits import SPECTATORS_A_TABLE, TABLES_A_SOCKET
from dobleseis.infra.session import Session


class Following(PlayerListener):
    def __init__(self, rooms: Rooms, context: RoomContext, players: ConnectedPlayers) -> None:
        self._rooms = rooms
        self._context = context
        self._players = players
        self._viewers = context.viewers
        self._sitting_down: set[Session] = set()

    async def arrived(self, session: Session, connected: ConnectedPlayer) -> None:
        if (table_id := connected.location.table) is None:
            return
        try:
            await self._follow(session, table_id)
        except Refused as refusal:
            if refusal.code != "not_found":
                raise
            # The welcome named this table, so the client is waiting for it.
            await self._context.logs.free(session.player, table_id)
            session.send(Left(table=table_id, reason="closed"))

    def departed(self, session: Session, connected: ConnectedPlayer) -> None:
        self._viewers.forget(session)

    def moved(self, connected: ConnectedPlayer, old: Location) -> None:
        new = connected.location
        renamed = old.person and new.person != old.person
        if renamed and new.person and (table_id := new.table or new.finished_table):
            self._context.tasks.spawn(self._rename(new.person, table_id))
        for session in connected.sessions:
            self._bring(session, new.table)

    async def evict(self, player: PlayerId) -> None:
        (location,) = await self._players.locations([player])
        if table_id := location.table or location.finished_table:
            await self._rooms.decide(table_id, lambda draft: commands.leave(draft, player))

    @contextmanager
    def sitting_down(self, session: Session) -> Iterator[None]:
        """While the socket's own request is about to show it a table, nothing else does."""
        self._sitting_down.add(session)
        try:
            yield
        finally:
            self._sitting_down.discard(session)
            self._bring(session, self._players.location(session.player).table)

    async def show(self, session: Session, room: Room) -> None:
        """Sends a snapshot, and every update from then on."""

        def watching() -> bool:
            setup = room.table.play.setup
            spectator = setup.seat_of(session.player) is None
            if spectator and not (setup.spectators or setup.waiter(session.player)):
                raise Refused("closed_to_spectators", "this table is closed to spectators")
            if spectator and session.player in setup.barred:
                raise Refused("not_allowed", "the host has removed you", reason="removed")
            return spectator

        presence_id = None
        if watching() and room.id not in self._viewers.of(session):
            presence_id = await self._context.presence.watching(
                room.id, session.player, SPECTATORS_A_TABLE
            )
            if presence_id is None:
                raise Refused("table_full", f"a table takes {SPECTATORS_A_TABLE} spectators")
        try:
            # Asked again, since the table may have changed while the spectator was being counted.
            spectator = watching()
            if not session.gone:
                kept, presence_id = (presence_id, None) if spectator else (None, presence_id)
                room.audience.admit(session, room.table, self._context.clock.now(), kept)
                self._drop_old_views(session, room.id)
                if not spectator and suspension.is_suspended(room.table.play):
                    self._context.tasks.spawn(room.decide(suspension.resume))
        finally:
            if presence_id:
                self._context.presence.remove(presence_id)

    def _drop_old_views(self, session: Session, newest: TableId) -> None:
        """A socket that sits down leaves finished tables behind, and may watch only so many."""
        sat_down = self._viewers.of(session)[newest].seat is not None
        for table_id, viewer in list(self._viewers.of(session).items())[:-1]:
            room = self._rooms.loaded(table_id)
            over = room is not None and room.table.play.setup.status == "finished"
            if sat_down and over and viewer.seat is not None:
                viewer.audience.remove(viewer)
        watched = [viewer for viewer in self._viewers.of(session).values() if viewer.seat is None]
        if len(watched) > TABLES_A_SOCKET:
            watched[0].audience.remove(watched[0], "left")

    def _bring(self, session: Session, table_id: TableId | None) -> None:
        if table_id and self._misses(session, table_id):
            self._context.tasks.spawn(self._follow(session, table_id))

    def _misses(self, session: Session, table_id: TableId) -> bool:
        return table_id not in self._viewers.of(session) and session not in self._sitting_down

    async def _follow(self, session: Session, table_id: TableId) -> None:
        """Shows a socket the table where its player has been seated."""
        async with self._rooms.at(table_id) as room:
            setup = room.table.play.setup
            if setup.seat_of(session.player) is None:
                return
            # A ticket or a request for a seat holds the name that its player had when making it.
            if session.person not in (seat and seat.person for seat in setup.seats):
                self._context.tasks.spawn(self._rename(session.person, table_id))
            if self._misses(session, table_id):
                if setup.status == "finished" and setup.takes_drop_ins:
                    # It ended just after they dropped in: no match in play will end their search.
                    session.send(Unqueued())
                await self.show(session, room)

    async def _rename(self, person: Person, table_id: TableId) -> None:
        """Puts the person's present name on their seat.

        A table changed too often keeps the old. So does a quiet hand: it could be a signal.
        """

        def rename(draft: Draft) -> None:
            commands.check_revisions(draft)
            if not draft.play.is_quiet:
                seating.rename(draft, person)

        await self._rooms.decide(table_id, rename)
