"""Starting a round, changing it, taking it back, and ending the tournament early."""

from dobleseis.features.tournaments.model import controls, plans, walkovers
from dobleseis.features.tournaments.model.course import Course
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.refusals import bad_value, refusal
from dobleseis.features.tournaments.model.state import State, Table


def starts_by_itself_at(state: State) -> int | None:
    """When the next round does, if it does and that is known yet."""
    settings = state.settings
    waits = state.held or state.finished_at or state.paused_at is not None
    if waits or not settings.automatic or settings.starts_at is None:
        return None
    ends = [round_.finished_at or 0 for round_ in state.started_rounds]
    if not ends:
        return settings.starts_at
    return max(ends) + settings.break_ms if all(ends) else None


def start(edit: Edit) -> None:
    """Starts what has been paired."""
    state, course = edit.state, Course(edit.state)
    if refused := plans.obstacle(course):
        raise refused
    stage, first = course.current, len(state.started_rounds) + 1
    if not stage.by_standing:
        state.draws[stage.index] = stage.draw
    # Only the latest round's pads can be read.
    for table in state.tables():
        table.pad = ()
    edit.log("round_started", round=first)
    limit_ms = None if state.settings.by_date else state.time_limit_ms(stage.index)
    state.held, tables = False, []
    for number, round_ in enumerate(state.paired_rounds, first):
        round_.started_at, round_.basis = edit.now, ""
        round_.ends_at = limit_ms and edit.now + limit_ms
        tables += [(number, table) for table in round_.tables]
    open_tables(edit, tables)


def open_tables(edit: Edit, tables: list[tuple[int, Table]]) -> bool:
    """Starts the clocks of tables, each with its round's number. True if any is forfeited."""
    state = edit.state
    for number, table in () if state.settings.by_date else tables:
        round_ = state.round(number)
        table.ends_at = round_.ends_at
        if round_.finished_at and (limit_ms := state.time_limit_ms(round_.stage)):
            table.ends_at = edit.clock + limit_ms
        table.grace_until = edit.clock + state.settings.grace_ms
    return walkovers.forfeit(edit, tables)


def take_back(edit: Edit, number: int) -> None:
    """By date, the whole of its stage goes back."""
    if refused := controls.against_taking_back(edit.state, number):
        raise refused
    drop_from(edit, controls.started_with(edit.state, number))
    edit.state.held = True
    edit.log("round_taken_back", round=number)


def drop_from(edit: Edit, number: int) -> None:
    """Drops that round and all that follow, and the draw of any stage left with none."""
    state = edit.state
    for table in (table for round_ in state.rounds[number - 1 :] for table in round_.tables):
        edit.retire(table)
    del state.rounds[number - 1 :]
    stages = {round_.stage for round_ in state.rounds}
    state.draws = {stage: draw for stage, draw in state.draws.items() if stage in stages}
    leave_no_later_than_now(state)


def leave_no_later_than_now(state: State) -> None:
    """Who left during a stage that is no longer under way, or after the end, does not go on."""
    for entrant in state.entrants:
        if entrant.left_in is not None:
            entrant.left_in = min(entrant.left_in, state.present_stage)


def swap(edit: Edit, number: int, one: str, other: str) -> None:
    state, round_, course = edit.state, edit.state.round(number), Course(edit.state)
    if refused := controls.against_swapping(course, number):
        raise refused
    stage = course.stages[round_.stage]
    if one == other or not {one, other} <= set(stage.field if stage.tree else round_.entrants):
        raise bad_value("entrants", "name two entrants of that round")
    if any(table.begun for table in round_.tables if {one, other} & set(table.entrants)):
        raise refusal("table_begun")
    if stage.tree:
        places, (here, there) = stage.draw[0][:], map(stage.groups[0].index, (one, other))
        places[here], places[there] = places[there], places[here]
        state.draws[stage.index] = [places]
    else:
        exchange(edit, number, one, other)
    edit.log("pairing_changed", round=number, entrants=[one, other])


def exchange(edit: Edit, number: int, one: str, other: str) -> None:
    """Puts each of two entrants wherever the other is, in a round paired by standing."""
    round_, swapped = edit.state.round(number), {one: other, other: one}
    changed = [table for table in round_.tables if swapped.keys() & table.entrants]
    for table in changed:
        edit.restart(table)
        first, second = ([swapped.get(each, each) for each in side] for side in table.sides)
        table.sides = first, second
    round_.byes = [swapped.get(each, each) for each in round_.byes]
    if round_.started:
        open_tables(edit, [(number, table) for table in changed])


def finish_early(edit: Edit) -> None:
    """A last round with no result is dropped, so that its byes count for nothing either."""
    state = edit.state
    edit.require_unfinished()
    if not controls.has_results(state):
        raise refusal("round_not_started" if state.status == "open" else "round_unfinished")
    last = controls.started_with(state, len(state.rounds))
    if not any(table.result for round_ in state.rounds[last - 1 :] for table in round_.tables):
        drop_from(edit, last)
    for _, table in state.tables_in_play():
        edit.retire(table)
    state.ended_early = True
    edit.log("finished")


def empty(edit: Edit) -> None:
    """Readies a tournament for deleting."""
    if not controls.can_delete(edit.state):
        raise refusal("has_results")
    drop_from(edit, 1)
    edit.state.held = True
