"""Requests about a private table's waitlist."""

from dataclasses import dataclass

from dobleseis.engine.protocol import requests
from dobleseis.engine.protocol.frames import Waitlisted
from dobleseis.engine.table import commands, seating
from dobleseis.engine.table.draft import Draft
from dobleseis.engine.table.winner_stays import waitlist
from dobleseis.errors import ignoring
from dobleseis.features.accounts.service import Accounts
from dobleseis.features.play.following import Following
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.play.service import Tables
from dobleseis.features.presence.locations import Location
from dobleseis.features.presence.service import ConnectedPlayer, ConnectedPlayers, PlayerListener
from dobleseis.identity import PlayerId, TableId
from dobleseis.infra.ids import typed_code
from dobleseis.infra.session import Session


@dataclass(eq=False)
class Waitlists(PlayerListener):
    _rooms: Rooms
    _tables: Tables
    _following: Following
    _players: ConnectedPlayers
    _accounts: Accounts

    async def join(self, session: Session, request: requests.JoinWaitlist) -> None:
        """The members of a party name each other without being asked.

        A player waits at one table at a time, so they leave any other line.
        """
        player, code = session.player, typed_code(request.invite)
        location = await self._players.refresh(player)
        location.require_free(but=None)
        (person,) = await self._accounts.people([player])
        members = location.party.members if location.party else ()
        partner = next((member.player for member in members if member.player != player), None)

        def decision(draft: Draft) -> None:
            seating.check_invite(draft, code)
            commands.check_revisions(draft)
            waitlist.join(draft, session.labelled(person), partner)
            seating.fill_seats(draft)

        with self._following.sitting_down(session):
            async with self._tables.invited(code, session.address) as room:
                await room.decide(decision, player)
                await self._following.show(session, room)
        if location.waiting_at and location.waiting_at != room.id:
            await self._leave(player, location.waiting_at)

    def moved(self, connected: ConnectedPlayer, old: Location) -> None:
        if connected.location.waiting_at != old.waiting_at:
            connected.send(Waitlisted(waiting_at=connected.location.waiting_at))

    async def evict(self, player: PlayerId) -> None:
        (location,) = await self._players.locations([player])
        if location.waiting_at:
            await self._leave(player, location.waiting_at)

    async def change(
        self, session: Session, request: requests.LeaveWaitlist | requests.PairUp
    ) -> None:
        def decision(draft: Draft) -> None:
            if isinstance(request, requests.LeaveWaitlist):
                waitlist.leave(draft, session.player, request.player or session.player)
            else:
                commands.check_revisions(draft)
                waitlist.pair_up(draft, session.player, request.partner)
            seating.fill_seats(draft)

        await self._rooms.decide(request.table, decision)

    async def _leave(self, player: PlayerId, table_id: TableId) -> None:
        def decision(draft: Draft) -> None:
            waitlist.leave(draft, player, player)
            seating.fill_seats(draft)

        with ignoring("not_found"):
            await self._rooms.decide(table_id, decision)
