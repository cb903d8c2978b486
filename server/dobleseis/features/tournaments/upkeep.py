"""What a tournament does by itself. Any node does it: at once after a change that it made or saw,
and otherwise when the tournament comes due, which also repairs whatever a dead node left undone.
"""

import asyncio
from collections import defaultdict
from contextlib import suppress
from functools import partial

from dobleseis.errors import Refused
from dobleseis.features.play.events import FixtureChanged
from dobleseis.features.presence.locations import Location
from dobleseis.features.presence.service import ConnectedPlayer, PlayerListener
from dobleseis.features.push.service import Pushes
from dobleseis.features.tournaments.model import (
    controls,
    online,
    plans,
    reminders,
    rounds,
    timetable,
)
from dobleseis.features.tournaments.model.course import Course
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.online_tables import CALL_EVERY_MS, OnlineTables
from dobleseis.features.tournaments.pairer import Pairer
from dobleseis.features.tournaments.repository import Copy, Locks, Repository
from dobleseis.features.tournaments.storage import TournamentStore
from dobleseis.identity import PlayerId, TableId
from dobleseis.infra.batching import Batcher
from dobleseis.infra.node import Node
from dobleseis.infra.session import Session

SWEEP_EVERY_S = 0.5
MOST_A_SWEEP = 16
LEASE_MS = 2_000


class Upkeep(PlayerListener):
    def __init__(
        self,
        node: Node,
        store: TournamentStore,
        repository: Repository,
        tables: OnlineTables,
        pairer: Pairer,
        pushes: Pushes,
    ) -> None:
        self._node = node
        self._store = store
        self._repository = repository
        self._tables = tables
        self._pairer = pairer
        self._pushes = pushes
        self._seating = Batcher(store.seating)
        self._locks = Locks()
        self._changed: defaultdict[str, set[TableId]] = defaultdict(set)
        """For each tournament, its tables that have changed and have yet to be looked at."""
        self._queued: set[str] = set()
        """The tournaments for which a sweep waits its turn."""

    async def table_changed(self, event: FixtureChanged) -> None:
        """Those that come while a tournament is being attended to are looked at together."""
        self._changed[event.tournament].add(event.table)
        async with self._locks.of(event.tournament):
            changed = self._changed.pop(event.tournament, set())
            try:
                if changed and await self._attend(event.tournament, changed, sweep=False) is None:
                    await asyncio.gather(*map(self._tables.close, changed))
            except BaseException:
                self._changed[event.tournament] |= changed
                raise

    async def arrived(self, session: Session, connected: ConnectedPlayer) -> None:
        self._node.tasks.spawn(self._seat(session.player))

    def moved(self, connected: ConnectedPlayer, old: Location) -> None:
        new = connected.location
        if new.person and (old.table or old.ticket) and not (new.table or new.ticket):
            self._node.tasks.spawn(self._seat(new.person.player))

    async def sweep(self) -> None:
        for tournament in await self._store.claim_due(MOST_A_SWEEP, LEASE_MS):
            self._queue(tournament)

    async def attend(self, tournament: str) -> Copy | None:
        """Returns it as it then is."""
        async with self._locks.of(tournament):
            return await self._attend(tournament, set(), sweep=True)

    async def upgrade(self) -> None:
        """Saves each in the present format, which also enters it in the indexes that are new."""

        async def renew(edit: Edit) -> None:
            edit.state.changed_at = edit.now
            await self._pairer.exclude_the_banned(edit)

        for tournament in await self._store.all():
            if await self._repository.live(tournament):
                await self._repository.change(tournament, renew)

    async def _seat(self, player: PlayerId) -> None:
        with suppress(Refused):
            for tournament in await self._seating.add(player):
                self._queue(tournament)

    def _queue(self, tournament: str) -> None:
        if tournament not in self._queued:
            self._queued.add(tournament)
            self._node.tasks.spawn(self._sweep(tournament))

    async def _sweep(self, tournament: str) -> None:
        async with self._locks.of(tournament):
            self._queued.discard(tournament)
            copy = await self._attend(tournament, set(), sweep=True, postpone=True)
        if copy is None:
            await self._store.postpone(tournament, "", 0)
        elif self._node.clock.now() >= timetable.expires_at(copy.state):
            await self._expire(copy)

    async def _attend(
        self, tournament: str, changed: set[TableId], sweep: bool, postpone: bool = False
    ) -> Copy | None:
        """Without `sweep`, only the tables that have `changed` are looked at."""
        if (found := await self._repository.live(tournament)) is None:
            return None
        copy, calling = await self._attend_tables(found, changed, sweep)
        if (at := timetable.pairs_by_itself_at(copy.state)) and at <= self._node.clock.now():
            copy = await self._repository.change(tournament, self._go_on)
            copy, calling = await self._attend_tables(copy, set(), sweep=True)
        now = self._node.clock.now()
        if sweep:
            await self._pushes.send(reminders.notices(copy.state, now))
        # Any change has made it due again soon, by itself.
        if postpone and copy.stamp == found.stamp:
            due = timetable.due_at(copy.state, now, attended=True)
            due = min(due, now + CALL_EVERY_MS) if calling else due
            await self._store.postpone(tournament, copy.stamp, due)
        return copy

    async def _attend_tables(
        self, copy: Copy, changed: set[TableId], sweep: bool
    ) -> tuple[Copy, bool]:
        """Also says whether a player is being called to their table."""
        # First, since players who sit at a table that is no longer wanted are needed at another.
        copy = await self._close_retired(copy)
        if copy.state.settings.venue != "online":
            return copy, False
        visit = await self._tables.attend(copy.state, changed, sweep)
        if visit.news:
            resumed = await self._node.heartbeat.resumed()
            take_in = partial(online.take_in, all_news=visit.news, resumed=resumed)
            copy = await self._repository.change(copy.state.id, take_in)
        return await self._close_retired(copy), visit.calling

    async def _close_retired(self, copy: Copy) -> Copy:
        if not (closed := set(copy.state.retired)):
            return copy
        await asyncio.gather(*map(self._tables.close, closed))

        def forget(edit: Edit) -> None:
            edit.state.retired = [table for table in edit.state.retired if table not in closed]

        return await self._repository.change(copy.state.id, forget)

    async def _go_on(self, edit: Edit) -> None:
        """Pairs the next round, and starts it if its time has come."""
        state = edit.state
        starts_at, acts_at = rounds.starts_by_itself_at(state), timetable.pairs_by_itself_at(state)
        if starts_at is None or acts_at is None or acts_at > edit.now:
            return
        if plans.obstacle(Course(state)):
            rounds.finish_early(edit)
            return
        if not state.paired_rounds:
            await self._pairer.pair(edit)
        if starts_at <= edit.now:
            rounds.start(edit)

    async def _expire(self, copy: Copy) -> None:
        state = copy.state
        if state.finished_at or not controls.has_results(state):
            await self._repository.remove(copy)
        else:
            await self._repository.change(state.id, rounds.finish_early)
