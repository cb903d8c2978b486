"""Answers and ratings in SQL. Each query finds its rows by key, however many players there are."""

from dataclasses import asdict

from sqlalchemy import Connection, select

from dobleseis.engine.puzzles.problem import Problem
from dobleseis.engine.rules.tiles import Move
from dobleseis.engine.table.results.entrants import Rating
from dobleseis.engine.table.results.ratings import STARTING, is_provisional, rate, shown
from dobleseis.errors import Refused
from dobleseis.features.puzzles.bodies import FirstAnswer, SolverRating
from dobleseis.features.puzzles.schema import answers, ratings, solvers
from dobleseis.identity import PlayerId
from dobleseis.infra.sql.schema import players, upsert

SHIPPED_SIGMA = 120.0
"""How far a shipped rating is trusted: more than a newcomer's, which is 200."""

_ANSWERS = select(*(column for column in answers.c if column.name != "player"))


def answered(sql: Connection, player: PlayerId, mode: str) -> set[str]:
    return set(sql.scalars(select(answers.c.puzzle).filter_by(player=player, mode=mode)))


def all_answers(sql: Connection, player: PlayerId) -> tuple[FirstAnswer, ...]:
    rows = sql.execute(_ANSWERS.filter_by(player=player).order_by(answers.c.at))
    return tuple(FirstAnswer(**row) for row in rows.mappings())


def first_answer(sql: Connection, player: PlayerId, problem: Problem) -> FirstAnswer | None:
    query = _ANSWERS.filter_by(player=player, mode=problem.mode, puzzle=problem.id)
    row = sql.execute(query).mappings().first()
    return FirstAnswer(**row) if row else None


def solver_rating(sql: Connection, player: PlayerId, mode: str) -> SolverRating:
    rating, solved = _solver(sql, player, mode)
    return SolverRating(
        mode=mode,
        rating=shown(rating),
        provisional=is_provisional(rating),
        answered=rating.games,
        solved=solved,
    )


def puzzle_rating(sql: Connection, problem: Problem) -> Rating:
    row = sql.execute(select(ratings).filter_by(mode=problem.mode, puzzle=problem.id)).first()
    return Rating(row.mu, row.sigma, row.games) if row else Rating(problem.rating, SHIPPED_SIGMA, 0)


def moved_ratings(sql: Connection, mode: str) -> dict[str, int]:
    rows = sql.execute(select(ratings.c.puzzle, ratings.c.mu).filter_by(mode=mode))
    return {puzzle: round(mu) for puzzle, mu in rows}


def add_answer(
    sql: Connection,
    player: PlayerId,
    problem: Problem,
    move: Move,
    correct: bool,
    now: int,
    rated: bool,
) -> FirstAnswer:
    """Rates it as a match between the solver and the puzzle. If not `rated`, it is only kept."""
    if not sql.scalar(select(players.c.player).filter_by(player=player)):
        raise Refused("bad_token", "this player has been deleted")
    mode = problem.mode
    before, solved = _solver(sql, player, mode)
    (solver,), (puzzle,) = rate([[before], [puzzle_rating(sql, problem)]], 0 if correct else 1)
    points = shown(solver) - shown(before) if rated else 0
    answer = FirstAnswer(
        puzzle=problem.id, mode=mode, move=move, correct=correct, points=points, at=now
    )
    sql.execute(answers.insert(), {"player": player, **asdict(answer)})
    if not rated:
        return answer
    totals = {"player": player, "mode": mode, "solved": solved + correct}
    upsert(sql, solvers, [totals | asdict(solver)])
    # A newcomer's rating says little, and anyone can be a new guest again and again.
    if not is_provisional(before):
        upsert(sql, ratings, [{"mode": mode, "puzzle": problem.id, **asdict(puzzle)}])
    return answer


def _solver(sql: Connection, player: PlayerId, mode: str) -> tuple[Rating, int]:
    """Their rating, and how many they have solved."""
    row = sql.execute(select(solvers).filter_by(player=player, mode=mode)).first()
    return (Rating(row.mu, row.sigma, row.games), row.solved) if row else (STARTING, 0)
