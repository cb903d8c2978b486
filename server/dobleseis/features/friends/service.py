"""Requests about friends: asking, finding and inviting them."""

from dataclasses import dataclass

from dobleseis.encoding import decode
from dobleseis.errors import Refused
from dobleseis.features.accounts import names
from dobleseis.features.accounts.bodies import LONGEST_NAME
from dobleseis.features.accounts.storage import People
from dobleseis.features.friends.bodies import (
    Contact,
    FriendInvitation,
    FriendNews,
    FriendsData,
    Friendship,
    InvitationReach,
    InviteFriend,
)
from dobleseis.features.friends.storage import ContactStore
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.presence.locations import Location
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.features.push.notices import Notice
from dobleseis.features.push.service import Pushes
from dobleseis.identity import Person, PlayerId
from dobleseis.infra import limits
from dobleseis.infra.node import Node


@dataclass(eq=False)
class Friends:
    _node: Node
    _store: ContactStore
    _people: People
    _players: ConnectedPlayers
    _rooms: Rooms
    _pushes: Pushes

    async def ask(self, player: PlayerId, other: PlayerId) -> Friendship:
        """Asks, or accepts. Only asking counts against the rate limit."""
        asking = (await self._store.friends(player)).listed().received
        if all(contact.player != other for contact in asking):
            await self._node.rate_limiter.spend(limits.FRIEND_REQUESTS, player)
        return Friendship(status=await self._store.ask(player, other))

    async def search(self, player: PlayerId, typed: str) -> tuple[Contact, ...]:
        """The account whose name looks like `typed`, then recent players whose names contain it."""
        wanted = names.skeleton(names.tidy(typed)) if len(typed) <= 2 * LONGEST_NAME else ""
        if not wanted:
            raise Refused("bad_message", f"name: 1 to {LONGEST_NAME} letters or digits")
        await self._node.rate_limiter.spend(limits.NAME_SEARCHES, player)
        found = {}
        account = await self._people.named(names.tidy(typed))
        if account and not account.banned and account.player != player:
            found[account.player] = Contact(player=account.player, name=account.name, account=True)
        for contact in await self._store.recent(player):
            if wanted in names.skeleton(contact.name):
                found[contact.player] = contact
        return tuple(found.values())

    async def invite(self, sender: Person, friend: PlayerId, request: InviteFriend) -> None:
        await self._node.rate_limiter.spend(limits.INVITATIONS, sender.player)
        (location,) = await self._players.locations([sender.player])
        at_table = request.to == "table"
        invitation = FriendInvitation(
            player=sender.player,
            name=sender.name,
            to=request.to,
            code=await self._table_code(location) if at_table else _party_code(location),
            seat=request.seat if at_table else None,
            until=self._node.clock.now() + limits.INVITATION_MS,
        )
        await self._store.invite(friend, invitation)
        await self._pushes.send([(_notice_of(invitation), [friend])])

    async def reach(self, sender: PlayerId, friend: PlayerId) -> InvitationReach:
        return InvitationReach(await self._pushes.reach(friend, _notice_key(sender)))

    async def export(self, player: PlayerId) -> dict[str, object]:
        listed = (await self._store.friends(player)).listed()
        (encoded,) = await self._store.news([player])
        news = decode(FriendNews, encoded) if encoded else None
        data = FriendsData(
            friends=tuple(
                Contact(player=f.player, name=f.name, account=f.account, since=f.since)
                for f in listed.friends
            ),
            received=listed.received,
            sent=listed.sent,
            blocked=await self._store.blocked(player),
            recent=await self._store.recent(player),
            invitations=news.invitations if isinstance(news, FriendNews) else (),
            appear_offline=listed.appear_offline,
        )
        return {"contacts": data}

    async def _table_code(self, location: Location) -> str:
        if table_id := location.table or location.finished_table:
            async with self._rooms.at(table_id) as room:
                if code := room.table.play.setup.invite:
                    return code
        raise Refused("not_seated", "you do not sit at a private table")


def _notice_key(sender: PlayerId) -> str:
    return f"invitation:{sender}"


def _notice_of(invitation: FriendInvitation) -> Notice:
    """It leads to the table's or the party's own link, which outlasts the invitation."""
    at_table = invitation.to == "table"
    seat = "" if invitation.seat is None else f"?seat={invitation.seat}"
    return Notice(
        subject="table_invitation" if at_table else "party_invitation",
        key=_notice_key(invitation.player),
        path=f"/j/{invitation.code}{seat}" if at_table else f"/party/{invitation.code}",
        until=invitation.until,
        sender=invitation.player,
    )


def _party_code(location: Location) -> str:
    if location.party is None:
        raise Refused("party_required", "send party.create first")
    if len(location.party.members) > 1:
        raise Refused("party_full", "your party already has two members")
    return location.party.code
