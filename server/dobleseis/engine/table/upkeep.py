"""What becomes of a table that has no clock running when its people drift away.

Absence is each player's own: `offline` gives, for each person with no socket open, since when.
"""

from collections.abc import Mapping
from dataclasses import replace

from dobleseis.engine.table import latecomers, seating, suspension
from dobleseis.engine.table.clock import CLOCK_SLACK_MS
from dobleseis.engine.table.draft import Draft
from dobleseis.identity import PlayerId

REMATCH_PATIENCE_MS = 45_000
HOST_PATIENCE_MS = 120_000
IDLE_MATCH_FACTOR = 48
"""A match with no clock running is kept this many times as long as an idle table: a day."""


def check(draft: Draft, offline: Mapping[PlayerId, int], resumed: int) -> None:
    """`resumed` is when the store last came back; nobody is blamed for the time before it."""
    setup = draft.setup
    people = setup.people()
    if not people.keys() <= offline.keys():
        suspension.resume(draft)
    # A time in the future was noted before the clock was set back.
    absent_ms = {
        player: draft.now - max(since if since <= draft.now + CLOCK_SLACK_MS else 0, resumed)
        for player, since in offline.items()
        if player in people
    }
    idle_ms = draft.pace.idle_table_ms * (IDLE_MATCH_FACTOR if setup.status == "playing" else 1)
    quiet = draft.now - max(draft.table.since, resumed) >= idle_ms
    deserted = all(absent_ms.get(player, -1) >= idle_ms for player in people)
    if quiet and (deserted or setup.status == "finished"):
        seating.close(draft)
        return
    asked = any(seat and seat.rematch for seat in setup.seats)
    for player, seat in people.items():
        if draft.setup.status != setup.status:
            return
        if player in draft.elsewhere:
            seating.leave(draft, seat, "moved_on")
        elif asked and absent_ms.get(player, 0) >= REMATCH_PATIENCE_MS:
            seating.leave(draft, seat, "absent")
    here = [seat for player, seat in people.items() if player not in offline]
    long_gone = [people[player] for player, ms in absent_ms.items() if ms >= HOST_PATIENCE_MS]
    if draft.setup is setup and here and setup.host in long_gone:
        draft.revise(replace(setup, host=here[0]))
    seating.follow_waitlist(draft)
    latecomers.drop_lapsed(draft)


def host_patience_ends(offline: Mapping[PlayerId, int], now: int) -> list[int]:
    """The coming moments at which a host's absence may become long enough to act on."""
    return [end for since in offline.values() if (end := since + HOST_PATIENCE_MS) > now]
