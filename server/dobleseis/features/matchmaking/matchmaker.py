"""Seats the people in the queues. Every node tries; a ticket can be taken only once."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field

from dobleseis.engine.protocol.terms import RANKED
from dobleseis.engine.rules.modes import parse_rules
from dobleseis.engine.table import opening, vacancies
from dobleseis.errors import ignoring
from dobleseis.features.matchmaking.drop_ins import Placement, place
from dobleseis.features.matchmaking.offers import OfferStore
from dobleseis.features.matchmaking.pairing import Lineup, pair_unrated
from dobleseis.features.matchmaking.programs import pair_programs
from dobleseis.features.matchmaking.ranked import pair_ranked
from dobleseis.features.matchmaking.storage import QueueStore
from dobleseis.features.matchmaking.waits import note_waits
from dobleseis.features.play.context import RoomContext
from dobleseis.features.play.kernel_cache import bot_that_can_play
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.presence.tickets import PROGRAMS, Ticket
from dobleseis.identity import TableId
from dobleseis.infra.ids import new_id
from dobleseis.infra.node import Node


@dataclass(eq=False)
class Matchmaker:
    _node: Node
    _store: QueueStore
    _offers: OfferStore
    _rooms: Rooms
    _context: RoomContext
    _again: dict[tuple[str, str], bool] = field(default_factory=dict)
    """For each pool being paired, whether it has changed since the pass began."""

    def wake(self, queue: str, mode: str) -> None:
        pool = (queue if queue in (RANKED, PROGRAMS) else "unrated", mode)
        if pool not in self._again:
            self._node.tasks.spawn(self._pair(*pool))
        self._again[pool] = True

    async def seat_accepted(self) -> None:
        """Opens the tables that everyone has accepted."""
        for offer, lineup in (await self._offers.accepted()).items():
            await self._seat(lineup)
            await self._offers.end(offer)

    async def _pair(self, queue: str, mode: str) -> None:
        failed: set[Placement] = set()
        try:
            while self._again[queue, mode]:
                self._again[queue, mode] = False
                if queue == "unrated":
                    tried = await self._unrated_pass(mode, failed)
                else:
                    tried = await self._ranked_pass(mode, queue == PROGRAMS)
                self._again[queue, mode] |= tried
        finally:
            del self._again[queue, mode]

    async def _ranked_pass(self, mode: str, of_programs: bool) -> bool:
        """Returns whether it tried to seat anyone."""
        tickets = await self._store.oldest_tickets([PROGRAMS if of_programs else RANKED], mode)
        blocked = await self._store.blocked_pairs(tickets)
        now, settings = self._node.clock.now(), self._node.settings
        if of_programs:
            return await self._open(pair_programs(tickets, now, settings.fill_after_ms, blocked))
        return await self._open(pair_ranked(tickets, now, settings.mix_after_ms, blocked))

    async def _unrated_pass(self, mode: str, failed: set[Placement]) -> bool:
        """Returns whether it tried to seat anyone. A drop-in that fails is added to `failed`."""
        tickets = await self._store.oldest_tickets(["rapida", "duo"], mode)
        wanted = any(ticket.drop_in for ticket in tickets)
        open_seats = await self._store.vacancies(mode) if wanted else []
        blocked = await self._store.blocked_pairs(tickets, open_seats)
        if placements := place(tickets, open_seats, blocked, failed):
            seated = await asyncio.gather(*map(self._drop_in, placements))
            failed.update(each for each, done in zip(placements, seated, strict=True) if not done)
            return True
        now = self._node.clock.now()
        return await self._open(
            pair_unrated(tickets, now, self._node.settings.fill_after_ms, blocked)
        )

    async def _drop_in(self, placement: Placement) -> bool:
        ticket, seated = placement.ticket, False
        with ignoring("not_found"):
            async with self._rooms.at(placement.table) as room:
                seated = await room.decide(
                    lambda draft: vacancies.drop_in(draft, ticket.people), tickets=(ticket.id,)
                )
        if seated:
            self._note_waits([ticket])
        return seated

    async def _open(self, lineups: Sequence[Lineup]) -> bool:
        until = self._node.clock.now() + self._node.settings.accept_ms
        await asyncio.gather(
            *(
                self._offers.make(new_id(), each, until) if each.confirming else self._seat(each)
                for each in lineups
            )
        )
        return bool(lineups)

    async def _seat(self, lineup: Lineup) -> None:
        table = opening.unopened(
            TableId(new_id()),
            parse_rules({"mode": lineup.tickets[0].mode}),
            self._context.pace.turn_ms,
        )
        tickets = tuple(ticket.id for ticket in lineup.tickets)
        bot = lineup.bot or bot_that_can_play(self._node.settings.fill_bot)
        async with self._rooms.at(table.id, table) as room:
            seated = await room.decide(
                lambda draft: opening.open_matched(
                    draft, lineup.queue, lineup.entrants, lineup.drop_in, bot, lineup.unrated
                ),
                tickets=tickets,
            )
        if seated:
            self._note_waits(lineup.tickets)

    def _note_waits(self, tickets: Sequence[Ticket]) -> None:
        self._node.tasks.spawn(note_waits(self._node.store, tickets, self._node.clock.now()))
