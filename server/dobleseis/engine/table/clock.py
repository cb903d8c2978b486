"""When a table next acts by itself."""

from dataclasses import dataclass

from dobleseis.engine.table.state import Play, Table

FIRST_PAUSE_MS = 1_500
"""Before the first deal there is no count to read, only contributions to collect."""
PROGRAMS_PAUSE_MS = 250
"""Long enough for a contribution to cross an ocean."""
UPKEEP_MS = 120_000
REMATCH_UPKEEP_MS = 3_000
CLOCK_SLACK_MS = 1_000
"""Nodes agree on the time to within less than this, unless the clock has been set."""


@dataclass(frozen=True, slots=True)
class Pace:
    turn_ms: int
    bot_delay_ms: int
    hand_pause_ms: int
    idle_table_ms: int


def same_wait(before: Play, after: Play) -> bool:
    """Whether the table still waits for the same thing, so that its deadline stands."""
    return before.ply == after.ply and _wait(before) == _wait(after)


def _wait(play: Play) -> object:
    setup, turn = play.setup, play.match.turn
    by_bot = turn is not None and play.bot_at(turn) is not None
    return setup.status, setup.match, setup.paused, len(play.proofs), by_bot, _deal_waits(play)


def _deal_waits(play: Play) -> bool:
    return play.shuffle is not None and (play.shuffle.suspended or _count_waits(play))


def _count_waits(play: Play) -> bool:
    """Whether the only person at a table with no clock has asked to read the count at leisure."""
    if not (play.shuffle and play.shuffle.waiting and play.proofs):
        return False
    people = list(play.setup.people().values())
    return play.setup.turn_ms is None and len(people) == 1 and people[0] in play.shuffle.waiting


def new_deadline(play: Play, now: int, pace: Pace) -> int | None:
    setup, turn = play.setup, play.match.turn
    if setup.status != "playing" or setup.paused or _deal_waits(play):
        return None
    if turn is None:
        pause = pace.hand_pause_ms
        if setup.policy.programs:
            return now + min(pause, PROGRAMS_PAUSE_MS)
        return now + (pause if play.proofs else min(pause, FIRST_PAUSE_MS))
    if play.bot_at(turn):
        return now if setup.policy.programs else now + pace.bot_delay_ms
    return None if setup.turn_ms is None else now + setup.turn_ms


def due(table: Table, now: int, pace: Pace) -> int:
    """A table with no deadline is still looked at now and then, in case its people have gone."""
    if table.deadline is not None:
        return table.deadline
    setup = table.play.setup
    in_line = setup.status == "waiting" and any(not waiter.away for waiter in setup.waitlist)
    watchful = in_line or setup.next_match_awaited
    return now + min(pace.idle_table_ms, REMATCH_UPKEEP_MS if watchful else UPKEEP_MS)
