"""The tables that this node has in memory: loading, checking and dropping them."""

from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager

from dobleseis.engine.table.state import Setup, Table
from dobleseis.errors import Refused
from dobleseis.features.play.context import RoomContext
from dobleseis.features.play.room import Room, Wake
from dobleseis.features.play.room_requests import Decision
from dobleseis.features.play.storage import channel
from dobleseis.identity import PlayerId, TableId
from dobleseis.infra.batching import LARGEST_BATCH
from dobleseis.infra.redis.pubsub import PubSub

BEATS_A_ROUND = 8
KEPT_FOR_A_TIMER_MS = 10_000
"""An unwatched table with a later deadline than this is dropped until it is overdue."""


class Rooms:
    def __init__(self, context: RoomContext, pubsub: PubSub, wake: Wake) -> None:
        self._context = context
        self._pubsub = pubsub
        self._wake = wake
        self._rooms: dict[TableId, Room] = {}
        self._round: list[TableId] = []
        self._share = 0
        self._checked_up_to = 0

    def __len__(self) -> int:
        return len(self._rooms)

    def loaded(self, table_id: TableId) -> Room | None:
        return self._rooms.get(table_id)

    def in_play(self) -> Iterator[Setup]:
        """Of each match that is going on here."""
        for room in self._rooms.values():
            if (table := room.local.table) and table.play.setup.status == "playing":
                yield table.play.setup

    @asynccontextmanager
    async def at(self, table_id: TableId, unopened: Table | None = None) -> AsyncIterator[Room]:
        """Loads the table's room and brings it up to date. `unopened` is a table to be created."""
        if not (table_id.isascii() and table_id.isalnum()):
            raise Refused("not_found", "there is no such table")
        room = self._rooms.get(table_id)
        if room is None:
            room = self._rooms[table_id] = Room(table_id, self._context, unopened, self._wake)
            self._pubsub.listen(channel(table_id), room.receive)
        room.users += 1
        try:
            if not room.head:
                # Subscribing comes first, so that nothing falls between the reading and the news.
                await self._pubsub.settled()
            if unopened is None:
                await room.refresh()
            yield room
        finally:
            room.users -= 1
            self._drop_if_idle(room)

    async def decide(
        self, table_id: TableId, decision: Decision, actor: PlayerId | None = None
    ) -> bool:
        """`Room.decide`, for a caller that needs nothing else of the room."""
        async with self.at(table_id) as room:
            return await room.decide(decision, actor)

    async def wake_overdue(self) -> None:
        """Acts on deadlines for which no node has a timer."""

        async def wake(table_id: TableId) -> None:
            async with self.at(table_id) as room:
                await self._wake(room)

        for table_id in await self._context.logs.overdue():
            self._context.tasks.spawn(wake(table_id))

    async def check_changed(self) -> None:
        """Compares the tables that have just changed with Redis, to reveal a lost last message."""
        changed, self._checked_up_to = await self._context.logs.changed(self._checked_up_to)
        await self._check(list(filter(None, map(self._rooms.get, changed))))

    async def check_some(self) -> None:
        """Drops idle tables, and checks quiet ones for what `check_changed` cannot see."""
        if not self._round:
            self._round = list(self._rooms)
            self._share = len(self._round) // BEATS_A_ROUND + 1
        due, self._round = self._round[: self._share], self._round[self._share :]
        quiet = []
        for room in filter(None, map(self._rooms.get, due)):
            if not self._drop_if_idle(room) and not room.local.fresh:
                quiet.append(room)
            room.local.fresh = False
        await self._check(quiet)

    async def check_all(self) -> None:
        self._context.presence_changed.update(self._rooms)
        await self._check(list(self._rooms.values()))

    async def tell_presence(self) -> None:
        presence_changed = self._context.presence_changed
        while presence_changed:
            some = [
                presence_changed.pop() for _ in range(min(len(presence_changed), LARGEST_BATCH))
            ]
            rooms = [room for room in map(self._rooms.get, some) if room and room.audience]
            if rooms:
                asked = [(room.id, list(room.table.play.setup.people())) for room in rooms]
                answers = await self._context.presence.attendees(asked)
                for room, attendees in zip(rooms, answers, strict=True):
                    if table := room.local.table:
                        room.audience.note(attendees, hosted=table.play.setup.policy.hosted)

    async def close(self) -> None:
        for room in self._rooms.values():
            room.disarm()

    async def _check(self, rooms: Sequence[Room]) -> None:
        for first in range(0, len(rooms), LARGEST_BATCH):
            some = rooms[first : first + LARGEST_BATCH]
            heads = await self._context.logs.heads([room.id for room in some])
            for room, head in zip(some, heads, strict=True):
                if head != room.head:
                    self._context.tasks.spawn(room.refresh())

    def _drop_if_idle(self, room: Room) -> bool:
        if room.in_use or room.rings_within(KEPT_FOR_A_TIMER_MS):
            return False
        room.disarm()
        del self._rooms[room.id]
        self._pubsub.forget(channel(room.id))
        return True
