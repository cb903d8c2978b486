"""A round's online tables: opening them, seating and calling players, and reading their results.

Everything here may be repeated, or done by two nodes at once.
"""

import asyncio
from collections.abc import Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from dobleseis.engine.protocol.requests import SitInTournament
from dobleseis.engine.table import fixtures, opening, seating
from dobleseis.engine.table.draft import Draft
from dobleseis.engine.table.state import Table
from dobleseis.errors import Refused
from dobleseis.features.history.records import Records
from dobleseis.features.play.context import RoomContext
from dobleseis.features.play.costs import match_bytes
from dobleseis.features.play.following import Following
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.play.storage import Places
from dobleseis.features.play.transfers import Transfers
from dobleseis.features.presence.locations import Location
from dobleseis.features.tournaments.bodies import TournamentCall
from dobleseis.features.tournaments.model.online import TableNews, Wanted, terms_of, wanted_tables
from dobleseis.features.tournaments.model.refusals import refusal
from dobleseis.features.tournaments.model.state import OnlineTable, State
from dobleseis.identity import Person, PlayerId, TableId
from dobleseis.infra.batching import Batcher
from dobleseis.infra.limits import NEW_TABLES
from dobleseis.infra.node import Node
from dobleseis.infra.quota import storing
from dobleseis.infra.session import Session
from dobleseis.infra.sql.database import DatabaseUnavailable

CALL_EVERY_MS = 5_000
TABLES_AT_ONCE = 8
BETWEEN_OPENINGS_S = 0.015
BETWEEN_VISITS_S = 0.003
"""A round's tables are attended to one by one, so that other tables' moves come in between."""


@dataclass(slots=True)
class Visit:
    """One round of a tournament's tables, and what came of it."""

    state: State
    changed: Set[TableId]
    news: list[TableNews] = field(default_factory=list)
    calling: bool = False
    """Whether a player who is connected has yet to take their seat."""
    spacing: asyncio.Lock = field(default_factory=asyncio.Lock)
    rest_s: float = 0


@dataclass
class OnlineTables:
    _node: Node
    _rooms: Rooms
    _context: RoomContext
    _records: Records
    _transfers: Transfers
    _following: Following
    _locations: Batcher[PlayerId, Location]
    _called_at: dict[TableId, int] = field(default_factory=dict)
    _turn: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(TABLES_AT_ONCE))

    async def attend(self, state: State, changed: Set[TableId], sweep: bool) -> Visit:
        """Brings up to date the tables that have `changed`; with `sweep`, any that may need it."""
        tables = wanted_tables(state, None if sweep else changed)
        strays, visit = set(changed), Visit(state, changed)

        async def attend_in_turn() -> None:
            for table in tables:
                strays.discard(table.id)
                if news := await self._attend(visit, table):
                    visit.news.append(news)

        await asyncio.gather(*(attend_in_turn() for _ in range(TABLES_AT_ONCE)))
        visit.news += filter(None, await asyncio.gather(*map(self._look, strays)))
        return visit

    async def look(self, state: State) -> list[TableNews]:
        """At every open table, as it is this instant. Changes nothing."""
        opened = [state.table_id(table) for _, table in state.tables_in_play() if table.online]
        return [each for each in await asyncio.gather(*map(self._look, opened)) if each]

    async def close(self, table_id: TableId) -> None:
        async with self._turn, self._rooms.at(table_id) as room:
            if room.local.table:
                await room.decide(seating.close)

    async def sit(self, session: Session, state: State, request: SitInTournament) -> bool:
        """At their table of the round that they name; else at one that is open, or the first.

        False if it has closed since `state` last saw it.
        """
        player, instead_of = session.player, request.instead_of
        theirs = [
            table
            for table in wanted_tables(state)
            if player in table.fixture.players and request.round in (None, table.fixture.round)
        ]
        if not theirs:
            raise refusal("no_table")
        table = min(theirs, key=lambda each: each.last_seen is None)
        if table.last_seen is None:
            await self._node.rate_limiter.spend(NEW_TABLES, session.address)
        if await self._arrange(state, table, [], may_open=True) is None:
            return False
        decision = partial(fixtures.sit, person=session.person)
        with self._following.sitting_down(session):
            async with self._rooms.at(table.id) as room:

                async def grant(places: Places) -> bool:
                    return await room.decide(decision, player, given_up=places)

                await self._transfers.move(
                    {player: None if instead_of == room.id else instead_of}, grant
                )
                await self._following.show(session, room)
        return True

    async def _attend(self, visit: Visit, table: Wanted) -> TableNews | None:
        """A table is opened only for a player who can sit at once, and is kept for nobody."""
        state, changed, tried_at = visit.state, table.id in visit.changed, self._node.clock.now()
        by_date = state.settings.by_date
        if by_date and not (table.last_seen or changed):
            return None
        players = [player for player in table.fixture.players if player]
        found = await asyncio.gather(*map(self._locations.add, players))
        locations = dict(zip(players, found, strict=True))
        sitting = sum(location.table == table.id for location in found)
        # A match that ends frees its players, so one that holds all four is still in play.
        if sitting == 4 and not (changed or table.needs_work):
            return None
        free, now_is = [] if by_date else _free(locations), None
        if table.last_seen or changed or sitting or free:
            async with visit.spacing:
                await asyncio.sleep(visit.rest_s)
                visit.rest_s = BETWEEN_VISITS_S if table.last_seen else BETWEEN_OPENINGS_S
            now_is = await self._arrange(state, table, free, may_open=bool(free))
        if now_is is None and table.last_seen:
            return await self._after_it_closed(table)
        if now_is and now_is.play.setup.status != "waiting":
            return _news_of(now_is)
        seated = now_is.play.setup.people() if now_is else {}
        awaited = [p for p in players if locations[p].online and p not in seated]
        if now_is and not seated and (by_date or not awaited):
            # Whoever has just opened it is about to sit, so it is closed only on a later visit.
            return _news_of(now_is, tried_at) if changed else TableNews(table.id)
        if awaited and not table.paused:
            await self._call(table, awaited)
            visit.calling |= not by_date
        if now_is:
            return _news_of(now_is, tried_at)
        late = 0 < table.fixture.grace_until <= tried_at
        return TableNews(table.id, seating_tried_at=tried_at) if late else None

    async def _arrange(
        self, state: State, table: Wanted, free: Sequence[Person], may_open: bool
    ) -> Table | None:
        """None if it is not open. One that has been open before is never opened again."""

        def arrange(draft: Draft) -> None:
            fixtures.arrange(draft, table.fixture, table.match, table.paused, free)

        unopened, rules = None, state.rules(table.stage)
        if may_open and not table.last_seen and await self._context.logs.heads([table.id]) == [""]:
            turn_ms = state.settings.turn_ms or self._context.pace.turn_ms
            unopened = opening.unopened(table.id, rules, turn_ms)
        charge = storing(self._node.rate_limiter, match_bytes(rules) if unopened else 0)
        try:
            async with charge, self._turn, self._rooms.at(table.id, unopened) as room:
                await room.decide(arrange)
                return room.table
        except Refused as refused:
            if refused.code != "not_found":
                raise
            return None

    async def _look(self, table_id: TableId) -> TableNews | None:
        async with self._turn, self._rooms.at(table_id) as room:
            return _news_of(room.local.table) if room.local.table else None

    async def _after_it_closed(self, table: Wanted) -> TableNews | None:
        """A finished table stays open for half an hour, so this is rare. It may need SQL."""
        with suppress(DatabaseUnavailable):
            record = await self._records.record(table.match)
            return TableNews(table.id, result=record.result if record else None)
        return None

    async def _call(self, table: Wanted, called: Sequence[PlayerId]) -> None:
        fixture, now = table.fixture, self._node.clock.now()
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


def _news_of(table: Table, seating_tried_at: int | None = None) -> TableNews:
    setup, match = table.play.setup, table.play.match
    if match.finished:
        return TableNews(table.id, result=match.result())
    seen = OnlineTable(
        seq=table.seq,
        terms=terms_of(setup.fixture, setup.paused),
        playing=setup.status == "playing",
        moved=table.play.ply > 0,
        empty_seats=[number for number, seat in enumerate(setup.seats) if seat is None],
        score=(match.score[0], match.score[1]),
    )
    return TableNews(table.id, seen, seating_tried_at=seating_tried_at)
