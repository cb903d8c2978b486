"""Friends, blocks, recent players and invitations: the HTTP bodies, and the one frame."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from dobleseis.features.push.bodies import Reach
from dobleseis.identity import PlayerId, TableId

Activity: TypeAlias = Literal["offline", "online", "searching", "playing"]
InvitedTo: TypeAlias = Literal["party", "table"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Contact:
    player: PlayerId
    name: str
    account: bool
    since: int | None = None
    """When the request was made or accepted or, for a recent player, when they last played."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Friend(Contact):
    online: bool
    activity: Activity
    """Someone at a private table is only `online`."""
    table: TableId | None
    """The public table where they are `playing`, which can be watched."""


@dataclass(frozen=True, slots=True, kw_only=True)
class FriendList:
    """`GET /api/me/friends`. Friends who are online come first; requests, the newest first."""

    friends: tuple[Friend, ...]
    received: tuple[Contact, ...]
    sent: tuple[Contact, ...]
    appear_offline: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Contacts:
    """`GET /api/me/blocks`, `/api/me/recent` and `/api/me/search?name=`."""

    players: tuple[Contact, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Friendship:
    """The answer to `PUT /api/me/friends/{player}`."""

    status: Literal["asked", "friends"]


@dataclass(frozen=True, slots=True, kw_only=True)
class FriendInvitation:
    """A friend asks the receiver to their party or their table."""

    player: PlayerId
    name: str
    to: InvitedTo
    code: str
    """For `party.join` or `table.join`."""
    seat: int | None
    until: int
    """When it lapses. No frame says so at that moment."""


@dataclass(frozen=True, slots=True)
class InvitationReach:
    """`GET /api/me/friends/{player}/invitation`."""

    reached: Reach
    """`page`: they had one in sight. `push`: a push service took the notice. `sending`: ask again.
    `unknown`: neither. Someone who appears offline is taken to have no page."""


@dataclass(frozen=True, slots=True, kw_only=True)
class FriendCause:
    """Who has just asked to be a friend, accepted, or declined an invitation."""

    reason: Literal["asked", "accepted", "declined"]
    player: PlayerId
    name: str


@dataclass(slots=True, kw_only=True)
class FriendNews:
    """Sent when the receiver's lists or invitations change, and after `welcome` unless empty."""

    type: Literal["friends"] = "friends"
    has_friends: bool
    requests: int
    """Requests that await the receiver's answer."""
    invitations: tuple[FriendInvitation, ...]
    cause: FriendCause | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class FriendsData:
    """The part of a player's download that is about other people."""

    friends: tuple[Contact, ...] = ()
    received: tuple[Contact, ...] = ()
    sent: tuple[Contact, ...] = ()
    blocked: tuple[Contact, ...] = ()
    recent: tuple[Contact, ...] = ()
    invitations: tuple[FriendInvitation, ...] = ()
    appear_offline: bool = False


class _Body(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")


class Visibility(_Body):
    """Sent to `PUT /api/me/visibility`, which answers 204."""

    appear_offline: bool


class InviteFriend(_Body):
    """Sent to `POST /api/me/friends/{player}/invitation`, which answers 204."""

    to: InvitedTo
    seat: Annotated[int, Field(ge=0, le=5)] | None = None


class InvitationAnswer(_Body):
    """Sent to `POST /api/me/invitations/{player}`, which removes that player's invitation.

    It joins nothing. With `accept` false, its sender is told.
    """

    accept: bool
