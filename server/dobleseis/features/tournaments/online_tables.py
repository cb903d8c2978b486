"""A round's online tables: opening them, seating and calling players, and reading their results.

Everything here may be repeated, or done by two nodes at once.
"""

import asyncio
from collections.abc import Mapping, Sequence, Set
from contextlib import suppress
from functools import partial

from dobleseis.engine.table import fixtures, opening, seating
from dobleseis.engine.table.draft import Draft
from dobleseis.engine.table.state import Table
from dobleseis.errors import Refused
from dobleseis.features.history.records import Records
from dobleseis.features.play.context import RoomContext
from dobleseis.features.play.following import Following
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.play.storage import Places
from dobleseis.features.play.transfers import Transfers
from dobleseis.features.presence.locations import Location
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.features.tournaments.bodies import TournamentCall
from dobleseis.features.tournaments.model.online import Sighting, Wanted, terms_of, wanted_tables
from dobleseis.features.tournaments.model.refusals import refusal
from dobleseis.features.tournaments.model.state import OnlineTable, State
from dobleseis.identity import Person, PlayerId, TableId
from dobleseis.infra.batching import Batcher
from dobleseis.infra.node import Node
from dobleseis.infra.session import Session
from dobleseis.infra.sql.database import DatabaseUnavailable

CALL_EVERY_MS = 5_000
TABLES_AT_ONCE = 8
BETWEEN_OPENINGS_S = 0.015
BETWEEN_VISITS_S = 0.003
"""A round's tables are attended to one by one, so that other tables' moves come in between."""


class OnlineTables:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._rooms = node.get(Rooms)
        self._context = node.get(RoomContext)
        self._records = node.get(Records)
        self._transfers = node.get(Transfers)
        self._following = node.get(Following)
        self._locations = Batcher(node.get(ConnectedPlayers).locations)
        self._called_at: dict[TableId, int] = {}
        self._turn = asyncio.Semaphore(TABLES_AT_ONCE)

    async def attend(self, state: State, changed: Set[TableId], sweep: bool) -> list[Sighting]:
        """Brings up to date the tables that have `changed`; with `sweep`, any that may need it."""
        tables = wanted_tables(state, among=None if sweep else changed)
        strays, sightings, spacing = set(changed), [], asyncio.Lock()
        rest_s = 0.0

        async def attend_in_turn() -> None:
            nonlocal rest_s
            for table in tables:
                strays.discard(table.id)
                async with spacing:
                    await asyncio.sleep(rest_s)
                    rest_s = BETWEEN_VISITS_S if table.last_seen else BETWEEN_OPENINGS_S
                sightings.append(await self._attend(state, table, table.id in changed))

        await asyncio.gather(*(attend_in_turn() for _ in range(TABLES_AT_ONCE)))
        sightings += await asyncio.gather(*map(self._look, strays))
        return [sighting for sighting in sightings if sighting]

    async def look(self, state: State) -> list[Sighting]:
        """At every open table, as it is this instant. Changes nothing."""
        opened = [state.table_id(table) for _, table in state.tables_in_play() if table.online]
        return [each for each in await asyncio.gather(*map(self._look, opened)) if each]

    async def close(self, table_id: TableId) -> None:
        async with self._turn, self._rooms.at(table_id) as room:
            if room.local.table:
                await room.decide(seating.close)

    async def sit(self, session: Session, state: State, instead_of: str | None) -> None:
        player = session.player
        table = next((t for t in wanted_tables(state) if player in t.fixture.players), None)
        if table is None:
            raise refusal("no_table")
        decision = partial(fixtures.sit, person=session.person)
        with self._following.sitting_down(session):
            async with self._rooms.at(table.id) as room:

                async def grant(places: Places) -> bool:
                    return await room.decide(decision, player, given_up=places)

                await self._transfers.move(
                    {player: None if instead_of == room.id else instead_of}, grant
                )
                await self._following.show(session, room)

    async def _attend(self, state: State, table: Wanted, changed: bool) -> Sighting | None:
        tried_at = self._node.clock.now()
        players = [player for player in table.fixture.players if player]
        found = await asyncio.gather(*map(self._locations.add, players))
        locations = dict(zip(players, found, strict=True))
        # A match that ends frees its players, so one that holds all four is still in play.
        all_there = len(found) == 4 and all(location.table == table.id for location in found)
        if all_there and not (changed or table.needs_work):
            return None
        async with self._turn:
            try:
                now_is = await self._arrange(state, table, _free(locations))
            except Refused as refused:
                if refused.code != "not_found":
                    raise
            else:
                await self._call(table, now_is, locations)
                return _sighting(now_is, tried_at)
        return await self._after_it_closed(table) if table.last_seen else None

    async def _arrange(self, state: State, table: Wanted, free: Sequence[Person]) -> Table:
        """Raises `not_found` for a table that has been opened before, and is gone."""

        def arrange(draft: Draft) -> None:
            fixtures.arrange(draft, table.fixture, table.match, table.paused, free)

        unopened = None
        if table.last_seen is None and await self._context.logs.heads([table.id]) == [""]:
            turn_ms = state.settings.turn_ms or self._context.pace.turn_ms
            unopened = opening.unopened(table.id, state.settings.rules, turn_ms)
        async with self._rooms.at(table.id, unopened) as room:
            await room.decide(arrange)
            return room.table

    async def _look(self, table_id: TableId) -> Sighting | None:
        async with self._turn, self._rooms.at(table_id) as room:
            return _sighting(room.local.table) if room.local.table else None

    async def _after_it_closed(self, table: Wanted) -> Sighting | None:
        """A finished table stays open for half an hour, so this is rare. It may need SQL."""
        with suppress(DatabaseUnavailable):
            record = await self._records.record(table.match)
            return Sighting(table.id, result=record.result if record else None)
        return None

    async def _call(self, wanted: Wanted, table: Table, where: Mapping[PlayerId, Location]) -> None:
        setup, fixture, now = table.play.setup, wanted.fixture, self._node.clock.now()
        called = [p for p in where if where[p].online and setup.seat_of(p) is None]
        if setup.status != "waiting" or not called:
            return
        self._called_at = {t: at for t, at in self._called_at.items() if now < at + CALL_EVERY_MS}
        if table.id not in self._called_at:
            self._called_at[table.id] = now
            call = TournamentCall(
                tournament=fixture.tournament,
                name=fixture.name,
                round=fixture.round,
                number=fixture.number,
                table=table.id,
                grace_until=fixture.grace_until,
            )
            await self._node.notify(called, call)


def _free(locations: Mapping[PlayerId, Location]) -> list[Person]:
    return [
        location.person
        for location in locations.values()
        if location.person and location.online and not (location.table or location.ticket)
    ]


def _sighting(table: Table, seating_tried_at: int | None = None) -> Sighting:
    setup, match = table.play.setup, table.play.match
    if match.finished:
        return Sighting(table.id, result=match.result())
    seen = OnlineTable(
        seq=table.seq,
        terms=terms_of(setup.fixture, setup.paused),
        playing=setup.status == "playing",
        moved=table.play.ply > 0,
        empty_seats=[number for number, seat in enumerate(setup.seats) if seat is None],
        score=(match.score[0], match.score[1]),
    )
    return Sighting(table.id, seen, seating_tried_at=seating_tried_at)
