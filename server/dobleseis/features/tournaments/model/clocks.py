"""A round's time limit and grace, the pause, and the dates of fixtures."""

from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.refusals import bad_value, refusal
from dobleseis.features.tournaments.model.settings import FURTHEST_START_MS
from dobleseis.features.tournaments.model.state import Round, State, Table
from dobleseis.features.tournaments.requests import ClockChange, Dates


def change_clock(edit: Edit, number: int, body: ClockChange) -> None:
    state, round_ = edit.state, edit.state.round(number)
    if not round_.started:
        raise refusal("round_not_started")
    if round_.finished_at is not None or state.finished_at:
        raise refusal("round_over")
    if not (body.extend_ms or body.extend_grace_ms or body.call_time):
        raise bad_value("extend_ms", "give it, extend_grace_ms or call_time")
    tables = round_.tables if body.table is None else [state.table(number, body.table)]
    timed: list[Table | Round] = [*tables, round_] if body.table is None else [*tables]
    if body.call_time:
        for each in timed:
            each.ends_at = min(each.ends_at or edit.clock, edit.clock)
        edit.log("time_called", round=number, table=body.table)
    if body.extend_ms:
        if all(each.ends_at is None for each in timed):
            raise refusal("no_time_limit")
        for each in timed:
            each.ends_at = each.ends_at and max(each.ends_at, edit.clock) + body.extend_ms
        edit.log("time_extended", round=number, table=body.table, amount=body.extend_ms)
    if body.extend_grace_ms:
        for table in tables:
            waits = table.grace_until
            table.grace_until = waits and max(waits, edit.clock) + body.extend_grace_ms
        edit.log("grace_extended", round=number, table=body.table, amount=body.extend_grace_ms)


def pause(edit: Edit, paused: bool) -> None:
    state = edit.state
    edit.require_unfinished()
    if paused == (state.paused_at is not None):
        return
    lost_ms = edit.now - edit.clock
    for round_ in (each for each in state.rounds if each.finished_at is None):
        round_.ends_at = round_.ends_at and round_.ends_at + lost_ms
        for table in round_.tables:
            table.ends_at = table.ends_at and table.ends_at + lost_ms
            table.grace_until = table.grace_until and table.grace_until + lost_ms
    state.paused_at = edit.now if paused else None
    edit.log("paused" if paused else "resumed")


def last_day(state: State, round_: Round) -> int | None:
    """The organiser's, or else by `round_every_ms` from the start of its stage."""
    every_ms = state.settings.round_every_ms
    if round_.play_by or not (every_ms and round_.started_at):
        return round_.play_by
    return round_.started_at + (round_.step + 1) * every_ms


def dates_of(state: State, round_: Round, table: Table) -> tuple[int | None, int | None]:
    """When a fixture is to be played, and its last day."""
    return table.play_at or round_.play_at, table.play_by or last_day(state, round_)


def set_dates(edit: Edit, round_number: int, number: int | None, body: Dates) -> None:
    """Of a round, or of one fixture. Its own players may agree a time up to its last day."""
    state, round_ = edit.state, edit.state.round(round_number)
    table = None if number is None else state.table(round_number, number)
    given = {name: getattr(body, name) for name in Dates.model_fields}
    given = {name: at for name, at in given.items() if name in body.model_fields_set}
    if not edit.by_staff:
        mine = state.entrant_of(edit.actor) if edit.actor else None
        if "play_by" in given or not (table and mine and mine.id in table.entrants):
            raise refusal("not_organiser")
        if table.result:
            raise refusal("table_finished")
        if (body.play_at or 0) > (dates_of(state, round_, table)[1] or float("inf")):
            raise bad_value("play_at", "that is after its last day; ask the organiser")
    edit.require_unfinished()
    if not state.settings.by_date:
        raise refusal("not_by_date")
    for name, at in given.items():
        if at is not None and abs(at - edit.now) > FURTHEST_START_MS:
            raise bad_value(name, "it may be a year away at most")
        if at != getattr(table or round_, name):
            setattr(table or round_, name, at)
            edit.log("date_set", round=round_number, table=number, amount=at, fields=[name])
