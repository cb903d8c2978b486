"""Requests about a private table's waitlist."""

from dobleseis.engine.protocol import requests
from dobleseis.engine.table import commands, seating
from dobleseis.engine.table.draft import Draft
from dobleseis.engine.table.winner_stays import waitlist
from dobleseis.features.accounts.service import Accounts
from dobleseis.features.play.following import Following
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.play.service import Tables
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.infra.ids import typed_code
from dobleseis.infra.node import Node
from dobleseis.infra.session import Session


class Waitlists:
    def __init__(self, node: Node) -> None:
        self._rooms = node.get(Rooms)
        self._tables = node.get(Tables)
        self._following = node.get(Following)
        self._players = node.get(ConnectedPlayers)
        self._accounts = node.get(Accounts)

    async def join(self, session: Session, request: requests.JoinWaitlist) -> None:
        """The members of a party name each other without being asked."""
        player, code = session.player, typed_code(request.invite)
        location = await self._players.refresh(player)
        location.require_free(but=None)
        (person,) = await self._accounts.people([player])
        members = location.party.members if location.party else ()
        partner = next((member.player for member in members if member.player != player), None)

        def decision(draft: Draft) -> None:
            seating.check_invite(draft, code)
            commands.check_revisions(draft)
            waitlist.join(draft, person, partner)
            seating.follow_waitlist(draft)

        with self._following.sitting_down(session):
            async with self._tables.invited(code, session.address) as room:
                await room.decide(decision, player)
                await self._following.show(session, room)

    async def change(
        self, session: Session, request: requests.LeaveWaitlist | requests.PairUp
    ) -> None:
        def decision(draft: Draft) -> None:
            if isinstance(request, requests.LeaveWaitlist):
                waitlist.leave(draft, session.player, request.player or session.player)
            else:
                commands.check_revisions(draft)
                waitlist.pair_up(draft, session.player, request.partner)
            seating.follow_waitlist(draft)

        async with self._rooms.at(request.table) as room:
            await room.decide(decision)
