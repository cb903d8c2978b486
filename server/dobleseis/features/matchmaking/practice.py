"""A match with bots to pass the time while searching. It holds nobody, and ends with the search."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from dobleseis.engine.protocol import requests
from dobleseis.engine.rules.modes import parse_rules
from dobleseis.engine.table import commands, opening
from dobleseis.engine.table.kinds import Practice
from dobleseis.errors import Refused, ignoring
from dobleseis.features.matchmaking.storage import QueueStore, refusal
from dobleseis.features.play.following import Following
from dobleseis.features.play.kernel_cache import bot_that_can_play
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.presence.locations import Location
from dobleseis.features.presence.service import ConnectedPlayer, ConnectedPlayers, PlayerListener
from dobleseis.identity import PlayerId, TableId
from dobleseis.infra.ids import new_id
from dobleseis.infra.limits import NEW_TABLES
from dobleseis.infra.node import Node
from dobleseis.infra.session import Session


@dataclass(eq=False)
class SearchPractice(PlayerListener):
    _node: Node
    _store: QueueStore
    _rooms: Rooms
    _following: Following
    _players: ConnectedPlayers

    async def open(self, session: Session, request: requests.Practise) -> None:
        """Shows the player's practice table, which is opened if they have none."""
        location = await self._players.refresh(session.player)
        if location.ticket is None:
            raise refusal(b"not_queued")
        if location.practice and await self._return_to(session, location.practice):
            return
        await self._node.rate_limiter.spend(NEW_TABLES, session.address)
        rules = parse_rules({"mode": location.ticket.mode})
        table = opening.unopened(TableId(new_id()), rules, None)
        async with self._rooms.at(table.id, table) as room:
            await room.decide(
                partial(
                    opening.open_with_bots,
                    kind=Practice(),
                    person=session.person,
                    bot=bot_that_can_play(request.bot),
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
            self._node.tasks.spawn(self._leave(old.person.player, old.practice))

    async def _return_to(self, session: Session, table_id: TableId) -> bool:
        with ignoring("not_found"):
            async with self._rooms.at(table_id) as room:
                if self._players.location(session.player).practice == table_id:
                    await self._following.show(session, room)
            return True
        return False

    async def _leave(self, player: PlayerId, table_id: TableId) -> None:
        """If this fails, or no node has the player, the table's upkeep closes it."""
        with suppress(Refused):
            await self._rooms.decide(table_id, lambda draft: commands.leave(draft, player))
