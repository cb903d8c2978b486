"""Who plays whom in Rápida and Dúo, and what all pairing shares. Tickets come oldest first."""

from collections.abc import Iterable, Sequence
from itertools import combinations, islice
from typing import NamedTuple, TypeAlias

from dobleseis.engine.bots.names import BotName
from dobleseis.engine.protocol.terms import RANKED, Queue
from dobleseis.engine.table.results.entrants import Entrant
from dobleseis.features.presence.blocks import NO_BLOCKS, BlockedPairs, any_blocked
from dobleseis.features.presence.tickets import Ticket
from dobleseis.identity import PlayerId

CANDIDATES = 12
"""How many tickets are tried as company for one, so that many blocks cannot make pairing slow."""


class Lineup(NamedTuple):
    queue: Queue
    tickets: tuple[Ticket, ...]
    entrants: tuple[Entrant, ...]
    bot: BotName | None = None
    """For the free seats, in place of the site's usual one."""

    @property
    def drop_in(self) -> set[PlayerId]:
        return {player for ticket in self.tickets if ticket.drop_in for player in ticket.players}

    @property
    def confirming(self) -> list[PlayerId]:
        return [player for ticket in self.tickets for player in ticket.confirming]

    @property
    def unrated(self) -> bool:
        """Whether all four face someone with whom they have had today's rated matches.

        So nobody's match against two new opponents is spoiled by whom the others have met.
        """
        sides = {each.person.player: each.side for each in self.entrants if each.person}
        # Either one's ticket will do: the other's may be from before their last match ended.
        repeating = {
            each
            for ticket in self.tickets
            for player, others in zip(ticket.players, ticket.met_enough, strict=False)
            for other in others
            if other in sides and sides[other] != sides[player]
            for each in (player, other)
        }
        return len(repeating) == len(self.entrants)


Side: TypeAlias = Sequence[Ticket]
"""A party, or up to two people who came alone."""


def pair_unrated(
    tickets: Sequence[Ticket], now: int, fill_after_ms: int, blocked: BlockedPairs = NO_BLOCKS
) -> list[Lineup]:
    """Rápida and Dúo each seat their own; they mix, and bots fill in, once anyone's wait is up."""
    lineups = [lineup_of([ticket], []) for ticket in tickets if ticket.with_bots]
    left = []
    for queue in ("duo", "rapida"):
        own = (ticket for ticket in tickets if ticket.queue == queue and not ticket.with_bots)
        full, rest = _full_tables(own, blocked)
        lineups += full
        left += rest
    left.sort(key=lambda ticket: ticket.since)
    # Those who let others drop in gain nothing by waiting, unless it is for someone who does not.
    wait_ms = 0 if all(ticket.drop_in for ticket in left) else fill_after_ms
    return lineups + pair_overdue(left, now, wait_ms, blocked)


def pair_overdue(
    left: Sequence[Ticket], now: int, fill_after_ms: int, blocked: BlockedPairs
) -> list[Lineup]:
    """Seats whoever's wait is up, with the others if they fit, and with bots in any free seat."""
    lineups: list[Lineup] = []

    def overdue() -> bool:
        return bool(left) and now - left[0].since >= fill_after_ms

    if overdue():
        full, left = _full_tables(left, blocked)
        lineups += full
    while overdue():
        group = company(left, 3, blocked)
        left = [ticket for ticket in left if ticket not in group]
        # They face each other before any of them faces a bot.
        group.sort(key=lambda ticket: -len(ticket.people))
        lineups.append(lineup_of(group[0::2], group[1::2]))
    return lineups


def _full_tables(
    tickets: Iterable[Ticket], blocked: BlockedPairs
) -> tuple[list[Lineup], list[Ticket]]:
    """Tables of four people in order of arrival, and the tickets left over."""
    lineups: list[Lineup] = []
    left: list[Ticket] = []
    for ticket in tickets:
        if others := _completing(ticket, left, blocked):
            left = [waiting for waiting in left if waiting not in others]
            lineups.append(lineup_of(*_sides([*others, ticket])))
        else:
            left.append(ticket)
    return lineups, left


def _completing(
    ticket: Ticket, waiting: Sequence[Ticket], blocked: BlockedPairs
) -> Sequence[Ticket]:
    """The oldest of `waiting` who make four with `ticket`, or none."""
    fitting = (other for other in waiting if may_meet([ticket, other], blocked))
    candidates = list(islice(fitting, CANDIDATES))
    groups = (group for count in (1, 2, 3) for group in combinations(candidates, count))
    return next((g for g in groups if head_count([*g, ticket]) == 4 and may_meet(g, blocked)), ())


def company(tickets: Iterable[Ticket], most: int, blocked: BlockedPairs) -> list[Ticket]:
    """The first ticket, and each later one that fits a table of `most` people with those before."""
    group: list[Ticket] = []
    for ticket in tickets:
        if head_count([*group, ticket]) <= most and may_meet([*group, ticket], blocked):
            group.append(ticket)
    return group


def may_meet(tickets: Sequence[Ticket], blocked: BlockedPairs) -> bool:
    return not any(any_blocked(a.players, b.players, blocked) for a, b in combinations(tickets, 2))


def head_count(tickets: Iterable[Ticket]) -> int:
    return sum(len(ticket.people) for ticket in tickets)


def _sides(tickets: Sequence[Ticket]) -> list[Side]:
    """Four people as two sides. Those who came alone are partners in order of arrival."""
    sides: list[Side] = []
    alone: list[Ticket] = []
    for ticket in tickets:
        if len(ticket.people) == 2:
            sides.append([ticket])
        elif alone:
            sides.append([alone.pop(), ticket])
        else:
            alone.append(ticket)
    return sides


def lineup_of(ours: Side, theirs: Side) -> Lineup:
    entrants = [Entrant(seat, seat % 2, None) for seat in range(4)]
    for side, tickets in enumerate((ours, theirs)):
        members = [(ticket, place) for ticket in tickets for place in range(len(ticket.people))]
        for seat, (ticket, place) in zip((side, side + 2), members, strict=False):
            rating = ticket.ratings[place] if ticket.ratings else None
            partied = len(ticket.people) == 2
            entrants[seat] = Entrant(seat, side, ticket.people[place], rating, partied)
    taken = (*ours, *theirs)
    queues = {ticket.queue for ticket in taken}
    queue: Queue = RANKED if RANKED in queues else "duo" if "duo" in queues else "rapida"
    return Lineup(queue, taken, tuple(entrants))
