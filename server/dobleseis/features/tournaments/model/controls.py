"""What an organiser may do now. The acts and the desk's list of them both ask here."""

from dobleseis.errors import Refused
from dobleseis.features.tournaments.bodies import DeskControls
from dobleseis.features.tournaments.model.course import Course
from dobleseis.features.tournaments.model.refusals import refusal
from dobleseis.features.tournaments.model.stage import Stage
from dobleseis.features.tournaments.model.state import State


def controls(course: Course) -> DeskControls:
    state, last = course.state, len(course.state.rounds)
    latest = started_with(state, last) if last else None
    clear = [n for n in range(1, last + 1) if not against_clearing(course, n)]
    return DeskControls(
        add_entrants=takes_entries(course, from_staff=True) and room_left(state) > 0,
        swap=latest if latest and not against_swapping(course, latest) else None,
        take_back=latest if latest and not against_taking_back(state, latest) else None,
        clear=tuple(clear),
        relied_on=_relied_on(course, clear),
        finish=not state.finished_at and has_results(state),
        delete=can_delete(state),
    )


def takes_entries(course: Course, from_staff: bool = False) -> bool:
    """Once it is running, only while a newcomer would have a round to play."""
    state, first = course.state, course.stages[0]
    if state.status != "running":
        return state.status == "open"
    late = from_staff or state.settings.late_entry
    return late and first.by_standing and first.steps_left(newcomers=1) > 0


def room_left(state: State) -> float:
    """For how many more entrants. One person who needs a partner is half of one."""
    counted = [each for each in state.entrants if each.left_in is None and not each.substitute]
    return state.settings.most_entrants - sum([0.5 if each.alone else 1 for each in counted])


def has_results(state: State) -> bool:
    return any(table.result for table in state.tables())


def can_delete(state: State) -> bool:
    return not (state.ever_finished or any(table.begun for table in state.tables()))


def started_with(state: State, number: int) -> int:
    """The first of the rounds that start together with this one: by date, those of its stage."""
    if not state.settings.by_date:
        return number
    return [round_.stage for round_ in state.rounds].index(state.round(number).stage) + 1


def against_taking_back(state: State, number: int) -> Refused | None:
    stage = state.round(number).stage
    going = state.rounds[started_with(state, number) - 1 :]
    together = [r for r in going if r.stage == stage] if state.settings.by_date else going[:1]
    if any(table.begun for round_ in together for table in round_.tables):
        return refusal("round_begun")
    if state.ended_early or any(round_.started for round_ in going[len(together) :]):
        return refusal("round_over")
    return None


def against_swapping(course: Course, number: int) -> Refused | None:
    state, round_ = course.state, course.state.round(number)
    stage = course.stages[round_.stage]
    if state.finished_at:
        return refusal("already_finished")
    if number != started_with(state, len(state.rounds)):
        return refusal("round_over")
    opens_bracket = stage.is_bracket and round_.step == 0 and len(stage.field) > 2
    by_standing = stage.by_standing and len(round_.entrants) > 2
    if round_.game > 1 or not (by_standing or opens_bracket):
        return refusal("fixed_pairings")
    if any(table.begun for later in state.rounds[number:] for table in later.tables):
        return refusal("round_begun")
    free = [table for table in round_.tables if not table.begun]
    if (
        sum(len(table.entrants) for table in free) + len(stage.byes.get(round_.step, round_.byes))
        < 3
    ):
        return refusal("table_begun")
    return None


def against_clearing(course: Course, number: int) -> Refused | None:
    """A match of an earlier round can be played again only where a correction may need that."""
    state, round_ = course.state, course.state.round(number)
    if state.ended_early:
        return refusal("already_finished")
    if not round_.started:
        return refusal("round_not_started")
    later = [each for each in state.rounds[number:] if each.stage > round_.stage]
    begun = [(r, table) for r in later for table in r.tables if table.begun]
    if begun:
        last, table = begun[-1]
        return refusal("bracket_moved_on", round=state.rounds.index(last) + 1, table=table.number)
    any_order = state.settings.by_date or course.stages[round_.stage].is_bracket
    if any_order or round_.game > 1 or number == len(state.started_rounds):
        return None
    return refusal("round_over")


def _relied_on(course: Course, rounds: list[int]) -> tuple[tuple[int, int], ...]:
    state = course.state
    stages = {state.round(number).stage for number in rounds}
    attempts = {each for stage in stages for each in _attempts_relied_on(course.stages[stage])}
    return tuple(
        (number, table.number)
        for number in (rounds if attempts else ())
        for table in state.round(number).tables
        if table.attempt in attempts
    )


def _attempts_relied_on(stage: Stage) -> set[int]:
    if stage.terms.best_of == 1 and not stage.tree:
        return set()
    last_begun = {
        (round_.step, table.place): round_.key(table).game
        for round_ in sorted(stage.rounds, key=lambda each: each.game)
        for table in round_.tables
        if table.begun
    }
    begun_after: set[tuple[int, int]] = set()
    for tie in reversed(stage.tree.ties if stage.tree else ()):
        following = [(each.meeting.step, each.meeting.place) for each in tie.feeds]
        if any(each in last_begun or each in begun_after for each in following):
            begun_after.add((tie.meeting.step, tie.meeting.place))
    return {
        table.attempt
        for meeting in stage.meetings
        for game, table in enumerate(meeting.played, 1)
        if (key := (meeting.step, meeting.place)) in begun_after or game < last_begun.get(key, 0)
    }
