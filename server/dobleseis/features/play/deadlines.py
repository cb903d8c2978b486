"""What tables do by themselves: deals, bots' moves, clocks running out, and closing when empty."""

from dataclasses import replace

from dobleseis.engine.rules.view import seat_view
from dobleseis.engine.table import kinds, playing, suspension, upkeep
from dobleseis.engine.table.clock import CLOCK_SLACK_MS
from dobleseis.engine.table.draft import Draft
from dobleseis.engine.table.state import Table
from dobleseis.features.play.bot_pool import BotPool
from dobleseis.features.play.context import RoomContext
from dobleseis.features.play.roll_call import roll_call
from dobleseis.features.play.room import Room
from dobleseis.features.play.room_requests import Decision
from dobleseis.features.presence.locations import Location
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.infra.redis.heartbeat import Heartbeat


class Deadlines:
    def __init__(
        self, context: RoomContext, players: ConnectedPlayers, heartbeat: Heartbeat, bots: BotPool
    ) -> None:
        self._logs, self._presence, self._pace = context.logs, context.presence, context.pace
        self._players = players
        self._heartbeat = heartbeat
        self._bot_pool = bots

    async def wake(self, room: Room) -> None:
        """Acts on the table's deadline. If two nodes do so at once, only one commit succeeds."""
        if room.waking:
            return
        table = room.table
        room.waking = True
        try:
            if table.since > self._heartbeat.clock.now() + CLOCK_SLACK_MS:
                # The clock has been set back, and the deadline is that much too far off.
                await room.decide(_unless_changed(table, Draft.restart_clock))
            elif table.deadline is None:
                await self._upkeep(room, table)
            elif table.deadline <= self._heartbeat.clock.now():
                await room.decide(_unless_changed(table, await self._overdue(table)))
                if room.local.table and suspension.is_suspended(room.table.play):
                    # Somebody may have connected between the asking and the commit.
                    await self._upkeep(room, room.table)
            else:  # Woken early, as by someone connecting.
                await self._logs.postpone(table, table.deadline, table.deadline, ())
        finally:
            room.waking = False
        # Either the timer rang early, or one set meanwhile may have rung into this wake.
        if room.head == table.head or self._logs.wrote(room.head):
            room.arm()

    async def _overdue(self, table: Table) -> Decision:
        match = table.play.match
        if match.turn is None:
            waits = suspension.needs_somebody(table.play) and await self._is_deserted(table)
            return suspension.suspend if waits else playing.deal
        if bot := table.play.bot_at(match.turn):
            view, policy = seat_view(match, match.turn), table.play.setup.policy
            if bot == "maestro" and policy.programs and policy.rated:
                choice = await self._bot_pool.maestros_own(view)
            else:
                choice = await self._bot_pool.choose(bot, view)
            if choice is None:
                return _go_on_unrated
            return lambda draft: playing.move_for(draft, choice)
        resumed = await self._heartbeat.resumed()
        return lambda draft: playing.run_out(draft, resumed)

    async def _is_deserted(self, table: Table) -> bool:
        people = list(table.play.setup.people())
        (attendees,) = await self._presence.attendees([(table.id, people)])
        return len(attendees.offline) == len(people)

    async def _upkeep(self, room: Room, table: Table) -> None:
        people = list(table.play.setup.people())
        (attendees,) = await self._presence.attendees([(table.id, people)])
        elsewhere = {
            player
            for player, location in zip(people, await self._players.locations(people), strict=True)
            if _has_moved_on(location, table)
        }
        resumed = await self._heartbeat.resumed()

        offline = {player: since or table.since for player, since in attendees.offline.items()}

        in_play = table.play.setup.status == "playing"
        note_waiters = None if in_play else await roll_call(self._players, table.play.setup)

        def check(draft: Draft) -> None:
            if note_waiters:
                note_waiters(draft)
            draft.elsewhere = {*draft.elsewhere, *elsewhere}
            upkeep.check(draft, offline, resumed)

        if not await room.decide(_unless_changed(table, check)):
            now = self._heartbeat.clock.now()
            soon = upkeep.next_check(table, offline, now, self._pace)
            late = upkeep.next_check_if_deserted(table, offline, resumed, now, self._pace)
            everyone = [*people, *table.play.setup.waiting()]
            await self._logs.postpone(table, soon, max(soon, late), everyone)


def _go_on_unrated(draft: Draft) -> None:
    """The turn is still overdue, and `club` may now take it."""
    draft.revise(replace(draft.setup, kind=kinds.Programs(rated=False)))


def _has_moved_on(location: Location, table: Table) -> bool:
    if table.play.setup.policy.while_searching:
        return location.practice != table.id
    seated_at = location.table or location.finished_table
    return location.ticket is not None or seated_at not in (None, table.id)


def _unless_changed(table: Table, decision: Decision) -> Decision:
    def decide(draft: Draft) -> None:
        if draft.table.head == table.head:
            decision(draft)

    return decide
