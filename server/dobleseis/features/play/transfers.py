"""Moving players from one place to another in one step, which happens whole or not at all.

The leaving is drafted here and not committed. It rides along with the script that grants the new
seat or ticket, and that script applies both or neither.
"""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import AsyncExitStack
from dataclasses import dataclass

from dobleseis.engine.table import seating
from dobleseis.engine.table.clock import due
from dobleseis.engine.table.draft import Draft
from dobleseis.engine.table.effects import effects_of
from dobleseis.errors import ignoring
from dobleseis.features.play.context import RoomContext
from dobleseis.features.play.room import MOST_ATTEMPTS, Room
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.play.storage import Committed, Leaving, OldTableChanged, Places
from dobleseis.features.presence.locations import QUEUE
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.identity import PlayerId, TableId
from dobleseis.infra.redis.store import Unavailable


@dataclass(eq=False)
class Transfers:
    _rooms: Rooms
    _context: RoomContext
    _players: ConnectedPlayers

    async def move(
        self,
        instead_of: Mapping[PlayerId, str | None],
        grant: Callable[[Places], Awaitable[bool]],
        to: TableId | None = None,
    ) -> None:
        """Calls `grant` with the places that the players give up: a table's id, or `QUEUE`.

        `grant` returns whether it granted the new place. A place that no longer holds its player
        is ignored. A seat at a finished table is given up unasked, unless they go `to` that table.
        """
        tickets_of = tuple(player for player, place in instead_of.items() if place == QUEUE)
        leavers: dict[TableId, list[PlayerId]] = {}
        locations = await self._players.locations(list(instead_of))
        for (player, place), location in zip(instead_of.items(), locations, strict=True):
            seat = location.finished_table or place
            if seat and seat not in (QUEUE, to):
                leavers.setdefault(TableId(seat), []).append(player)
        for _ in range(MOST_ATTEMPTS):
            async with AsyncExitStack() as stack:
                leavings: dict[Room, Leaving] = {}
                for table_id, players in leavers.items():
                    room = await self._enter(stack, table_id)
                    if room and (leaving := self._draft(room, players)):
                        leavings[room] = leaving
                try:
                    granted = await grant(Places(tuple(leavings.values()), tickets_of))
                except OldTableChanged:
                    continue
                for room, (change, _, _) in leavings.items() if granted else ():
                    room.follow(Committed(change.before.head, change.after.head, change.entry))
                    room.arm()
                    if (
                        change.after.play.setup.waitlist
                        or change.after.play.setup.next_match_awaited
                    ):
                        self._context.tasks.spawn(room.decide(seating.fill_seats))
                return
        raise Unavailable

    async def _enter(self, stack: AsyncExitStack, table_id: TableId) -> Room | None:
        with ignoring("not_found"):
            return await stack.enter_async_context(self._rooms.at(table_id))
        return None

    def _draft(self, room: Room, leavers: list[PlayerId]) -> Leaving | None:
        table, context = room.local.table, self._context
        if table is None:
            return None
        draft = Draft(table, context.clock.now(), context.pace, context.randomness)
        for player in leavers:
            if (seat := draft.setup.seat_of(player)) is not None:
                seating.vacate(draft, seat, "left" if player in draft.setup.held() else "moved_on")
        change = draft.change(context.logs.new_head())
        effects = effects_of(change, draft.now) if change else None
        if change is None or effects is None:
            return None
        return Leaving(change, due(change.after, draft.now, context.pace), effects)
