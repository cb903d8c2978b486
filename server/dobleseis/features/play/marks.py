"""Lets a player change sockets without a frame lost or doubled.

Redis gives every node its published messages in one order, so a mark on the player's channel falls
between the same two notices or remarks on any two sockets. Other frames tell of a state, which a
node can learn sooner or later than that. So each socket's mark says what state it has been told.
"""

import hashlib
import time

from dobleseis.encoding import encode
from dobleseis.engine.protocol.frames import Marked
from dobleseis.engine.protocol.requests import MarkSockets
from dobleseis.features.play.context import RoomContext
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.presence.service import ConnectedPlayer, PlayerListener
from dobleseis.infra import notices
from dobleseis.infra.redis.store import RedisStore
from dobleseis.infra.session import Session

REMARK_IN_FLIGHT_S = 0.25
"""The speaker's own node passes a remark on without pub/sub, so it can cross a mark this near."""


class Marks(PlayerListener):
    def __init__(self, rooms: Rooms, context: RoomContext, store: RedisStore) -> None:
        self._rooms = rooms
        self._viewers = context.viewers
        self._store = store

    async def publish(self, session: Session, request: MarkSockets) -> None:
        mark = encode(notices.Mark(request.label))
        await self._store.call("PUBLISH", notices.channel(session.player), mark)

    def marked(self, connected: ConnectedPlayer, label: str) -> None:
        for session in connected.sessions:
            session.send(Marked(label=label, state=self._state(session, connected)))

    def _state(self, session: Session, connected: ConnectedPlayer) -> str | None:
        # A ticket's and a spectator's frames are sent when each node gets round to them.
        location = connected.location
        if location.ticket:
            return None
        told: list[object] = [location.person, location.table, location.waiting_at, location.party]
        for table_id, viewer in sorted(self._viewers.of(session).items()):
            room, audience = self._rooms.loaded(table_id), viewer.audience
            talking = time.monotonic() - audience.last_remark_at < REMARK_IN_FLIGHT_S
            if room is None or viewer.seat is None or talking:
                return None
            hosted = room.table.play.setup.policy.hosted
            told += [room.head, audience.presence_frame(with_names=hosted)]
        return hashlib.sha256(repr(told).encode()).hexdigest()[:16]
