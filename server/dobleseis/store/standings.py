"""Where each player stands: at a table, in a queue or neither, and in which party.

standing:{player}   `table:ID` or `ticket:ID`; absent while they are free
standing:version    rises with every change, so that a node can tell old news from new
party:{code}        the members, creator first
party:of:{player}   their party's code
ticket:{id}         a ticket
queue:{queue}:{mode}   tickets by age
queue:sizes         how many people wait in each
queue:absent        tickets with someone offline, by when they are dropped

Each change is published, whole, on the channel player:{id}.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import Field, TypeAdapter

from dobleseis.lobby.entrants import Person
from dobleseis.lobby.pairing import Ticket
from dobleseis.protocol.errors import ErrorCode, Refused
from dobleseis.protocol.frames import Member, encode
from dobleseis.protocol.terms import Queue, SignOut
from dobleseis.store.database import Argument, Database

PARTY_TTL_MS = 6 * 3_600_000
"""From the last time that it changed or queued."""


@dataclass(frozen=True, slots=True)
class PartyState:
    code: str
    members: tuple[Member, ...]


@dataclass(frozen=True, slots=True)
class Standing:
    version: int = -1
    table: str | None = None
    ticket: Ticket | None = None
    waiting: int = 0
    party: PartyState | None = None
    kind: Literal["standing"] = "standing"


@dataclass(frozen=True, slots=True)
class Revoked:
    reason: SignOut
    devices: tuple[str, ...] | None = None
    kind: Literal["revoked"] = "revoked"


@dataclass(frozen=True, slots=True)
class TurnedDown:
    table: str
    kind: Literal["turned_down"] = "turned_down"


Notice: TypeAlias = Standing | Revoked | TurnedDown
NOTICE: TypeAdapter[Notice] = TypeAdapter(Annotated[Notice, Field(discriminator="kind")])
_STANDING = TypeAdapter(Standing)
_TICKET = TypeAdapter(Ticket)

_REFUSALS: dict[bytes, tuple[ErrorCode, str]] = {
    b"busy": ("busy", "you are already seated or queued"),
    b"partner_busy": ("busy", "your partner is already seated or queued"),
    b"in_party": ("busy", "leave your party first"),
    b"partner_offline": ("partner_offline", "your partner is not connected"),
    b"party_changed": ("stale", "your party has just changed"),
    b"code_taken": ("unavailable", "no party code was free; try again"),
    b"no_such_party": ("not_found", "no party has that code"),
    b"no_party": ("not_found", "you are in no party"),
    b"party_full": ("party_full", "that party already has two members"),
    b"not_queued": ("not_queued", "you are in no queue"),
}


def channel(player: str) -> str:
    return f"player:{player}"


class Standings:
    """Each change returns the player's new standing, or is refused."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, players: Sequence[str]) -> list[Standing]:
        replies = await self._database.run("standing_read", *players)
        return [_STANDING.validate_json(reply) for reply in replies]

    async def create_party(self, person: Person, code: str) -> Standing:
        return await self._change("party_create", person.player, person.name, code, PARTY_TTL_MS)

    async def join_party(self, person: Person, code: str) -> Standing:
        return await self._change("party_join", person.player, person.name, code, PARTY_TTL_MS)

    async def leave_party(self, player: str) -> Standing:
        return await self._change("party_leave", player, PARTY_TTL_MS)

    async def join_queue(self, ticket: Ticket) -> Standing:
        return await self._change("queue_join", encode(ticket), PARTY_TTL_MS)

    async def leave_queue(self, player: str) -> Standing:
        return await self._change("queue_leave", player)

    async def oldest_tickets(self, queues: Sequence[Queue], mode: str, most: int) -> list[Ticket]:
        """At most `most` of each queue, merged by age."""
        pools = [f"{queue}:{mode}" for queue in queues]
        tickets = map(_TICKET.validate_json, await self._database.run("queue_read", most, *pools))
        return sorted(tickets, key=lambda ticket: ticket.since)

    async def _change(self, script: str, *arguments: Argument) -> Standing:
        reply = await self._database.run(script, *arguments)
        if reply in _REFUSALS:
            raise Refused(*_REFUSALS[reply])
        return _STANDING.validate_json(reply)
