"""A round from its pairing to its end, and the tournament's own end."""

from dobleseis.features.presence.blocks import NO_BLOCKS, BlockedPairs
from dobleseis.features.tournaments.model import entry, formats
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.refusals import bad_value, refusal
from dobleseis.features.tournaments.model.state import Result, Round, State, Table
from dobleseis.features.tournaments.requests import ClockChange

NO_SHOWS_UNTIL_CHECKED_OUT = 2


def is_paired(state: State) -> bool:
    """Whether the next round is known, and has not started."""
    return bool(state.rounds) and not state.rounds[-1].started


def starts_by_itself_at(state: State) -> int | None:
    """When the next round does, if it does and that is known yet."""
    settings = state.settings
    waits = state.held or state.finished_at or state.paused_at is not None
    if waits or not settings.automatic or settings.starts_at is None:
        return None
    if not (started := state.started_rounds):
        return settings.starts_at
    ended = started[-1].finished_at
    return None if ended is None else ended + settings.break_ms


def prepare(edit: Edit, blocked: BlockedPairs = NO_BLOCKS) -> Round | formats.Problem:
    """The next round, or the problem that yields it."""
    if refused := formats.obstacle(edit.state):
        raise refused
    if edit.state.paired_by_standing or not edit.state.rounds:
        entry.pair_up_seekers(edit.state, blocked)
        if refused := formats.obstacle(edit.state, seekers_pair_up=False):
            raise refused
    return formats.next_round(edit)


def start(edit: Edit) -> None:
    """Starts the round that has been paired."""
    state, round_ = edit.state, edit.state.rounds[-1]
    if refused := formats.obstacle(state):
        raise refused
    limit_ms = state.settings.time_limit_ms
    round_.started_at, round_.provisional, state.held = edit.now, False, False
    round_.ends_at = None if limit_ms is None else edit.now + limit_ms
    edit.log("round_started", round=len(state.rounds))
    withdrawn = {entrant.id for entrant in state.entrants if entrant.withdrawn}
    for number, table in enumerate(round_.tables, 1):
        if absent := withdrawn.intersection(table.entrants):
            walk_over(edit, number, absent)
        table.ends_at, table.grace_until = round_.ends_at, edit.now + state.settings.grace_ms
    # Only the latest round's pads can be read.
    for table in state.rounds[-2].tables if len(state.rounds) > 1 else ():
        table.entries = []


def walkover(table: Table, absent: set[str], goal: int) -> Result:
    sides = [side for side in (0, 1) if absent.intersection(table.sides[side])]
    score = (0 if 0 in sides else goal, 0 if 1 in sides else goal)
    excused = [each for side in sides for each in table.sides[side] if each not in absent]
    return Result(score, None if len(sides) == 2 else 1 - sides[0], absent=sides, excused=excused)


def walk_over(edit: Edit, number: int, absent: set[str]) -> None:
    """Decides a table of the last round against the entrants who did not come."""
    state = edit.state
    table = state.rounds[-1].tables[number - 1]
    edit.retire(table)
    table.result = walkover(table, absent, state.goal)
    edit.log("walkover", round=len(state.rounds), table=number, entrants=sorted(absent))
    if not state.paired_by_standing or len(state.rounds) < NO_SHOWS_UNTIL_CHECKED_OUT:
        return
    for entrant in map(state.entrant, sorted(absent)):
        recent = state.rounds[-NO_SHOWS_UNTIL_CHECKED_OUT:]
        if formats.is_ready(entrant) and all(_missed(each, entrant.id) for each in recent):
            entrant.checked_in = False
            edit.log("checked_out", entrants=[entrant.id])


def take_back(edit: Edit, number: int) -> None:
    state, round_ = edit.state, edit.state.round(number)
    if any(table.begun for table in round_.tables):
        raise refusal("round_begun")
    if number < len(state.rounds):
        edit.drop_provisional_round()
    if number < len(state.rounds) or state.ended_early:
        raise refusal("round_over")
    _drop_last(edit)
    state.held = True
    edit.log("round_taken_back", round=number)


def swap(edit: Edit, number: int, one: str, other: str) -> None:
    state, round_ = edit.state, edit.state.round(number)
    edit.require_unfinished()
    if number < len(state.rounds):
        raise refusal("round_over")
    opens_bracket = round_.slots and not any(each.slots for each in state.rounds[:-1])
    if not (state.paired_by_standing or opens_bracket):
        raise refusal("fixed_pairings")
    if one == other or not {one, other} <= set(round_.entrants):
        raise bad_value("entrants", "name two entrants of that round")
    if any(table.begun for table in round_.tables if {one, other} & set(table.entrants)):
        raise refusal("table_begun")
    exchange(edit, round_, one, other)
    round_.provisional = False
    edit.log("pairing_changed", round=number, entrants=[one, other])


def exchange(edit: Edit, round_: Round, one: str, other: str) -> None:
    """Puts each of two entrants wherever the other is in a round."""
    swapped = {one: other, other: one}
    for table in round_.tables:
        if swapped.keys() & table.entrants:
            edit.restart(table)
            first, second = ([swapped.get(each, each) for each in side] for side in table.sides)
            table.sides = first, second
    round_.byes = [swapped.get(each, each) for each in round_.byes]
    for places in (round_.slots, round_.third):
        places[:] = [each and swapped.get(each, each) for each in places]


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
            table.grace_until = max(table.grace_until or 0, edit.clock) + body.extend_grace_ms
        edit.log("grace_extended", round=number, table=body.table, amount=body.extend_grace_ms)


def pause(edit: Edit, paused: bool) -> None:
    state = edit.state
    edit.require_unfinished()
    if paused == (state.paused_at is not None):
        return
    if not paused and state.rounds and state.rounds[-1].finished_at is None:
        lost_ms, round_ = edit.now - edit.clock, state.rounds[-1]
        round_.ends_at = round_.ends_at and round_.ends_at + lost_ms
        for table in round_.tables:
            table.ends_at = table.ends_at and table.ends_at + lost_ms
            table.grace_until = table.grace_until and table.grace_until + lost_ms
    state.paused_at = edit.now if paused else None
    edit.log("paused" if paused else "resumed")


def has_results(state: State) -> bool:
    return any(table.result for round_ in state.rounds for table in round_.tables)


def finish_early(edit: Edit) -> None:
    """A last round with no result is dropped, so that its byes count for nothing either."""
    state = edit.state
    edit.require_unfinished()
    if not has_results(state):
        raise refusal("round_not_started" if state.status == "open" else "round_unfinished")
    if not any(table.result for table in state.rounds[-1].tables):
        _drop_last(edit)
    for _, table in state.tables_in_play():
        edit.retire(table)
    state.ended_early = True
    edit.log("finished")


def settle(edit: Edit) -> None:
    """Draws the consequences of any change: walkovers, and the end of the round and of it all."""
    state = edit.state
    withdrawn = {entrant.id for entrant in state.entrants if entrant.withdrawn}
    for number, table in state.tables_in_play():
        # Nothing tells whether a table with real tiles has begun, so that is left to the organiser.
        waiting = not (table.by_hand or (table.online and table.online.playing))
        if waiting and (absent := withdrawn.intersection(table.entrants)):
            walk_over(Edit(state, edit.now, edit.random), number, absent)
    for round_ in state.started_rounds[-1:]:
        done = state.ended_early or all(table.result for table in round_.tables)
        round_.finished_at = (round_.finished_at or edit.now) if done else None
    finished_at, state.finished_at = state.finished_at, None
    if state.ended_early or formats.is_complete(state):
        state.finished_at, state.paused_at = finished_at or edit.now, None
        state.ever_finished = True


def _drop_last(edit: Edit) -> None:
    for table in edit.state.rounds.pop().tables:
        edit.retire(table)


def _missed(round_: Round, entrant: str) -> bool:
    return any(
        entrant in table.sides[side] and entrant not in table.result.excused
        for table in round_.tables
        if table.result
        for side in table.result.absent
    )
