"""Matches that are decided because somebody is not there."""

from collections.abc import Set
from itertools import islice

from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.stage import by_standing
from dobleseis.features.tournaments.model.state import Result, State, Table

NO_SHOWS_UNTIL_CHECKED_OUT = 2


def walkover(table: Table, absent: Set[str], forfeit: bool = False) -> Result:
    sides = tuple(side for side in (0, 1) if not absent.isdisjoint(table.sides[side]))
    excused = tuple(each for side in sides for each in table.sides[side] if each not in absent)
    winner = None if len(sides) == 2 else 1 - sides[0]
    return Result(winner, absent=sides, excused=excused, forfeit=forfeit)


def walk_over(
    edit: Edit, round_number: int, table: Table, absent: Set[str], forfeit: bool = False
) -> None:
    """The server decides a table against the entrants who did not come."""
    state, edit = edit.state, edit.by_server()
    edit.retire(table)
    table.result = walkover(table, absent, forfeit)
    edit.log("walkover", round=round_number, table=table.number, entrants=sorted(absent))
    if forfeit or not by_standing(state.settings.stages[state.round(round_number).stage]):
        return
    for entrant in map(state.entrant, sorted(absent)):
        if entrant.ready and _keeps_missing(state, entrant.id):
            entrant.checked_in = False
            edit.log("checked_out", entrants=[entrant.id])


def forfeit(edit: Edit, tables: list[tuple[int, Table]]) -> bool:
    """Decides those of `tables` that have an entrant who has withdrawn. True if any has."""
    withdrawn = {entrant.id for entrant in edit.state.entrants if entrant.withdrawn}
    lost = [each for each in tables if withdrawn and not withdrawn.isdisjoint(each[1].entrants)]
    for round_number, table in lost:
        walk_over(edit, round_number, table, withdrawn.intersection(table.entrants), forfeit=True)
    return bool(lost)


def surely_waiting(state: State, table: Table) -> bool:
    """Nothing tells whether a round's table with real tiles has begun: the organiser decides it."""
    if table.by_hand:
        return state.settings.by_date and not table.begun
    return not (table.online and table.online.playing)


def _keeps_missing(state: State, entrant: str) -> bool:
    """A bye in between does not break the run."""
    latest_first = (table for each in reversed(state.started_rounds) for table in each.tables)
    theirs = (table for table in latest_first if entrant in table.entrants)
    recent = islice(theirs, NO_SHOWS_UNTIL_CHECKED_OUT)
    return sum(entrant in table.no_shows for table in recent) == NO_SHOWS_UNTIL_CHECKED_OUT
