"""Where each player is: at a table, in a queue or neither, and in which party.

standing:{player}   `table:ID` or `ticket:ID`; absent while they are free
standing:version    rises with every change, so that a node can tell old news from new
seat:{player}       hash: the table where they sit, a finished one too, and offline_since
search:{ticket}     hash: the ticket's offer, and each player's practice table as practice:{player}

Each change is published, whole, on the channel player:{id}.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from dobleseis.encoding import decode
from dobleseis.engine.protocol.frames import Cause, Member
from dobleseis.engine.protocol.terms import Queue
from dobleseis.errors import Refused
from dobleseis.features.presence.tickets import Ticket
from dobleseis.identity import Person, PlayerId, TableId
from dobleseis.infra.redis.store import RedisStore

QUEUE = "queue"
"""What a request's `instead_of` calls the sender's ticket."""


@dataclass(frozen=True, slots=True)
class StoredProposal:
    player: PlayerId
    queue: Queue
    mode: str
    until: int
    instead_of: str | None
    """The place that the proposer gives up if their partner accepts."""
    drop_in: bool = False
    confirm: bool = False


@dataclass(frozen=True, slots=True)
class Offer:
    """A table that has been found for the player's ticket."""

    id: str
    until: int
    awaited: int
    """How many people have yet to accept."""
    answered: bool
    unrated: bool = False


@dataclass(frozen=True, slots=True)
class PartyState:
    code: str
    members: tuple[Member, ...]
    proposal: StoredProposal | None = None


@dataclass(frozen=True, slots=True)
class Location:
    version: int = -1
    table: TableId | None = None
    ticket: Ticket | None = None
    waiting: int = 0
    offer: Offer | None = None
    practice: TableId | None = None
    """Where they play with bots while their ticket waits."""
    party: PartyState | None = None
    finished_table: TableId | None = None
    waiting_at: TableId | None = None
    """The table on whose waitlist they are."""
    person: Person | None = None
    online: bool = False
    appears_offline: bool = False
    cause: Cause | None = None
    """Only in the news of a change."""
    kind: Literal["standing"] = "standing"

    @property
    def party_members(self) -> list[PlayerId]:
        """The creator first; none without a party."""
        return [member.player for member in self.party.members] if self.party else []

    def require_free(self, but: str | None) -> None:
        """Refuses a player who is held by any place other than `but`, a table's id or `QUEUE`."""
        if self.table not in (None, but):
            raise busy("seated")
        if self.ticket and but != QUEUE:
            raise busy("queued")


def busy(reason: Literal["seated", "queued"]) -> Refused:
    return Refused("busy", f"you are already {reason}", reason=reason)


async def read_locations(store: RedisStore, players: Sequence[PlayerId]) -> list[Location]:
    replies = await store.run("presence/location_read", *players)
    return [decode(Location, reply) for reply in replies]
