"""Results that the organiser enters, confirms, corrects or clears."""

from dobleseis.features.tournaments.model import bracket, pads, rounds
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.refusals import bad_value, refusal
from dobleseis.features.tournaments.model.state import Result, Score, State, Table
from dobleseis.features.tournaments.requests import TableResult


def set_result(edit: Edit, round_number: int, number: int, body: TableResult) -> None:
    state = edit.state
    table, round_ = state.table(round_number, number), state.round(round_number)
    if not round_.started:
        raise refusal("round_not_started")
    old, new = table.result, _result(state, table, body)
    if old == new:
        return
    edit.drop_provisional_round()
    before = _tie_of(state, round_number, number)
    if old is None:
        edit.retire(table)
    table.result = new
    if before and (after := _tie_of(state, round_number, number)):
        _carry_forward(edit, round_number, before, after)
    edit.log(
        "walkover" if new.absent else "result_corrected" if old else "result_entered",
        round=round_number,
        table=number,
        entrants=[entrant for side in new.absent for entrant in table.sides[side]],
        score=new.score,
        old_score=old.score if old else None,
    )


def clear_result(edit: Edit, round_number: int, number: int) -> None:
    """An online match is then played again. A pad keeps its entries, to be put right."""
    state, table = edit.state, edit.state.table(round_number, number)
    if table.result is None:
        return
    if state.ended_early:
        raise refusal("already_finished")
    edit.drop_provisional_round()
    if round_number < len(state.rounds):
        raise refusal("round_over")
    edit.log("result_cleared", round=round_number, table=number, old_score=table.result.score)
    table.result, table.reported = None, False
    if not table.by_hand:
        edit.restart(table)


def set_by_hand(edit: Edit, round_number: int, number: int, by_hand: bool) -> None:
    table = edit.state.table(round_number, number)
    edit.require_unfinished()
    if by_hand == table.by_hand:
        return
    if edit.state.settings.venue == "in_person":
        raise refusal("players_only")
    if table.result and (table.begun or round_number < len(edit.state.rounds)):
        raise refusal("table_finished")
    if table.begun:
        raise refusal("table_begun")
    edit.restart(table)
    table.by_hand, edit.state.round(round_number).provisional = by_hand, False
    edit.log("table_by_hand" if by_hand else "table_online", round=round_number, table=number)


def _result(state: State, table: Table, body: TableResult) -> Result:
    if body.absent is not None and body.score is None:
        absent = {entrant for side in body.absent for entrant in table.sides[side]}
        return rounds.walkover(table, absent, state.goal)
    if body.score is None or body.absent is not None:
        raise bad_value("score", "give either a score or the sides that were absent")
    score = (body.score[0], body.score[1])
    if score[0] == score[1]:
        raise refusal("level_score", field="score")
    if body.lisa and not state.settings.rules.traits.has_lisa:
        raise refusal("not_a_lisa", field="lisa")
    lisa = _is_lisa(state, table, score) if body.lisa is None else body.lisa
    match = table.result.match if table.result else None
    return Result(score, score.index(max(score)), lisa, match=match)


def _is_lisa(state: State, table: Table, score: Score) -> bool:
    if table.result and table.result.score == score and not table.result.absent:
        return table.result.lisa
    if pads.score_of(table) == score:
        return pads.is_lisa(state, table)
    return state.settings.rules.traits.has_lisa and min(score) == 0


def _tie_of(state: State, round_number: int, number: int) -> bracket.Tie | None:
    """The knock-out tie that a table belongs to."""
    ties = (tie for stage in bracket.stages(state) for tie in (*stage.ties, stage.third) if tie)
    return next((tie for tie in ties if (round_number, number) in tie.tables), None)


def _carry_forward(edit: Edit, round_number: int, before: bracket.Tie, after: bracket.Tie) -> None:
    """If a correction changes who won a tie, the two pairs change places in the later stages."""
    state = edit.state
    size = len(state.round(round_number).slots)
    later = [round_ for round_ in state.rounds[round_number:] if len(round_.slots) < size]
    if not later or (before.winner, before.decided) == (after.winner, after.decided):
        return
    tables = [table for round_ in later for table in round_.tables]
    affected = [table for table in tables if set(table.entrants) & set(before.entrants)]
    settled = any(table.result or table.begun for table in affected)
    if settled or not (before.winner and after.winner):
        raise refusal("bracket_moved_on")
    for round_ in later:
        rounds.exchange(edit, round_, before.winner, after.winner)
