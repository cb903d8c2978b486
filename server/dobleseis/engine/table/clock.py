"""When a table next acts by itself."""

from dataclasses import dataclass

from dobleseis.engine.table.state import TIMEOUTS_UNTIL_AWAY, Play, Setup, Table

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


def running_turn_ms(setup: Setup, pace: Pace) -> int | None:
    """The usual clock is for others' sake, so it stops for someone alone with bots.

    A clock that a host chose runs on.
    """
    return None if setup.turn_ms == pace.turn_ms and setup.keeps_nobody_waiting() else setup.turn_ms


def same_wait(before: Play, after: Play, pace: Pace) -> bool:
    """Whether the table still waits for the same thing, so that its deadline stands."""
    return before.ply == after.ply and _wait(before, pace) == _wait(after, pace)


def _wait(play: Play, pace: Pace) -> object:
    setup, turn = play.setup, play.match.turn
    by_bot = turn is not None and play.bot_at(turn) is not None
    untimed = turn is not None and not by_bot and running_turn_ms(setup, pace) is None
    waits = _deal_waits(play, pace)
    return setup.status, setup.match, setup.paused, len(play.proofs), by_bot, untimed, waits


def _deal_waits(play: Play, pace: Pace) -> bool:
    return play.shuffle is not None and (play.shuffle.suspended or _count_waits(play, pace))


def _count_waits(play: Play, pace: Pace) -> bool:
    """Whether the only person at a table with no clock has asked to read the count at leisure."""
    if not (play.shuffle and play.shuffle.waiting and play.proofs):
        return False
    people = list(play.setup.people().values())
    untimed = running_turn_ms(play.setup, pace) is None
    return untimed and len(people) == 1 and people[0] in play.shuffle.waiting


def new_deadline(play: Play, now: int, pace: Pace) -> int | None:
    setup, turn = play.setup, play.match.turn
    if setup.status != "playing" or setup.paused or _deal_waits(play, pace):
        return None
    if turn is None:
        pause = pace.hand_pause_ms
        if setup.policy.programs:
            return now + min(pause, PROGRAMS_PAUSE_MS)
        return now + (pause if play.proofs else min(pause, FIRST_PAUSE_MS))
    if play.bot_at(turn):
        return now if setup.policy.programs else now + pace.bot_delay_ms
    turn_ms = running_turn_ms(setup, pace)
    return None if turn_ms is None else now + turn_ms


def stalls_at(table: Table, pace: Pace) -> int | None:
    """For a table with no deadline: when a clock would have marked its only person away."""
    play = table.play
    if play.stalled or not play.setup.policy.listed or play.setup.status != "playing":
        return None
    return table.since + TIMEOUTS_UNTIL_AWAY * pace.turn_ms


def due(table: Table, now: int, pace: Pace) -> int:
    """A table with no deadline is still looked at now and then, in case its people have gone."""
    if table.deadline is not None:
        return table.deadline
    setup = table.play.setup
    in_line = setup.status == "waiting" and any(not waiter.away for waiter in setup.waitlist)
    watchful = in_line or setup.next_match_awaited
    usual = now + min(pace.idle_table_ms, REMATCH_UPKEEP_MS if watchful else UPKEEP_MS)
    return min(usual, stalls_at(table, pace) or usual)
