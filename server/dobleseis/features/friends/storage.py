"""Each player's friends, requests, blocks, recent players and invitations.

friends:{player}             sorted set: friends, by since when
requests:sent:{player}       sorted set: whom they have asked, by when the request lapses
requests:received:{player}   sorted set: who has asked them, likewise
blocks:{player}              set: whom they have blocked. Queues and chat read it too
blocked_by:{player}          set: who has blocked them. It is never shown or exported
recent:{player}              sorted set: whom they have played with, by when the entry lapses
invitations:{player}         hash: a friend's id -> that friend's invitation
invited                      sorted set: who has invitations, by when those are next checked

Lists hold ids only. The id of a guest who expired under an earlier release is left out of every
reading, and is removed when its list is full.
"""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from msgspec import json

from dobleseis.encoding import encode
from dobleseis.errors import Refused
from dobleseis.features.accounts.censor import OFFLINE
from dobleseis.features.friends import asking
from dobleseis.features.friends.bodies import Contact, Friend, FriendInvitation, FriendList
from dobleseis.identity import PlayerId
from dobleseis.infra import limits
from dobleseis.infra.redis.heartbeat import Clock
from dobleseis.infra.redis.store import RedisStore
from dobleseis.infra.writes import Write, attempts

INVITED = "invited"


class StoredFriends(NamedTuple):
    """Redis's reply, which takes longer to make into a `FriendList` than to read."""

    friends: list[Any]
    received: list[Any]
    sent: list[Any]
    appear_offline: int

    def listed(self) -> FriendList:
        friends = map(_friend, self.friends)
        return FriendList(
            friends=tuple(sorted(friends, key=lambda f: (not f.online, f.name.casefold()))),
            received=_newest_first(self.received, limits.FRIEND_REQUEST_MS),
            sent=_newest_first(self.sent, limits.FRIEND_REQUEST_MS),
            appear_offline=bool(self.appear_offline),
        )


class ContactStore:
    def __init__(self, store: RedisStore, clock: Clock) -> None:
        self._store = store
        self._clock = clock

    async def ask(self, player: PlayerId, other: PlayerId) -> Literal["asked", "friends"]:
        pair = (player, other, limits.FRIENDS_A_PLAYER, limits.REQUESTS_A_PLAYER)
        async for _ in attempts():
            found, write = await self._store.run("friends/relation_read", *pair), Write()
            relation = json.decode(found, type=asking.Relation)
            status, news = asking.ask(write, player, other, relation, self._clock.now())
            decided = (found, json.encode(news), *write.steps)
            if await self._store.run("friends/friend_ask", *pair, *decided):
                break
        return status

    async def remove(self, player: PlayerId, other: PlayerId) -> None:
        await self._store.run("friends/friend_remove", player, other)

    async def block(self, player: PlayerId, other: PlayerId) -> None:
        verdict = await self._store.run("friends/block", player, other, limits.BLOCKS_A_PLAYER)
        if verdict == b"no_such_player":
            raise asking.no_such_player()
        if verdict == b"full":
            raise asking.full("too_many_blocks", "you may block {} players", limits.BLOCKS_A_PLAYER)

    async def unblock(self, player: PlayerId, other: PlayerId) -> None:
        await self._store.run("friends/unblock", player, other)

    async def set_appear_offline(self, player: PlayerId, hidden: bool) -> None:
        await self._store.run("friends/visibility", player, int(hidden))

    async def invite(self, friend: PlayerId, invitation: FriendInvitation) -> None:
        stored = (encode(invitation), limits.INVITATION_MS)
        if not await self._store.run("friends/invitation_send", invitation.player, friend, *stored):
            raise Refused("not_allowed", "only a friend can be invited", reason="not_friends")

    async def review_invitations(self) -> None:
        """Takes back those whose party or table has ended, or been left by their sender."""
        await self._store.run("friends/invitations_review")

    async def answer_invitation(self, player: PlayerId, friend: PlayerId, accept: bool) -> None:
        await self._store.run("friends/invitation_answer", player, friend, int(accept))

    async def add_recent(self, players: Sequence[PlayerId]) -> None:
        lapses_at = self._clock.now() + limits.RECENT_PLAYER_MS
        await self._store.run("friends/recent_add", lapses_at, limits.RECENT_PLAYERS, *players)

    async def forget(self, player: PlayerId) -> None:
        """Safe to repeat."""
        while await self._store.run("friends/forget", player):
            pass

    async def friends(self, player: PlayerId) -> StoredFriends:
        friends, received, sent = await self._read(
            player, "friends", "requests:received", "requests:sent"
        )
        hidden = await self._store.ask("HEXISTS", "withheld_names", OFFLINE + player)
        return StoredFriends(friends, received, sent, hidden)

    async def friend_ids(self, player: PlayerId) -> set[PlayerId]:
        found = await self._store.call("ZRANGE", f"friends:{player}", 0, -1)
        return {PlayerId(friend.decode()) for friend in found}

    async def blocked_ids(self, player: PlayerId) -> set[PlayerId]:
        found = await self._store.call("SMEMBERS", f"blocks:{player}")
        return {PlayerId(blocked.decode()) for blocked in found}

    async def recent(self, player: PlayerId) -> tuple[Contact, ...]:
        (rows,) = await self._read(player, "recent")
        return _newest_first(rows, limits.RECENT_PLAYER_MS)

    async def blocked(self, player: PlayerId) -> tuple[Contact, ...]:
        (rows,) = await self._read(player, "blocks")
        contacts = (Contact(**_who(row)) for row in rows)
        return tuple(sorted(contacts, key=lambda contact: contact.name.casefold()))

    async def news(self, players: Sequence[PlayerId]) -> list[bytes | None]:
        """Each player's encoded `FriendNews`; None if it would be empty."""
        frames: list[bytes | None] = await self._store.run("friends/news_read", *players)
        return frames

    async def _read(self, player: PlayerId, *lists: str) -> list[list[Any]]:
        rows: list[list[Any]] = await self._store.run("friends/contacts_read", player, *lists)
        return rows


def _who(row: Sequence[Any]) -> dict[str, Any]:
    return {"player": row[0].decode(), "name": row[1].decode(), "account": bool(row[2])}


def _friend(row: Sequence[Any]) -> Friend:
    since, activity, table = int(row[3]), row[4].decode(), row[5].decode()
    online = activity != "offline"
    return Friend(**_who(row), since=since, online=online, activity=activity, table=table or None)


def _newest_first(rows: Sequence[Any], lifetime_ms: int) -> tuple[Contact, ...]:
    return tuple(Contact(**_who(row), since=int(row[3]) - lifetime_ms) for row in reversed(rows))
