"""Asking for another match, which can bring people who drop in together from several tables."""

from dataclasses import dataclass

from dobleseis.engine.protocol import requests
from dobleseis.features.matchmaking.drop_ins import regroup
from dobleseis.features.matchmaking.service import Queues
from dobleseis.features.matchmaking.storage import QueueStore
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.play.service import Tables
from dobleseis.features.presence.blocks import read_blocked_pairs
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.identity import TableId
from dobleseis.infra.redis.store import RedisStore
from dobleseis.infra.session import Session


@dataclass(eq=False)
class Rematches:
    _redis: RedisStore
    _store: QueueStore
    _queues: Queues
    _tables: Tables
    _rooms: Rooms
    _players: ConnectedPlayers

    async def ask(self, session: Session, request: requests.Rematch) -> None:
        if self._is_private(request.table):
            await self._tables.rematch(session, request)
            return
        player = session.player
        location = await self._players.refresh(player)
        if location.practice == request.table:
            await self._tables.handle(session, request)
            return
        if location.finished_table == request.table and not location.ticket:
            async with self._rooms.at(request.table) as room:
                setup = room.table.play.setup
            if setup.status == "finished" and setup.takes_drop_ins and player in setup.people():
                mode, party = setup.rules.mode, location.party_members
                vacancies = await self._store.vacancies(mode)
                seated = [other for vacancy in vacancies for other in vacancy.players]
                blocked = await read_blocked_pairs(self._redis, party or [player], seated)
                if searchers := regroup(setup, player, party, vacancies, blocked):
                    await self._queues.search_again(session, location, searchers, mode)
                    return
        await self._tables.rematch(session, request)

    def _is_private(self, table_id: TableId) -> bool:
        """Whether this node's copy shows a host and no drop-ins, so that nobody is regrouped."""
        room = self._rooms.loaded(table_id)
        setup = room.table.play.setup if room and room.local.table else None
        return setup is not None and setup.policy.hosted and not setup.takes_drop_ins
