"""What a tournament's players are told by push, and when."""

from collections.abc import Iterator
from typing import NamedTuple

from dobleseis.features.push.notices import Notice, Subject
from dobleseis.features.tournaments.model import clocks
from dobleseis.features.tournaments.model.state import State, Table, seated
from dobleseis.features.tournaments.requests import DAY_MS
from dobleseis.identity import PlayerId

BEFORE_THE_START_MS = 15 * 60_000
BEFORE_A_FIXTURE_MS = 60 * 60_000
CALL_LASTS_MS = 10 * 60_000


class _Reminder(NamedTuple):
    subject: Subject
    since: int
    """0 for a call, which stands as soon as there is a table to go to."""
    until: int
    round: int = 0
    table: Table | None = None
    """Without one, it is for every entrant."""


def next_at(state: State, now: int, attended: bool) -> int | None:
    """When one with a date is next due. Unless `attended`, those that stand may be unsent."""
    dated = (each for each in _reminders(state, now) if each.since)
    waiting = (each.since for each in dated if now < (each.since if attended else each.until))
    return min(waiting, default=None)


def notices(state: State, now: int) -> Iterator[tuple[Notice, list[PlayerId]]]:
    """Those that stand now, with their players. Each keeps its key for as long as it stands."""
    entrants = state.by_id()
    for subject, since, until, round_number, table in _reminders(state, now):
        if not since <= now < until:
            continue
        if table and table.online and subject == "fixture_opened":
            seats = seated(table, entrants)
            people = [seats[seat][1] for seat in table.online.empty_seats]
        else:
            theirs = [entrants[each] for each in table.entrants] if table else state.entrants
            people = [person for each in theirs if not each.withdrawn for person in each.people]
        players = [player for person in people if (player := state.people[person].player)]
        # A date that is changed is a new occasion, and so is a round's table that starts afresh.
        occasion = until if since else table.attempt if table and subject == "round" else 0
        number = table.number if table else 0
        query = f"?round={round_number}" if table and state.settings.by_date else ""
        if players:
            notice = Notice(
                subject=subject,
                key=f"{subject}:{state.id}:{round_number}:{number}:{occasion}",
                path=f"/tournaments/{state.id}{query}",
                until=until,
                name=state.settings.name,
                table=number,
            )
            yield notice, players


def _reminders(state: State, now: int) -> Iterator[_Reminder]:
    settings = state.settings
    if state.status == "open" and settings.starts_at and not settings.by_date:
        starts_at = settings.starts_at
        yield _Reminder("tournament_soon", starts_at - BEFORE_THE_START_MS, starts_at)
    for number, table in state.tables_in_play() if state.paused_at is None else ():
        if table.begun:
            continue
        round_ = state.round(number)
        if not settings.by_date:
            until = table.grace_until or (round_.started_at or 0) + CALL_LASTS_MS
            yield _Reminder("round", 0, until, number, table)
            continue
        if table.online and not table.online.playing:
            yield _Reminder("fixture_opened", 0, now + CALL_LASTS_MS, number, table)
        play_at, play_by = clocks.dates_of(state, round_, table)
        if play_at:
            yield _Reminder("fixture_soon", play_at - BEFORE_A_FIXTURE_MS, play_at, number, table)
        if play_by and not (play_at and play_at > now):
            since = max(play_by - DAY_MS, play_at or 0)
            yield _Reminder("last_day", since, play_by, number, table)
