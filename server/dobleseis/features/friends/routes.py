"""One's friends, blocks, recent players and invitations."""

import re
from typing import Annotated, TypeAlias

from dobleseis.errors import Refused
from dobleseis.features.accounts.callers import Caller, CallerId
from dobleseis.features.friends import bodies
from dobleseis.features.friends.asking import no_such_player
from dobleseis.features.friends.blocking import Blocking
from dobleseis.features.friends.bodies import Contacts
from dobleseis.features.friends.service import Friends
from dobleseis.features.friends.storage import ContactStore, StoredFriends
from dobleseis.identity import PlayerId
from dobleseis.infra.routes import From, Routes

routes = Routes()


async def _other(me: CallerId, player: PlayerId) -> PlayerId:
    if not re.fullmatch(r"[0-9a-f]{1,32}", player):
        raise no_such_player()
    if player == me:
        raise Refused("bad_message", "that player is you", reason="self")
    return player


async def _friends(me: CallerId, contacts: ContactStore) -> StoredFriends:
    return await contacts.friends(me)


Other: TypeAlias = Annotated[PlayerId, From(_other)]


@routes.get("/api/me/friends", stamp=_friends)
async def friend_list(stored: Annotated[StoredFriends, From(_friends)]) -> bodies.FriendList:
    """The caller's friends, and the requests that they have received and sent."""
    return stored.listed()


@routes.put("/api/me/friends/{player}", stores=400)
async def add_friend(me: CallerId, other: Other, friends: Friends) -> bodies.Friendship:
    """Asks to be friends, or accepts if that player has asked."""
    return await friends.ask(me, other)


@routes.delete("/api/me/friends/{player}")
async def remove_friend(me: CallerId, other: Other, contacts: ContactStore) -> None:
    """Withdraws a request, refuses one, or ends a friendship."""
    await contacts.remove(me, other)


@routes.post("/api/me/friends/{player}/invitation")
async def invite(me: Caller, friend: Other, body: bodies.InviteFriend, friends: Friends) -> None:
    """Invites a friend to the caller's party or private table."""
    await friends.invite(me, friend, body)


@routes.get("/api/me/friends/{player}/invitation")
async def invitation_reach(
    me: CallerId, player: PlayerId, friends: Friends
) -> bodies.InvitationReach:
    """Whether the caller's latest invitation to that friend has reached them."""
    return await friends.reach(me, player)


@routes.post("/api/me/invitations/{player}")
async def answer_invitation(
    me: CallerId, friend: Other, body: bodies.InvitationAnswer, contacts: ContactStore
) -> None:
    """Removes that friend's invitation. It joins nothing."""
    await contacts.answer_invitation(me, friend, body.accept)


@routes.get("/api/me/blocks")
async def blocks(me: CallerId, contacts: ContactStore) -> Contacts:
    """Those whom the caller has blocked."""
    return Contacts(players=await contacts.blocked(me))


@routes.put("/api/me/blocks/{player}", stores=400)
async def block(me: CallerId, other: Other, blocking: Blocking) -> None:
    """Blocks a player."""
    await blocking.block(me, other)


@routes.delete("/api/me/blocks/{player}")
async def unblock(me: CallerId, other: Other, contacts: ContactStore) -> None:
    """Ends a block."""
    await contacts.unblock(me, other)


@routes.get("/api/me/recent")
async def recent(me: CallerId, contacts: ContactStore) -> Contacts:
    """Those whom the caller last played with, the latest first."""
    return Contacts(players=await contacts.recent(me))


@routes.get("/api/me/search")
async def search(me: CallerId, friends: Friends, *, name: str = "") -> Contacts:
    """The account of that name, and then recent players whose names contain it."""
    return Contacts(players=await friends.search(me, name))


@routes.put("/api/me/visibility")
async def set_visibility(me: CallerId, body: bodies.Visibility, contacts: ContactStore) -> None:
    """Turns "appear offline" on or off."""
    await contacts.set_appear_offline(me, body.appear_offline)
