"""Tables and brackets as they are shown."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

from dobleseis.features.tournaments.bodies import (
    Bracket,
    BracketTie,
    Criterion,
    Standing,
    TournamentStage,
)
from dobleseis.features.tournaments.model.bracket import Tie
from dobleseis.features.tournaments.model.course import Course
from dobleseis.features.tournaments.model.ranking import Ranking, disqualified_last, opponents_wins
from dobleseis.features.tournaments.model.stage import Stage
from dobleseis.features.tournaments.model.state import State
from dobleseis.features.tournaments.model.tally import Tallies

_InGroup: TypeAlias = tuple[int | None, int | None, Criterion | None]
_NO_GROUP: _InGroup = (None, None, None)


def standings(course: Course) -> tuple[Standing, ...]:
    """Of everyone who has been in a round, or could be in the next."""
    in_group = _in_groups(course.stages[0]) if course.drawn else {}
    return _rows(course.state, course.ranking, course.totals, in_group)


def stage_view(course: Course, stage: Stage) -> TournamentStage:
    state, drawn, table = course.state, stage in course.drawn, None
    if len(course.stages) > 1 and not stage.is_bracket:
        groups = stage.rankings if drawn else []
        ranking = [row for rows in groups for row in disqualified_last(state, rows)]
        table = _rows(state, ranking, stage.tallies, _in_groups(stage))
    over = drawn and (stage.complete or state.ended_early)
    going_on = (stage.places.get(name) for name in stage.going_on) if stage.complete else ()
    return TournamentStage(
        number=stage.index + 1,
        status="finished" if over else "playing" if stage.rounds else "coming",
        steps=stage.steps,
        goal=state.goal(stage.index),
        time_limit_ms=state.time_limit_ms(stage.index),
        standings=table,
        qualifiers=tuple(filter(None, going_on)),
        bracket=_bracket(stage) if drawn else None,
    )


def _in_groups(stage: Stage) -> dict[str, _InGroup]:
    return {
        entrant: (group, rank, criterion)
        for group, ranking in enumerate(stage.rankings if stage.terms.groups > 1 else (), 1)
        for rank, (entrant, criterion) in enumerate(disqualified_last(stage.state, ranking), 1)
    }


def _rows(
    state: State, ranking: Ranking, tallies: Tallies, in_group: Mapping[str, _InGroup]
) -> tuple[Standing, ...]:
    entrants, rows = state.by_id(), []
    by_opponents = "opponents_wins" in state.settings.tie_breaks
    for rank, (each, criterion) in enumerate(ranking, 1):
        entrant, tally = entrants[each], tallies[each]
        group, group_rank, group_criterion = in_group.get(each, _NO_GROUP)
        rows.append(
            Standing(
                rank=rank,
                entrant=each,
                names=state.names(entrant.people),
                wins=tally.wins,
                difference=tally.difference,
                points=tally.points,
                played=tally.played,
                against=tally.against,
                opponents_wins=opponents_wins(tallies, each) if by_opponents else None,
                losses=tally.losses,
                byes=tally.byes,
                lisas=tally.lisas,
                penalty=tally.penalty,
                withdrawn=entrant.withdrawn,
                disqualified=entrant.disqualified,
                group=group,
                group_rank=group_rank,
                decided_by=criterion,
                group_decided_by=group_criterion,
            )
        )
    return tuple(rows)


def _bracket(stage: Stage) -> Bracket | None:
    """Up to the final, filled in as far as the results go."""
    if (tree := stage.tree) is None:
        return None
    tables: dict[tuple[int, int], list[tuple[int, int]]] = {}
    for number, round_ in enumerate(stage.state.rounds, 1):
        for table in round_.tables if round_.stage == stage.index else ():
            tables.setdefault((round_.step, table.place), []).append((number, table.number))

    def shown(tie: Tie) -> BracketTie:
        meeting = tie.meeting
        one, other, winner = (s[0] if s else None for s in (*meeting.sides, meeting.winner))
        its_tables = tuple(tables.get((meeting.step, meeting.place), ()))
        return BracketTie(
            entrants=(one, other),
            vacant=(meeting.sides[0] == [], meeting.sides[1] == []),
            wins=meeting.wins,
            decided=meeting.decided,
            winner=winner,
            tables=its_tables,
        )

    def all_shown(ties: Iterable[Tie]) -> tuple[BracketTie, ...]:
        return tuple(map(shown, ties))

    return Bracket(
        stages=tuple(map(all_shown, tree.winners)),
        third_place=shown(tree.third) if tree.third else None,
        losers=tuple(map(all_shown, tree.losers)),
        finals=all_shown(tree.finals),
    )
