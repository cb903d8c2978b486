"""A match with bots to pass the time while searching. It holds nobody, and ends with the search."""

from contextlib import suppress
from functools import partial

from dobleseis.engine.protocol import requests
from dobleseis.engine.rules.modes import parse_rules
from dobleseis.engine.table import commands, opening
from dobleseis.engine.table.kinds import Practice
from dobleseis.errors import Refused
from dobleseis.features.matchmaking.storage import QueueStore, refusal
from dobleseis.features.play.following import Following
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.presence.locations import Location
from dobleseis.features.presence.service import ConnectedPlayer, ConnectedPlayers, PlayerListener
from dobleseis.identity import PlayerId, TableId
from dobleseis.infra.ids import new_id
from dobleseis.infra.limits import NEW_TABLES
from dobleseis.infra.node import Node
from dobleseis.infra.session import Session


class SearchPractice(PlayerListener):
    def __init__(self, node: Node, store: QueueStore) -> None:
        self._store = store
        self._rooms = node.get(Rooms)
        self._following = node.get(Following)
        self._players = node.get(ConnectedPlayers)
        self._rate_limiter = node.rate_limiter
        self._tasks = node.tasks

    async def open(self, session: Session, request: requests.Practise) -> None:
        """Shows the player's practice table, which is opened if they have none."""
        location = await self._players.refresh(session.player)
        if location.ticket is None:
            raise refusal(b"not_queued")
        if location.practice and await self._return_to(session, location.practice):
            return
        await self._rate_limiter.spend(NEW_TABLES, session.address)
        rules = parse_rules({"mode": location.ticket.mode})
        table = opening.unopened(TableId(new_id()), rules, None)
        async with self._rooms.at(table.id, table) as room:
            await room.decide(
                partial(
                    opening.open_with_bots, kind=Practice(), person=session.person, bot=request.bot
                )
            )
            if not await self._store.set_practice(session.player, table.id):
                await self._leave(session.player, table.id)
                raise refusal(b"not_queued")
            # A snapshot must not follow that of a match which was found meanwhile.
            if (await self._players.refresh(session.player)).practice == table.id:
                await self._following.show(session, room)

    def moved(self, connected: ConnectedPlayer, old: Location) -> None:
        if old.person and old.practice and old.practice != connected.location.practice:
            self._tasks.spawn(self._leave(old.person.player, old.practice))

    async def _return_to(self, session: Session, table_id: TableId) -> bool:
        try:
            async with self._rooms.at(table_id) as room:
                if self._players.location(session.player).practice == table_id:
                    await self._following.show(session, room)
        except Refused as refused:
            if refused.code != "not_found":
                raise
            return False
        return True

    async def _leave(self, player: PlayerId, table_id: TableId) -> None:
        """If this fails, or no node has the player, the table's upkeep closes it."""
        with suppress(Refused):
            async with self._rooms.at(table_id) as room:
                await room.decide(lambda draft: commands.leave(draft, player))
