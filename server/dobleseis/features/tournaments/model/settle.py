"""After any change, brings the rounds that have started into line with what now follows.

A table that has not begun is made again, added or taken away. One that has begun cannot be, so a
change that would leave it stranded is refused.
"""

from collections import defaultdict

from dobleseis.features.tournaments.model import rounds, walkovers
from dobleseis.features.tournaments.model.course import Course
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.meetings import same_sides
from dobleseis.features.tournaments.model.refusals import refusal
from dobleseis.features.tournaments.model.stage import Stage
from dobleseis.features.tournaments.model.state import Key, Round, State, Table

MOST_ACTS = 10_000
LARGEST_LOG = 2**19
"""In bytes: about 5,000 results."""


def settle(edit: Edit) -> None:
    edit, state = edit.by_server(), edit.state
    remade: defaultdict[int, set[str]] = defaultdict(set)
    _reopen_forfeits(edit)
    while _follow(edit, course := Course(state), remade):
        pass
    if _drop_strays(edit, course, remade):
        course = Course(state)
    for number, entrants in sorted(remade.items()):
        edit.log("pairing_remade", round=number, entrants=sorted(entrants))
    _note_the_ends(edit, course)
    _trim_log(state)


def strays(course: Course) -> list[tuple[int, Table]]:
    """The tables that nothing leads to, each with its round's number."""
    follow = set()
    for stage in course.stages:
        if stage.rounds and not stage.stands_as_paired:
            follow |= {table.attempt for meeting in stage.meetings for table in meeting.played}
            follow |= {
                table.attempt
                for key, (_, table) in _tables_of(stage).items()
                if key in stage.to_play and same_sides(table.sides, stage.to_play[key])
            }
    return [
        (number, table)
        for number, round_ in enumerate(course.state.started_rounds, 1)
        if not course.stages[round_.stage].stands_as_paired
        for table in round_.tables
        if table.game != 0 and table.attempt not in follow
    ]


def _tables_of(stage: Stage) -> dict[Key, tuple[int, Table]]:
    return {
        round_.key(table): (number, table)
        for number, round_ in enumerate(stage.state.started_rounds, 1)
        if round_.stage == stage.index
        for table in round_.tables
    }


def _reopen_forfeits(edit: Edit) -> None:
    """By date, an entrant who comes back can still play the fixtures that their leaving lost."""
    state = edit.state
    if not state.settings.by_date or state.ended_early:
        return
    entrants = state.by_id()
    for round_ in state.started_rounds:
        for table in round_.tables if round_.stage == state.present_stage else ():
            forfeited = table.result and table.result.forfeit
            if forfeited and not all(entrants[each].withdrawn for each in table.no_shows):
                edit.restart(table)


def _follow(edit: Edit, course: Course, remade: defaultdict[int, set[str]]) -> bool:
    """One step. True if it has changed what follows, so that another is needed."""
    state = edit.state
    for stage in course.stages:
        if not stage.rounds or stage.stands_as_paired:
            continue
        if stage.by_standing and stage.before and _replace_outsiders(edit, stage, remade):
            return True
        if rounds.open_tables(edit, _seat_who_is_due(edit, stage, remade)):
            return True
    waiting = [each for each in state.tables_in_play() if walkovers.surely_waiting(state, each[1])]
    return walkovers.forfeit(edit, waiting)


def _seat_who_is_due(
    edit: Edit, stage: Stage, remade: defaultdict[int, set[str]]
) -> list[tuple[int, Table]]:
    """Returns the tables that are new, or have new sides."""
    tables, fresh = _tables_of(stage), []
    for key, sides in sorted(stage.to_play.items()):
        number, table = tables.get(key) or (_round_with_room(stage, key), None)
        if table is None and number:
            table = edit.add_table(edit.state.round(number), key.place, sides)
            if not edit.state.settings.by_date:
                remade[number].update(table.entrants)
        elif table and not (table.begun or same_sides(table.sides, sides)):
            remade[number].update(table.entrants, *sides)
            edit.restart(table)
            table.sides, table.play_at = (sides[0][:], sides[1][:]), None
        else:
            continue
        fresh.append((number, table))
    return fresh


def _round_with_room(stage: Stage, key: Key) -> int:
    """The number of the round that a match joins, or 0 if it waits for a round of its own."""
    state = stage.state
    for number, round_ in enumerate([] if state.ended_early else state.started_rounds, 1):
        fits = (round_.stage, round_.step, round_.game) == (stage.index, key.step, key.game)
        if fits and (state.settings.by_date or round_.finished_at is None):
            return number
    return 0


def _replace_outsiders(edit: Edit, stage: Stage, remade: defaultdict[int, set[str]]) -> bool:
    """In a later stage paired by standing, who has now qualified takes the place of who has not."""
    paired = {each for round_ in stage.rounds for each in round_.entrants}
    begun = {each for r in stage.rounds for t in r.tables if t.begun for each in t.entrants}
    outsiders = sorted(paired - begun - set(stage.field))
    changes = list(zip(outsiders, [e for e in stage.field if e not in paired], strict=False))
    for number, round_ in enumerate(edit.state.started_rounds, 1):
        for pair in changes if round_.stage == stage.index else ():
            rounds.exchange(edit, number, *pair)
            remade[number].update(pair)
    return bool(changes)


def _drop_strays(edit: Edit, course: Course, remade: defaultdict[int, set[str]]) -> bool:
    state, found = edit.state, strays(course)
    if begun := [(number, table) for number, table in found if table.begun]:
        # The last, since nothing depends on that one, and so it can be restarted.
        raise refusal("bracket_moved_on", round=begun[-1][0], table=begun[-1][1].number)
    for number, table in found:
        edit.retire(table)
        state.round(number).tables.remove(table)
        remade[number].update(table.entrants)

    def unwanted(round_: Round) -> bool:
        emptied = not (round_.tables or state.settings.by_date)
        return emptied or not course.stages[round_.stage].reached

    while found and state.started_rounds and unwanted(state.started_rounds[-1]):
        rounds.drop_from(edit, len(state.started_rounds))
    return bool(found)


def _note_the_ends(edit: Edit, course: Course) -> None:
    state = edit.state
    unfinished = {number for number, _ in state.tables_in_play()}
    to_come = {
        (stage.index, meeting.step, game)
        for stage in course.stages
        if state.settings.by_date and stage.rounds and not state.ended_early
        for meeting in stage.meetings
        if not meeting.decided
        for game in range(len(meeting.played) + 1, stage.terms.best_of + 1)
    }
    for number, round_ in enumerate(state.started_rounds, 1):
        over = number not in unfinished and (round_.stage, round_.step, round_.game) not in to_come
        round_.finished_at = (round_.finished_at or edit.now) if over else None
    if state.ended_early or course.complete:
        state.finished_at, state.paused_at = state.finished_at or edit.now, None
        state.ever_finished = True
    else:
        state.finished_at = None


def _trim_log(state: State) -> None:
    size, dropped = sum(map(len, state.acts)), 0
    while size > LARGEST_LOG or len(state.acts) - dropped > MOST_ACTS:
        size -= len(state.acts[dropped])
        dropped += 1
    del state.acts[:dropped]
    state.acts_dropped += dropped
