"""What a moderator is shown of a player's company, and of the site. Times are milliseconds."""

from dataclasses import dataclass
from typing import Literal

from dobleseis.engine.protocol.terms import Queue
from dobleseis.identity import PlayerId


@dataclass(frozen=True, slots=True, kw_only=True)
class RepeatedOpponent:
    player: PlayerId
    name: str
    matches: int
    won: int
    """By the player who is looked at, as are `points`."""
    unrated: int
    points: int
    """Rating points gained, less those lost."""
    last_at: int
    same_address: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class AddressSharer:
    player: PlayerId
    name: str
    addresses: int
    """How many they share."""
    last_at: int
    """When this account last searched from one of them."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Company:
    """`GET /api/moderation/players/{player}/company`: Clasificatoria in the last `days`."""

    days: int
    matches: int
    opponents: tuple[RepeatedOpponent, ...]
    """Up to 20 of those faced twice or more, the most often first."""
    same_address: tuple[AddressSharer, ...]
    """Up to 50 accounts: repeated opponents first, then those who share most addresses."""
    crowded: bool
    """One of the addresses has over 20 accounts, as a club's or a carrier's would."""


@dataclass(frozen=True, slots=True, kw_only=True)
class OnlinePerson:
    player: PlayerId
    name: str
    account: bool
    doing: Literal["playing", "searching", "idle"]


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatShare:
    """The seats of queue matches in play. Past 200 tables, the split is from a sample of them."""

    people: int
    bots: int
    share: float | None
    """People's, from 0 to 1. Null with no match in play."""


@dataclass(frozen=True, slots=True, kw_only=True)
class QueueWaits:
    queue: Queue
    mode: str
    waiting: int
    longest_ms: int | None
    """Of those who wait now."""
    seated: int
    """People seated in the past hour, up to the latest 200. The next two are of their waits."""
    median_ms: int | None
    p90_ms: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class StoreUse:
    name: Literal["redis", "disk"]
    used: int
    """Bytes."""
    limit: int | None
    share: float | None
    warning: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Figures:
    """`GET /api/moderation/figures`: the whole site's, but for the disk, which is one node's."""

    at: int
    online: int
    playing: int
    people: tuple[OnlinePerson, ...]
    """Up to 100 of those online, by name."""
    seats: SeatShare
    queues: tuple[QueueWaits, ...]
    """Those in which someone waits, or was seated in the past hour."""
    stores: tuple[StoreUse, ...]
    """Without one that cannot be measured."""
