"""Results that are entered, reported, confirmed, corrected or cleared."""

from dobleseis.errors import Refused
from dobleseis.features.tournaments.bodies import ActKind, ScoreReport
from dobleseis.features.tournaments.model import controls, doubts, pads, rounds, tally, walkovers
from dobleseis.features.tournaments.model.course import Course
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.refusals import bad_value, refusal
from dobleseis.features.tournaments.model.state import Result, Round, Score, State, Table
from dobleseis.features.tournaments.requests import ResultReport, TableResult


def set_result(edit: Edit, round_number: int, number: int, body: TableResult) -> None:
    state = edit.state
    table, round_ = state.table(round_number, number), state.round(round_number)
    if not round_.started:
        raise refusal("round_not_started")
    old, new = table.result, _result(state, round_, table, body)
    if old == new:
        return
    if body.revision not in (None, table.revision):
        raise Refused("stale", "this table's pad or report has changed; look at it again")
    kind: ActKind = "result_corrected" if old else "result_entered"
    _record(
        edit, round_number, table, new, "walkover" if new.absent else "foul" if new.foul else kind
    )


def report(edit: Edit, round_number: int, number: int, body: ResultReport) -> None:
    state, round_ = edit.state, edit.state.round(round_number)
    table, side = _own_fixture(edit, round_number, number)
    score, theirs = (body.score[0], body.score[1]), table.report
    if table.result:
        if table.result.score == score:
            return
        raise refusal("table_finished")
    edit.require_unfinished()
    if (
        theirs
        and theirs.side != side
        and theirs.score == score
        and body.lisa in (None, theirs.lisa)
    ):
        result = Result(score.index(max(score)), score, theirs.lisa)
        _record(edit, round_number, table, result, "result_confirmed")
        return
    _check(state, round_, table, score, body)
    mine = ScoreReport(side=side, score=score, lisa=_lisa(state, table, score, body.lisa))
    if mine != theirs:
        table.report, table.revision = mine, table.revision + 1
        details = {"score": score, "old_score": theirs.score if theirs else None}
        edit.log("result_reported", round=round_number, table=number, **details)


def withdraw_report(edit: Edit, round_number: int, number: int) -> None:
    """Either side may: its author made a slip, or the other side disputes it."""
    table, _ = _own_fixture(edit, round_number, number)
    if table.report:
        edit.log("report_withdrawn", round=round_number, table=number, old_score=table.report.score)
        table.report, table.revision = None, table.revision + 1


def clear_result(edit: Edit, round_number: int, number: int) -> None:
    """An online match is then played again. A pad keeps its entries, to be put right."""
    state, table = edit.state, edit.state.table(round_number, number)
    if table.result is None:
        return
    if refused := controls.against_clearing(Course(state), round_number):
        raise refused
    old_score = tally.score_of(state, state.round(round_number).stage, table.result)
    edit.log("result_cleared", round=round_number, table=number, old_score=old_score)
    table.result, table.reported = None, False
    if not table.by_hand:
        edit.restart(table)


def restart_match(edit: Edit, round_number: int, number: int) -> None:
    """Forgets all that was played at a table: its result, its pad and its online match."""
    table = edit.state.table(round_number, number)
    if refused := controls.against_clearing(Course(edit.state), round_number):
        raise refused
    old_score = table.result.score if table.result else None
    edit.log("match_restarted", round=round_number, table=number, old_score=old_score)
    edit.restart(table)
    rounds.open_tables(edit, [(round_number, table)])


def set_by_hand(edit: Edit, round_number: int, number: int, by_hand: bool) -> None:
    state, table = edit.state, edit.state.table(round_number, number)
    edit.require_unfinished()
    if by_hand == table.by_hand:
        return
    if state.settings.venue == "in_person":
        raise refusal("players_only")
    if table.result and (table.begun or controls.against_clearing(Course(state), round_number)):
        raise refusal("table_finished")
    if table.begun:
        raise refusal("table_begun")
    edit.restart(table)
    table.by_hand = by_hand
    edit.log("table_by_hand" if by_hand else "table_online", round=round_number, table=number)


def _record(edit: Edit, round_number: int, table: Table, new: Result, kind: ActKind) -> None:
    state, old = edit.state, table.result
    stage = state.round(round_number).stage
    edit.retire(table)
    table.result, table.report = new, None
    if state.settings.by_date:
        table.pad, table.reported = (), False
    edit.log(
        kind,
        round=round_number,
        table=table.number,
        entrants=table.sides[1 - (new.winner or 0)] if new.foul else table.no_shows,
        score=tally.score_of(state, stage, new),
        old_score=old and tally.score_of(state, stage, old),
    )


def _result(state: State, round_: Round, table: Table, body: TableResult) -> Result:
    if [body.score, body.absent, body.absent_entrants].count(None) != 2:
        raise bad_value("score", "give either a score or who was absent")
    if body.score is None:
        if body.foul is not None:
            raise bad_value("foul", "a foul needs the score at which the match stopped")
        absent = body.absent_entrants or [
            e for side in body.absent or () for e in table.sides[side]
        ]
        if not set(absent) <= set(table.entrants):
            raise bad_value("absent_entrants", "name entrants of that table")
        return walkovers.walkover(table, set(absent))
    score, match = (body.score[0], body.score[1]), table.result.match if table.result else None
    _check(state, round_, table, score, body, body.foul is not None)
    if body.foul is not None:
        return Result(1 - body.foul, score, lisa=bool(body.lisa), foul=True, match=match)
    lisa = _lisa(state, table, score, body.lisa)
    return Result(score.index(max(score)), score, lisa, match=match)


def _check(
    state: State,
    round_: Round,
    table: Table,
    score: Score,
    body: TableResult | ResultReport,
    foul: bool = False,
) -> None:
    if score[0] == score[1] and not foul:
        raise refusal("level_score", field="score")
    if body.lisa and not state.settings.rules.traits.has_lisa:
        raise refusal("not_a_lisa", field="lisa")
    if body.sure or (table.result and table.result.score == score):
        return
    doubt = doubts.doubt(state, round_, table, score)
    if doubt and not (foul and doubt == "below_goal"):
        raise refusal("unlikely_score", field="score", doubt=doubt)


def _lisa(state: State, table: Table, score: Score, said: bool | None) -> bool | None:
    """What was said of this score: now, or by the earlier result, a report or the pad."""
    if said is not None:
        return said
    if table.result and table.result.score == score and not table.result.foul:
        return table.result.lisa
    if table.report and table.report.score == score:
        return table.report.lisa
    return pads.is_lisa(state, table) if pads.score_of(state, table) == score else None


def _own_fixture(edit: Edit, round_number: int, number: int) -> tuple[Table, int]:
    """The table, and the side at it of whoever acts."""
    state, table = edit.state, edit.state.table(round_number, number)
    mine = state.entrant_of(edit.actor) if edit.actor else None
    if mine is None or mine.id not in table.entrants:
        raise refusal("not_your_match")
    if mine.disqualified:
        raise refusal("disqualified")
    if not state.settings.by_date:
        raise refusal("not_by_date")
    if not state.round(round_number).started:
        raise refusal("round_not_started")
    if not table.by_hand:
        raise refusal("table_online")
    return table, int(mine.id in table.sides[1])
