"""When a tournament next needs a node's attention, though nobody asks for anything.

Nothing here waits for players: their coming, and each change at a table, brings attention itself.
"""

from dobleseis.features.tournaments.model import clocks, online, plans, reminders, rounds
from dobleseis.features.tournaments.model.course import Course
from dobleseis.features.tournaments.model.state import State
from dobleseis.features.tournaments.requests import DAY_MS

SOON_MS = 500
"""After a change, in case the node that made it does not live to pass it on to the tables."""
CHECKING_EVERY_MS = 60_000
"""For a match in play whose table has closed without a result."""
KEPT_IN_REDIS_MS = 3_600_000
"""Once finished, from its last change. Meanwhile it can be read and corrected without SQL."""
ABANDONED_AFTER_MS = 60 * DAY_MS


def expires_at(state: State) -> int:
    """When a finished one leaves Redis, and an unfinished one is finished or deleted."""
    if state.finished_at:
        return state.changed_at + KEPT_IN_REDIS_MS
    dates = [
        date or 0
        for number, table in (state.tables_in_play() if state.settings.by_date else ())
        for date in clocks.dates_of(state, state.round(number), table)
    ]
    # Dates keep it, but for no more than a year of silence.
    last_date = min(max(dates, default=0), state.changed_at + 366 * DAY_MS)
    return max(state.changed_at, state.settings.starts_at or 0, last_date) + ABANDONED_AFTER_MS


def pairs_by_itself_at(state: State) -> int | None:
    """When the server next pairs or starts a round. After the first, it pairs at once."""
    starts_at = rounds.starts_by_itself_at(state)
    if starts_at is None or state.paired_rounds:
        return starts_at
    if plans.obstacle(Course(state)):
        # The first round waits for enough entrants. Later, too few are left, and it finishes.
        return starts_at if state.rounds else None
    return state.changed_at if state.rounds else starts_at


def due_at(state: State, now: int, attended: bool) -> int:
    """`attended` says that its online tables have just been brought up to date."""
    tables = [table for _, table in online.online_tables(state)]
    times = [expires_at(state), pairs_by_itself_at(state), reminders.next_at(state, now, attended)]
    if state.retired or (tables and not attended):
        times.append(now + SOON_MS)
    for table in tables if state.paused_at is None else ():
        playing = table.online and table.online.playing
        times.append(now + CHECKING_EVERY_MS if playing else table.grace_until)
    return max(now, min(time for time in times if time is not None))
