"""Parties and queues in Redis.

party:{code}            the members, creator first
party:of:{player}       their party's code
party:proposal:{code}   one member's proposal to search together, until it lapses
ticket:{id}             a ticket
queue:{queue}:{mode}    tickets by age. The queue is their `pool`
queue:sizes             how many people wait in each
queue:absent            tickets with someone offline, by when they are dropped
"""

from collections.abc import Sequence

from dobleseis.encoding import decode, encode
from dobleseis.engine.table.vacancies import Vacancy
from dobleseis.errors import ErrorCode, Refused
from dobleseis.features.accounts import restrictions
from dobleseis.features.play.storage import OldTableChanged
from dobleseis.features.presence.blocks import BlockedPairs, read_blocked_pairs
from dobleseis.features.presence.locations import Location, PartyState, StoredProposal
from dobleseis.features.presence.tickets import Pool, Ticket
from dobleseis.identity import Person, PlayerId, TableId
from dobleseis.infra.redis.store import Argument, RedisStore

PARTY_TTL_MS = 6 * 3_600_000
"""From the last time that it changed or queued."""
PROPOSAL_MS = 60_000
TICKETS_A_PASS = 256
"""Only the oldest are read, so a pairing costs the same however long the queue is."""
VACANCIES_A_PASS = 64

_REFUSALS: dict[bytes, tuple[ErrorCode, str]] = {
    b"seated": ("busy", "you are already seated"),
    b"queued": ("busy", "you are already queued"),
    b"partner_seated": ("busy", "your partner is seated at a table"),
    b"partner_queued": ("busy", "your partner is already queued"),
    b"no_proposal": ("stale", "your partner's proposal has lapsed or changed"),
    b"in_party": ("busy", "leave your party first"),
    b"partner_offline": ("partner_offline", "your partner is not connected"),
    b"barred": ("not_allowed", restrictions.MESSAGES["barred"]),
    b"party_changed": ("stale", "your party has just changed"),
    b"code_taken": ("unavailable", "no party code was free; try again"),
    b"no_such_party": ("not_found", "no party has that code"),
    b"blocked": ("not_allowed", "you have blocked a member of that party"),
    b"no_party": ("not_found", "you are in no party"),
    b"party_full": ("party_full", "that party already has two members"),
    b"not_queued": ("not_queued", "you are in no queue"),
}


def refusal(reason: bytes, **details: str | None) -> Refused:
    code, message = _REFUSALS[reason]
    return Refused(code, message, reason=reason.decode(), **details)


def _member(person: Person) -> tuple[Argument, ...]:
    return person.player, person.name, int(person.program)


class QueueStore:
    """Each change returns the player's new location, or is refused."""

    def __init__(self, store: RedisStore) -> None:
        self._store = store

    async def sweep(self) -> dict[str, int]:
        """Drops the tickets of absent players. Returns how many wait in each `queue:mode`."""
        sizes = await self._store.run("matchmaking/queue_sweep")
        return {pool.decode(): int(n) for pool, n in zip(sizes[::2], sizes[1::2], strict=True)}

    async def restart_waits(self) -> None:
        """For the tickets that a step back of the clock has left in the future."""
        await self._store.run("matchmaking/queue_retime")

    async def create_party(self, person: Person, code: str) -> Location:
        return await self._change("matchmaking/party_create", *_member(person), code, PARTY_TTL_MS)

    async def join_party(self, person: Person, code: str, instead_of: str | None) -> Location:
        return await self._change(
            "matchmaking/party_join", *_member(person), code, PARTY_TTL_MS, instead_of or ""
        )

    async def party(self, code: str) -> PartyState | None:
        found = await self._store.run("matchmaking/party_read", code)
        return decode(PartyState, found) if found else None

    async def propose(self, proposal: StoredProposal) -> Location:
        return await self._change("matchmaking/party_propose", encode(proposal), PROPOSAL_MS)

    async def decline(self, player: PlayerId) -> Location:
        return await self._change("matchmaking/party_decline", player)

    async def leave_party(self, player: PlayerId) -> Location:
        return await self._change("matchmaking/party_leave", player, PARTY_TTL_MS)

    async def join_queue(
        self,
        asker: PlayerId,
        ticket: Ticket,
        given_up: bytes,
        accepted: StoredProposal | None = None,
    ) -> Location:
        """`given_up` is the JSON of `Places`. Raises `OldTableChanged`."""
        proposal = encode(accepted) if accepted else ""
        return await self._change(
            "matchmaking/queue_join", asker, encode(ticket), given_up, PARTY_TTL_MS, proposal
        )

    async def leave_queue(self, player: PlayerId) -> Location:
        return await self._change("matchmaking/queue_leave", player)

    async def set_practice(self, player: PlayerId, table: TableId) -> bool:
        """False if the player is in no queue."""
        return bool(await self._store.run("matchmaking/practice_set", player, table))

    async def oldest_tickets(self, queues: Sequence[Pool], mode: str) -> list[Ticket]:
        """The oldest of each queue, merged by age."""
        pools = [f"{queue}:{mode}" for queue in queues]
        stored = await self._store.run("matchmaking/queue_read", TICKETS_A_PASS, *pools)
        return sorted((decode(Ticket, each) for each in stored), key=lambda ticket: ticket.since)

    async def vacancies(self, mode: str) -> list[Vacancy]:
        """The tables with a seat to drop in at, up to `VACANCIES_A_PASS` with most people."""
        stored = await self._store.run("matchmaking/vacancy_read", mode, VACANCIES_A_PASS)
        return [decode(Vacancy, each) for each in stored]

    async def blocked_pairs(
        self, tickets: Sequence[Ticket], vacancies: Sequence[Vacancy] = ()
    ) -> BlockedPairs:
        searching = [player for ticket in tickets for player in ticket.players]
        seated = [player for vacancy in vacancies for player in vacancy.players]
        return await read_blocked_pairs(self._store, searching, seated)

    async def _change(self, script: str, *arguments: Argument) -> Location:
        reply = await self._store.run(script, *arguments)
        if isinstance(reply, bytes):
            return decode(Location, reply)
        reason, *who = reply
        if reason == b"old_table_changed":
            raise OldTableChanged
        raise refusal(reason, **dict(zip(("player", "name"), map(bytes.decode, who), strict=False)))
