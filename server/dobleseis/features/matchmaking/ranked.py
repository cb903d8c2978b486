"""Who plays whom in Clasificatoria, and what each ticket still lacks. Tickets are of one mode."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from statistics import fmean

from dobleseis.engine.protocol.frames import QueueOutlook
from dobleseis.engine.table.results.ratings import PAIR_ADVANTAGE, shown
from dobleseis.features.matchmaking.pairing import (
    CANDIDATES,
    Lineup,
    company,
    head_count,
    lineup_of,
    may_meet,
)
from dobleseis.features.presence.blocks import NO_BLOCKS, BlockedPairs
from dobleseis.features.presence.tickets import Ticket

FIRST_WINDOW = 150
WIDENING_A_SECOND = 20


def pair_ranked(
    tickets: Sequence[Ticket], now: int, mix_after_ms: int, blocked: BlockedPairs = NO_BLOCKS
) -> list[Lineup]:
    """Solos meet solos and parties meet parties, each within everyone's window.

    A party that has waited `mix_after_ms` may also meet two solos.
    """
    solos = [ticket for ticket in tickets if len(ticket.people) == 1]
    parties = [ticket for ticket in tickets if len(ticket.people) == 2]
    # The weakest with the strongest is the most even split of four.
    lineups = [
        *(lineup_of([low, high], mid) for low, *mid, high in _neighbours(solos, now, blocked)),
        *(lineup_of([one], [other]) for one, other in _neighbours(parties, now, blocked)),
    ]
    taken = {ticket.id for lineup in lineups for ticket in lineup.tickets}
    for party in parties:
        if party.id not in taken and now - party.since >= mix_after_ms:
            free = [ticket for ticket in solos if ticket.id not in taken]
            if len(rivals := _fullest(party, free, now, blocked)) == 2:
                lineups.append(lineup_of([party], rivals))
                taken.update(ticket.id for ticket in rivals)
    return lineups


def outlook(
    ticket: Ticket,
    tickets: Sequence[Ticket],
    now: int,
    mix_after_ms: int,
    blocked: BlockedPairs = NO_BLOCKS,
) -> QueueOutlook:
    """The fullest table that `ticket` could be part of among `tickets`."""
    others = [other for other in tickets if other.id != ticket.id]
    group = [ticket, *_fullest(ticket, others, now, blocked)]
    missing = 4 - head_count(group)
    party = next((each for each in group if len(each.people) == 2), None)
    return QueueOutlook(
        matchable=head_count(group),
        missing=missing,
        pair_would_do=missing == 2,
        out_of_range=head_count(o for o in others if not _within_windows([ticket, o], now)),
        mix_at=party.since + mix_after_ms if party and len(group) == 3 else None,
    )


def window(ticket: Ticket, now: int) -> float:
    """The widest spread of ratings that this ticket will sit with by now."""
    return FIRST_WINDOW + WIDENING_A_SECOND * max(0, now - ticket.since) / 1000


def strength(ticket: Ticket) -> float:
    """The rating that pairing compares."""
    return fmean(map(shown, ticket.ratings)) + PAIR_ADVANTAGE * (len(ticket.people) == 2)


def _within_windows(group: Sequence[Ticket], now: int) -> bool:
    strengths = list(map(strength, group))
    return max(strengths) - min(strengths) <= min(window(ticket, now) for ticket in group)


def _neighbours(
    tickets: Sequence[Ticket], now: int, blocked: BlockedPairs
) -> Iterator[list[Ticket]]:
    left = deque(sorted(tickets, key=strength))
    while left:
        group = company(islice(left, CANDIDATES), 4, blocked)
        if head_count(group) == 4 and _within_windows(group, now):
            yield group
            for ticket in group:
                left.remove(ticket)
        else:
            left.popleft()


def _fullest(
    ticket: Ticket, others: Sequence[Ticket], now: int, blocked: BlockedPairs
) -> Sequence[Ticket]:
    """Those of `others` who would bring most people to `ticket`'s table, and nearest in rating."""

    def fits(group: Sequence[Ticket]) -> bool:
        table = [ticket, *group]
        return head_count(table) <= 4 and _within_windows(table, now) and may_meet(table, blocked)

    own = strength(ticket)
    nearest = sorted(others, key=lambda other: abs(strength(other) - own))
    candidates = list(islice((other for other in nearest if fits([other])), CANDIDATES))
    groups = (group for count in (1, 2, 3) for group in combinations(candidates, count))
    return max(filter(fits, groups), key=head_count, default=())
