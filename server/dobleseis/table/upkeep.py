"""What becomes of a table that has no clock running when its people drift away."""

from collections.abc import Set
from dataclasses import replace

from dobleseis.table import seating
from dobleseis.table.draft import Draft

REMATCH_PATIENCE_MS = 20_000
HOST_PATIENCE_MS = 120_000
IDLE_MATCH_FACTOR = 48
"""A paused or clockless match is kept this many times as long as an idle table: a day."""


def review(draft: Draft, offline: Set[str], resumed: int) -> None:
    """`resumed` is when the store last came back; nobody is blamed for the time before it."""
    setup = draft.setup
    quiet_ms = draft.now - max(draft.table.since, resumed)
    people = setup.people()
    here = [seat for player, seat in people.items() if player not in offline]

    idle_ms = draft.pace.idle_table_ms * (IDLE_MATCH_FACTOR if setup.status == "playing" else 1)
    if quiet_ms >= idle_ms and (setup.status == "finished" or not here):
        seating.close(draft)
        return

    asked = any(seat and seat.rematch for seat in setup.seats)
    for player, seat in people.items():
        holds_up_rematch = asked and player in offline and quiet_ms >= REMATCH_PATIENCE_MS
        if draft.setup.status == setup.status and (player in draft.elsewhere or holds_up_rematch):
            seating.leave(draft, seat)

    host_gone = setup.host is not None and setup.host not in here
    if draft.setup is setup and host_gone and here and quiet_ms >= HOST_PATIENCE_MS:
        draft.revise(replace(setup, host=here[0]))
