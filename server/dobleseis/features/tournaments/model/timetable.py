"""When a tournament next needs a node's attention, though nobody asks for anything."""

from dobleseis.features.tournaments.model import formats, rounds
from dobleseis.features.tournaments.model.state import State
from dobleseis.features.tournaments.requests import DAY_MS

SEATING_EVERY_MS = 500
CHECKING_EVERY_MS = 3_000
"""For a result, a pause or a change of the clock that a node did not live to pass on."""
KEPT_IN_REDIS_MS = 3_600_000
"""Once finished, from its last change. Meanwhile it can be read and corrected without SQL."""
ABANDONED_AFTER_MS = 60 * DAY_MS


def expires_at(state: State) -> int:
    """When a finished one leaves Redis, and an unfinished one is finished or deleted."""
    if state.finished_at:
        return state.changed_at + KEPT_IN_REDIS_MS
    return max(state.changed_at, state.settings.starts_at or 0) + ABANDONED_AFTER_MS


def pairs_by_itself_at(state: State) -> int | None:
    """When the server next pairs or starts a round. After the first, it pairs at once."""
    starts_at = rounds.starts_by_itself_at(state)
    if starts_at is None or rounds.is_paired(state):
        return starts_at
    if formats.obstacle(state):
        # The first round waits for enough entrants. Later, too few are left, and it finishes.
        return starts_at if state.rounds else None
    return state.changed_at if state.rounds else starts_at


def due_at(state: State, now: int) -> int:
    tables = [table.online for _, table in state.tables_in_play() if not table.by_hand]
    times = [expires_at(state), pairs_by_itself_at(state)]
    if state.retired or state.hooks_due or not all(seen and seen.playing for seen in tables):
        times.append(now + SEATING_EVERY_MS)
    elif tables:
        times.append(now + CHECKING_EVERY_MS)
    return max(now, min(time for time in times if time is not None))
