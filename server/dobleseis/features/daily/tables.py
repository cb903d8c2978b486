"""Seating a person at a set of shared deals, where they left off."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial
from hashlib import sha256

from sqlalchemy import Connection

from dobleseis.engine.protocol import requests
from dobleseis.engine.protocol.seating import SharedDeals
from dobleseis.engine.rules.tiles import Move
from dobleseis.engine.table import duplicate, opening
from dobleseis.engine.table.kinds import Duplicate
from dobleseis.errors import ignoring
from dobleseis.features.daily import sets, sources
from dobleseis.features.daily.counting import moves_in, points_in, read_attempt
from dobleseis.features.daily.sets import DealSet
from dobleseis.features.history.records import Records
from dobleseis.features.play.following import Following
from dobleseis.features.play.quota import counted_against
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.play.storage import Places
from dobleseis.features.play.transfers import Transfers
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.identity import MatchId, PlayerId, TableId
from dobleseis.infra.days import end_of
from dobleseis.infra.ids import new_id
from dobleseis.infra.limits import DAILY_GRACE_MS, NEW_TABLES
from dobleseis.infra.node import Node
from dobleseis.infra.pacing import charged
from dobleseis.infra.session import Session


@dataclass(eq=False)
class DuplicateTables:
    _node: Node
    _records: Records
    _rooms: Rooms
    _transfers: Transfers
    _following: Following
    _players: ConnectedPlayers

    async def play_day(self, session: Session, request: requests.PlayDaily) -> None:
        deals = sources.of_day(self._node, request.mode, request.day)
        await self._play(session, deals, partial(sets.for_a_day, deals.mode), request.instead_of)

    async def play_match(self, session: Session, request: requests.PlayHands) -> None:
        source = await sources.of_match(self._records, MatchId(request.match), request.seat)
        await self._play(session, source.deals, lambda: source.made, request.instead_of)

    async def _play(
        self,
        session: Session,
        deals: SharedDeals,
        make: Callable[[], DealSet],
        instead_of: str | None,
    ) -> None:
        # The place is read before the moves: a table writes them down as it lets its person go.
        location = await self._players.refresh(session.player)
        if seat := location.table or location.finished_table:
            with ignoring("not_found"):
                async with self._rooms.at(seat) as room:
                    kind = room.table.play.setup.kind
                    if isinstance(kind, Duplicate):
                        if kind.deals == deals and (location.table or not deals.practice):
                            await self._following.show(session, room)
                            return
                        # Leaving such a table loses nothing, so it need not be named.
                        instead_of = location.table or instead_of
        location.require_free(but=instead_of)
        await self._node.rate_limiter.spend(NEW_TABLES, session.address)
        deal_set = await self._stored(deals, make)
        query = partial(_moves_so_far, player=session.player, deals=deals)
        moves = await self._node.journal.read(query, session.player)
        await self._open(session, deals, deal_set, moves, instead_of)

    async def _stored(self, deals: SharedDeals, make: Callable[[], DealSet]) -> DealSet:
        name, journal = sets.name_of(deals), self._node.journal
        if kept := await journal.database.read(partial(sets.read, name=name)):
            return kept[0]
        made = await asyncio.to_thread(charged(lambda: sets.with_bots(make(), deals.seat)))
        return await journal.transact(partial(sets.keep, name=name, made=made))

    async def _open(
        self,
        session: Session,
        deals: SharedDeals,
        deal_set: DealSet,
        moves: tuple[Move, ...],
        instead_of: str | None,
    ) -> None:
        player, counts_until = session.player, None
        if deals.day and not deals.practice:
            counts_until = end_of(self._node, date.fromisoformat(deals.day)) + DAILY_GRACE_MS
        kind = Duplicate(deals, deal_set.hands, _match_id(player, deals), counts_until)
        decision = partial(duplicate.open_at, kind=kind, person=session.person, moves=moves)
        table = opening.unopened(TableId(new_id()), deal_set.rules, None)
        with self._following.sitting_down(session):
            async with (
                counted_against(self._node, session.address, table.id),
                self._rooms.at(table.id, table) as room,
            ):

                async def grant(places: Places) -> bool:
                    await room.decide(decision, player, given_up=places)
                    return player in room.table.play.setup.held()

                await self._transfers.move({player: instead_of}, grant, to=room.id)
                await self._following.show(session, room)


def _moves_so_far(connection: Connection, player: PlayerId, deals: SharedDeals) -> tuple[Move, ...]:
    """Practice that was finished begins again. A first try stays as it ended."""
    row = read_attempt(connection, player, sets.name_of(deals), deals.practice)
    if row is None or (deals.practice and len(points_in(row)) == deals.hands):
        return ()
    return moves_in(row)


def _match_id(player: PlayerId, deals: SharedDeals) -> MatchId:
    digest = sha256(f"{player}:{sets.name_of(deals)}:{deals.practice}".encode())
    return MatchId(digest.hexdigest()[:24])
