"""What becomes of a table that has no clock running when its people drift away.

Absence is each player's own: `offline` gives, for each person with no socket open, since when.
"""

from collections.abc import Mapping
from dataclasses import replace

from dobleseis.engine.table import latecomers, seating, suspension
from dobleseis.engine.table.clock import CLOCK_SLACK_MS, Pace, due, stalls_at
from dobleseis.engine.table.draft import Draft
from dobleseis.engine.table.facts import Stalled
from dobleseis.engine.table.state import Setup, Table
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
    absent_ms = {
        player: draft.now - _absent_since(since, resumed, draft.now)
        for player, since in offline.items()
        if player in people
    }
    idle_ms = _idle_ms(setup, draft.pace)
    quiet = draft.now - max(draft.table.since, resumed) >= idle_ms
    deserted = all(absent_ms.get(player, -1) >= idle_ms for player in people)
    if quiet and (deserted or setup.status == "finished"):
        seating.close(draft)
        return
    if (stalls := stalls_at(draft.table, draft.pace)) and draft.now >= stalls:
        draft.add(Stalled())
    for player, seat in people.items():
        if draft.setup.status != setup.status:
            return
        if player in draft.elsewhere:
            seating.leave(draft, seat, "moved_on")
        elif setup.next_match_awaited and absent_ms.get(player, 0) >= REMATCH_PATIENCE_MS:
            seating.leave(draft, seat, "absent")
    here = [seat for player, seat in people.items() if player not in offline]
    long_gone = [people[player] for player, ms in absent_ms.items() if ms >= HOST_PATIENCE_MS]
    if draft.setup is setup and here and setup.host in long_gone:
        draft.revise(replace(setup, host=here[0]))
    seating.fill_seats(draft)
    latecomers.drop_lapsed(draft)


def next_check(table: Table, offline: Mapping[PlayerId, int], now: int, pace: Pace) -> int:
    """When to check again while somebody at the table is connected."""
    host_patience_ends = (since + HOST_PATIENCE_MS for since in offline.values())
    return min([due(table, now, pace), *(end for end in host_patience_ends if end > now)])


def next_check_if_deserted(
    table: Table, offline: Mapping[PlayerId, int], resumed: int, now: int, pace: Pace
) -> int:
    """With nobody connected, nothing happens until the table stalls, loses a seat or closes."""
    setup = table.play.setup
    if setup.policy.while_searching:  # It ends with its search, of which it is not told.
        return now
    if stalls := stalls_at(table, pace):
        return stalls
    absences = [_absent_since(since, resumed, now) for since in offline.values()]
    if setup.next_match_awaited:
        return min(absences, default=now) + REMATCH_PATIENCE_MS
    counted = () if setup.status == "finished" else absences
    return max(table.since, resumed, *counted) + _idle_ms(setup, pace)


def _absent_since(noted: int, resumed: int, now: int) -> int:
    """A time in the future was noted before the clock was set back."""
    return max(noted if noted <= now + CLOCK_SLACK_MS else 0, resumed)


def _idle_ms(setup: Setup, pace: Pace) -> int:
    return pace.idle_table_ms * (IDLE_MATCH_FACTOR if setup.status == "playing" else 1)
