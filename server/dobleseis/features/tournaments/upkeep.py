"""What a tournament does by itself. Any node does it: at once after a change that it made or saw,
and otherwise when the tournament comes due, which also repairs whatever a dead node left undone.
"""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from dobleseis.engine.table.change import Change
from dobleseis.features.tournaments.bodies import Tournament
from dobleseis.features.tournaments.model import formats, online, rounds, timetable
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.online_tables import OnlineTables
from dobleseis.features.tournaments.pairer import Pairer
from dobleseis.features.tournaments.repository import Copy, Locks, Repository
from dobleseis.features.tournaments.storage import TournamentStore
from dobleseis.identity import TableId
from dobleseis.infra.node import Node

SWEEP_EVERY_S = 0.5
MOST_A_SWEEP = 16
LEASE_MS = 2_000


class Upkeep:
    def __init__(self, node: Node, store: TournamentStore) -> None:
        self.on_finish: list[Callable[[Tournament], Awaitable[None]]] = []
        self._node = node
        self._store = store
        self._repository = node.get(Repository)
        self._tables = node.get(OnlineTables)
        self._pairer = node.get(Pairer)
        self._locks = Locks()
        self._changed: dict[str, set[TableId]] = {}
        """For each tournament, its tables that have changed here and have yet to be looked at."""
        self._sweeping: set[str] = set()

    def table_changed(self, change: Change) -> None:
        fixture = change.after.play.setup.fixture
        if fixture is None or change.after.play.setup.closed:
            return
        if fixture.tournament not in self._changed:
            self._node.tasks.spawn(self.attend(fixture.tournament, sweep=False))
        self._changed.setdefault(fixture.tournament, set()).add(change.after.id)

    async def sweep(self) -> None:
        for tournament in await self._store.claim_due(MOST_A_SWEEP, LEASE_MS):
            if tournament not in self._sweeping:
                self._sweeping.add(tournament)
                self._node.tasks.spawn(self._sweep(tournament))

    async def attend(self, tournament: str, sweep: bool = True) -> Copy | None:
        """Returns it as it then is. Without `sweep`, only tables that changed are looked at."""
        async with self._locks.of(tournament):
            changed = self._changed.pop(tournament, set())
            if (copy := await self._repository.live(tournament)) is None:
                return None
            copy = await self._attend_tables(copy, changed, sweep)
            if (at := timetable.pairs_by_itself_at(copy.state)) and at <= self._node.clock.now():
                copy = await self._repository.change(tournament, self._go_on)
                copy = await self._attend_tables(copy, set(), sweep=True)
            return await self._call_hooks(copy) if copy.state.hooks_due else copy

    async def _sweep(self, tournament: str) -> None:
        try:
            copy, now = await self.attend(tournament), self._node.clock.now()
            if copy is None:
                await self._store.postpone(tournament, "", now)
            elif now < timetable.expires_at(copy.state):
                await self._store.postpone(
                    tournament, copy.stamp, timetable.due_at(copy.state, now)
                )
            else:
                await self._expire(copy)
        finally:
            self._sweeping.discard(tournament)

    async def _attend_tables(self, copy: Copy, changed: set[TableId], sweep: bool) -> Copy:
        # First, since players who sit at a table that is no longer wanted are needed at another.
        copy = await self._close_retired(copy)
        if sightings := await self._tables.attend(copy.state, changed, sweep):
            resumed = await self._node.heartbeat.resumed()
            take_in = partial(online.take_in, sightings=sightings, resumed=resumed)
            copy = await self._repository.change(copy.state.id, take_in)
        return await self._close_retired(copy)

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
        if formats.obstacle(state):
            rounds.finish_early(edit)
            return
        if not rounds.is_paired(state):
            await self._pairer.pair(edit)
            state.rounds[-1].provisional = True
        if starts_at <= edit.now:
            rounds.start(edit)

    async def _call_hooks(self, copy: Copy) -> Copy:
        for hook in self.on_finish:
            await hook(copy.view)

        def note(edit: Edit) -> None:
            edit.state.hooks_due &= edit.state.version != copy.state.version

        return await self._repository.change(copy.state.id, note)

    async def _expire(self, copy: Copy) -> None:
        state = copy.state
        if state.finished_at or not rounds.has_results(state):
            await self._repository.remove(copy)
        else:
            await self._repository.change(state.id, rounds.finish_early)
