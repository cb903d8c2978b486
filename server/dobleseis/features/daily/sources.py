"""Which set a request means: a day's, or the hands of one seat in a finished match."""

import asyncio
from dataclasses import dataclass
from datetime import date

from dobleseis.engine.protocol.seating import SharedDeals
from dobleseis.errors import Refused
from dobleseis.features.daily import sets
from dobleseis.features.daily.sets import DealSet
from dobleseis.features.history.records import Records
from dobleseis.identity import MatchId, PlayerId
from dobleseis.infra.days import today
from dobleseis.infra.limits import HANDS_A_DAY, PAST_DAYS
from dobleseis.infra.node import Node
from dobleseis.infra.pacing import charged


@dataclass(frozen=True)
class MatchSource:
    deals: SharedDeals
    made: DealSet
    """The bots have yet to play it."""
    player: PlayerId | None
    name: str


def of_day(node: Node, mode: str, day: str | None) -> SharedDeals:
    if mode not in (offered := node.settings.queue_games):
        raise Refused("not_found", f"there are daily deals for {', '.join(offered)}")
    present = today(node)
    try:
        wanted = present if day is None else date.fromisoformat(day)
    except ValueError:
        message = "day: write it as YYYY-MM-DD"
        raise Refused("bad_message", message, reason="bad_value", field="day") from None
    if not 0 <= (present - wanted).days <= PAST_DAYS:
        raise Refused("not_found", f"there are deals for today and the {PAST_DAYS} days before")
    return SharedDeals(
        mode=mode, hands=HANDS_A_DAY, day=wanted.isoformat(), practice=wanted != present
    )


async def of_match(records: Records, match: MatchId, seat: int) -> MatchSource:
    document = await records.document(match)
    if document is None:
        raise Refused("not_found", "there is no such finished match")
    made = await asyncio.to_thread(charged(lambda: sets.from_a_match(document, seat)))
    deals = SharedDeals(mode=made.rules.mode, hands=len(made.hands), match=match, seat=seat)
    sitter = document["players"][seat]
    return MatchSource(deals, made, sitter["player"], sitter["name"])
