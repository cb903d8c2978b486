"""What is told of a round and its tables."""

from collections.abc import Mapping

from dobleseis.features.tournaments import bodies as told
from dobleseis.features.tournaments.model import clocks, doubts, pads, rounds, tally
from dobleseis.features.tournaments.model.course import Course
from dobleseis.features.tournaments.model.state import Round, Score, State, Table, seated
from dobleseis.identity import PlayerId


def round_at(
    course: Course, number: int, known: Mapping[int, told.RoundTable] = {}
) -> told.TournamentRound:
    """`known` has the views, by their number, of tables that have not changed."""
    state, round_ = course.state, course.state.round(number)
    stage = course.stages[round_.stage]
    tree = stage.tree
    ties = [tie for tie in tree.ties if tie.meeting.step == round_.step] if tree else []
    parts = {tie.meeting.place: tie.part for tie in ties}
    knockout = tree and stage.terms.format == "knockout"
    tables = [
        known.get(table.number) or table_view(course, round_, table, parts.get(table.place))
        for table in round_.tables
    ]
    return told.TournamentRound(
        number=number,
        status="finished" if round_.finished_at else "playing" if round_.started else "paired",
        tables=tuple(tables),
        byes=byes(course, round_),
        starts_at=round_.started_at or rounds.starts_by_itself_at(state),
        ends_at=round_.ends_at,
        stage=len(stage.draw[0]) >> round_.step if knockout else None,
        game=round_.game,
        stage_number=round_.stage + 1,
        step=round_.step + 1,
        play_at=round_.play_at,
        play_by=clocks.last_day(state, round_),
    )


def byes(course: Course, round_: Round) -> tuple[str, ...]:
    stage = course.stages[round_.stage]
    if stage.by_standing or round_.game > 1:
        return tuple(round_.byes)
    return tuple(stage.byes.get(round_.step, ()))


def table_view(
    course: Course, round_: Round, table: Table, part: told.BracketPart | None = None
) -> told.RoundTable:
    state, result, status = course.state, table.result, _status(round_, table)
    live_score = None if status == "finished" else _live_score(state, table)
    play_at, play_by = clocks.dates_of(state, round_, table)
    doubt: told.ScoreDoubt | None = None
    if result:
        lisa = tally.is_lisa(state, result)
        doubt = "lisa" if doubts.may_be_a_lisa(state, result) else None
    elif live_score and status == "reported":
        lisa = bool(table.report.lisa) if table.report else pads.is_lisa(state, table)
        doubt = doubts.doubt(state, round_, table, live_score)
    else:
        lisa = False
    return told.RoundTable(
        number=table.number,
        sides=(tuple(table.sides[0]), tuple(table.sides[1])),
        status=status,
        score=tally.score_of(state, round_.stage, result) if result else None,
        winner=result.winner if result else None,
        lisa=lisa,
        absent=result.absent if result else (),
        excused=result.excused if result else (),
        foul=1 - (result.winner or 0) if result and result.foul else None,
        doubt=doubt,
        report=table.report,
        revision=table.revision,
        part=part,
        play_at=play_at,
        play_by=play_by,
        live_score=live_score,
        by_hand=table.by_hand,
        table=state.table_id(table) if table.online else None,
        match=result.match if result else None,
        missing=_missing(course, table) if status == "waiting" else (),
        grace_until=table.grace_until if status == "waiting" else None,
        ends_at=table.ends_at,
    )


def _status(round_: Round, table: Table) -> told.RoundTableStatus:
    if table.result or round_.finished_at:
        return "finished"
    if table.reported or table.report:
        return "reported"
    if table.by_hand:
        # Only a round with a clock gives a grace. By date, nothing says that a match is on.
        return "playing" if table.grace_until or table.pad else "waiting"
    return "playing" if table.online and table.online.playing else "waiting"


def _live_score(state: State, table: Table) -> Score | None:
    if table.report:
        return table.report.score
    if table.pad:
        return pads.score_of(state, table)
    return table.online.score if table.online and table.online.playing else None


def _missing(course: Course, table: Table) -> tuple[PlayerId, ...]:
    """A table is opened only once one of its players comes."""
    if table.by_hand or not (table.online or table.grace_until):
        return ()
    seats = seated(table, course.entrants)
    empty = table.online.empty_seats if table.online else range(4)
    return tuple(filter(None, (course.state.people[seats[n][1]].player for n in empty)))
