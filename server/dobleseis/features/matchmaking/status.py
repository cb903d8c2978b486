"""Tells this node's players about their party and their place in a queue."""

from contextlib import suppress
from dataclasses import replace

from dobleseis.engine.protocol.frames import (
    Party,
    Proposal,
    Queued,
    QueueOutlook,
    QueueSize,
    TableFound,
    TableLost,
    Unqueued,
)
from dobleseis.engine.protocol.terms import RANKED
from dobleseis.errors import Refused
from dobleseis.features.matchmaking import programs
from dobleseis.features.matchmaking.ranked import outlook
from dobleseis.features.matchmaking.storage import QueueStore
from dobleseis.features.presence.locations import Location
from dobleseis.features.presence.service import ConnectedPlayer, PlayerListener
from dobleseis.features.presence.tickets import PROGRAMS, Ticket
from dobleseis.identity import PlayerId
from dobleseis.infra.node import Node
from dobleseis.infra.session import Session


class QueueStatus(PlayerListener):
    def __init__(self, node: Node, store: QueueStore) -> None:
        self._store = store
        self._settings = node.settings
        self._clock = node.clock
        self._queued: dict[ConnectedPlayer, QueueOutlook | None] = {}
        """Each with the outlook that they were last told."""

    async def arrived(self, session: Session, connected: ConnectedPlayer) -> None:
        location = connected.location
        if location.party:
            session.send(party_frame(replace(location, cause=None)))
        if location.ticket:
            self._queued[connected] = None
            session.send(self._queued_frame(location.ticket, location.waiting))
        if found := _table_found(location):
            session.send(found)

    def departed(self, session: Session, connected: ConnectedPlayer) -> None:
        if not connected.sessions:
            self._queued.pop(connected, None)

    def moved(self, connected: ConnectedPlayer, old: Location) -> None:
        new = connected.location
        if new.party != old.party:
            connected.send(party_frame(new))
        if new.ticket and new.ticket != old.ticket:
            self._queued[connected] = None
            connected.send(self._queued_frame(new.ticket, new.waiting))
        elif old.ticket and not new.ticket:
            self._queued.pop(connected, None)
            if not new.table:
                connected.send(Unqueued(cause=new.cause))
        was_found, found = _table_found(old), _table_found(new)
        if found and found != was_found:
            connected.send(found)
        elif was_found and not found and new.ticket == old.ticket:
            connected.send(TableLost(offer=was_found.offer))

    async def evict(self, player: PlayerId) -> None:
        with suppress(Refused):
            await self._store.leave_party(player)
        await self._store.leave_queue(player)

    async def tell_sizes(self) -> None:
        sizes = await self._store.sweep() if self._queued else {}
        for connected in self._queued:
            location, ticket = connected.location, connected.location.ticket
            size = sizes.get(f"{ticket.pool}:{ticket.mode}") if ticket else None
            if size and size != location.waiting:
                connected.location = replace(location, waiting=size)
                connected.send(QueueSize(waiting=size))

    async def tell_outlooks(self) -> None:
        for mode in {ticket.mode for ticket in self._ranked_tickets().values()}:
            tickets = await self._store.oldest_tickets([RANKED], mode)
            blocked = await self._store.blocked_pairs(tickets)
            now, mix_after_ms = self._clock.now(), self._settings.mix_after_ms
            for connected, ticket in self._ranked_tickets().items():
                if ticket.mode == mode:
                    frame = outlook(ticket, tickets, now, mix_after_ms, blocked)
                    if frame != self._queued[connected]:
                        self._queued[connected] = frame
                        connected.send(frame)

    def _ranked_tickets(self) -> dict[ConnectedPlayer, Ticket]:
        """Those that still wait for a table to be found."""
        return {
            connected: ticket
            for connected in self._queued
            if (ticket := connected.location.ticket)
            and ticket.pool == RANKED
            and not connected.location.offer
        }

    def _queued_frame(self, ticket: Ticket, waiting: int) -> Queued:
        wait_ms = 0 if ticket.with_bots else self._settings.fill_after_ms
        if ticket.pool == PROGRAMS:
            wait_ms = programs.wait_ms(wait_ms)
        fill_at = None if ticket.pool == RANKED else ticket.since + wait_ms
        return Queued(
            queue=ticket.queue,
            mode=ticket.mode,
            since=ticket.since,
            fill_at=fill_at,
            waiting=waiting,
            alone=len(ticket.people) == 1,
        )


def _table_found(location: Location) -> TableFound | None:
    """None for a player who did not ask to confirm: they are taken to accept."""
    offer, ticket, person = location.offer, location.ticket, location.person
    if not (offer and ticket and person and person.player in ticket.confirming):
        return None
    return TableFound(
        offer=offer.id,
        until=offer.until,
        accepted=4 - offer.awaited,
        answered=offer.answered,
        unrated=offer.unrated,
    )


def party_frame(location: Location) -> Party:
    party = location.party
    if party is None:
        return Party(code=None, members=(), cause=location.cause)
    asked = party.proposal
    proposal = Proposal(asked.player, asked.queue, asked.mode, asked.until) if asked else None
    return Party(code=party.code, members=party.members, proposal=proposal, cause=location.cause)
