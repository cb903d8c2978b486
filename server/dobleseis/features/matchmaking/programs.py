"""Who plays whom in the programs' Clasificatoria. Tickets are of one mode, the oldest first."""

from collections.abc import Sequence
from dataclasses import replace

from dobleseis.engine.table.results.ratings import bot_ratings
from dobleseis.features.matchmaking.pairing import Lineup, pair_overdue
from dobleseis.features.matchmaking.ranked import pair_ranked
from dobleseis.features.play.kernel_cache import bot_that_can_play
from dobleseis.features.presence.blocks import NO_BLOCKS, BlockedPairs
from dobleseis.features.presence.tickets import Ticket
from dobleseis.infra.limits import PROGRAM_WAIT_MS


def wait_ms(fill_after_ms: int) -> int:
    return min(fill_after_ms, PROGRAM_WAIT_MS)


def pair_programs(
    tickets: Sequence[Ticket], now: int, fill_after_ms: int, blocked: BlockedPairs = NO_BLOCKS
) -> list[Lineup]:
    """Four of like strength meet at once. After a short wait any meet, and bots fill in."""
    lineups = pair_ranked(tickets, now, 0, blocked)
    taken = {ticket.id for lineup in lineups for ticket in lineup.tickets}
    left = [ticket for ticket in tickets if ticket.id not in taken]
    return lineups + list(map(_with_bots, pair_overdue(left, now, wait_ms(fill_after_ms), blocked)))


def _with_bots(lineup: Lineup) -> Lineup:
    """The bots take turns, match by match, so that every program is measured against each."""
    oldest = lineup.tickets[0]
    ratings = bot_ratings(oldest.mode)
    bot = bot_that_can_play(list(ratings)[oldest.ratings[0].games % len(ratings)])
    entrants = (e if e.person else replace(e, rating=ratings[bot]) for e in lineup.entrants)
    return lineup._replace(entrants=tuple(entrants), bot=bot)
