"""Chooses a player's next puzzle, and judges their answers."""

import asyncio
from functools import lru_cache
from heapq import nsmallest
from time import monotonic
from zlib import crc32

from sqlalchemy import Connection

from dobleseis.engine.bots.proofs.position import SOLVER
from dobleseis.engine.bots.proofs.solver import Solver
from dobleseis.engine.puzzles.explanation import Explanation, explain
from dobleseis.engine.puzzles.playout import NotLegal, Playout, legal_in, play_out
from dobleseis.engine.puzzles.problem import Problem, Theme
from dobleseis.engine.rules.notation import read_move
from dobleseis.engine.rules.tiles import Move
from dobleseis.engine.table.results.ratings import shown
from dobleseis.errors import Refused
from dobleseis.features.puzzles import collection, storage
from dobleseis.features.puzzles.bodies import (
    FirstAnswer,
    Puzzle,
    PuzzleAnswer,
    PuzzlesData,
    PuzzleVerdict,
    SolverRating,
)
from dobleseis.identity import PlayerId
from dobleseis.infra.journal.service import Journal
from dobleseis.infra.pacing import charged
from dobleseis.infra.redis.heartbeat import Clock

NEAREST = 50
"""The next puzzle is one of this many, whose ratings are nearest to the solver's."""
RATINGS_KEPT_S = 60


class Puzzles:
    def __init__(self, journal: Journal, clock: Clock) -> None:
        self._journal = journal
        self._clock = clock
        self._ratings: dict[str, tuple[float, dict[str, int]]] = {}
        """For each mode: when its puzzles' ratings were read, and each by its id."""

    async def next(self, player: PlayerId, mode: str, theme: Theme | None) -> Puzzle:
        problems = collection.of_mode(mode)

        def choose(sql: Connection) -> Puzzle:
            answered, ratings = storage.answered(sql, player, mode), self._recent_ratings(sql, mode)
            level = storage.solver_rating(sql, player, mode).rating
            open_to_them = [
                (abs(ratings[puzzle] - level), puzzle)
                for puzzle, problem in problems.items()
                if puzzle not in answered and (theme is None or theme in problem.themes)
            ]
            if not open_to_them:
                raise Refused("not_found", "you have answered them all", reason="all_answered")
            nearest = (puzzle for _, puzzle in nsmallest(NEAREST, open_to_them))
            # Not at random, so that asking again is no way to pass over a hard one.
            chosen = min(nearest, key=lambda puzzle: crc32(f"{player}:{puzzle}".encode()))
            return _puzzle(sql, problems[chosen], player)

        return await self._journal.read(choose, player)

    async def show(self, problem: Problem, player: PlayerId | None) -> Puzzle:
        return await self._journal.read(lambda sql: _puzzle(sql, problem, player), player)

    async def answer(
        self, problem: Problem, player: PlayerId, body: PuzzleAnswer, rated: bool
    ) -> PuzzleVerdict:
        """The play-out shows the best move, so there is none without a first answer on record."""
        moves = tuple(_move(text) for text in (body.move, *body.later))
        playout, explanation = await asyncio.to_thread(charged(lambda: _judged(problem, moves)))
        correct = playout.wrong is None or playout.wrong.index > 0

        def on_record(sql: Connection) -> tuple[FirstAnswer | None, SolverRating]:
            solver = storage.solver_rating(sql, player, problem.mode)
            return storage.first_answer(sql, player, problem), solver

        def record(sql: Connection) -> PuzzleVerdict:
            # Another request may have been first since `on_record`.
            earlier = storage.first_answer(sql, player, problem)
            now = self._clock.now()
            mine = earlier or storage.add_answer(
                sql, player, problem, moves[0], correct, now, rated
            )
            return verdict(
                mine, storage.solver_rating(sql, player, problem.mode), rated and not earlier
            )

        def verdict(mine: FirstAnswer, solver: SolverRating, counted: bool) -> PuzzleVerdict:
            return PuzzleVerdict(
                correct=correct,
                best=problem.best,
                counted=counted,
                mine=mine,
                solver=solver,
                themes=problem.themes,
                explanation=explanation,
                playout=playout,
            )

        mine, solver = await self._journal.read(on_record, player)
        return verdict(mine, solver, False) if mine else await self._journal.transact(record)

    async def export(self, player: PlayerId) -> dict[str, PuzzlesData]:
        def read(sql: Connection) -> PuzzlesData:
            ratings = (storage.solver_rating(sql, player, mode) for mode in collection.PUZZLE_MODES)
            return PuzzlesData(
                ratings=tuple(rating for rating in ratings if rating.answered),
                answers=storage.all_answers(sql, player),
            )

        return {"puzzles": await self._journal.read(read, player)}

    def _recent_ratings(self, sql: Connection, mode: str) -> dict[str, int]:
        if mode not in self._ratings or monotonic() - self._ratings[mode][0] > RATINGS_KEPT_S:
            shipped = {
                puzzle: problem.rating for puzzle, problem in collection.of_mode(mode).items()
            }
            self._ratings[mode] = monotonic(), shipped | storage.moved_ratings(sql, mode)
        return self._ratings[mode][1]


def _puzzle(sql: Connection, problem: Problem, player: PlayerId | None) -> Puzzle:
    rules, moves = problem.rules, problem.moves
    return Puzzle(
        puzzle=problem.id,
        rules=rules,
        traits=rules.traits,
        seat=SOLVER,
        tiles=problem.tiles,
        opener=moves[0].seat,
        moves=tuple(move for _, move in moves),
        legal=legal_in(problem.position),
        rating=shown(storage.puzzle_rating(sql, problem)),
        mine=storage.first_answer(sql, player, problem) if player else None,
        solver=storage.solver_rating(sql, player, problem.mode) if player else None,
    )


def _move(text: str) -> Move:
    if move := read_move(text):
        return move
    raise Refused("illegal_move", "write a move as in `legal`, such as 6-2 L")


@lru_cache(maxsize=256)
def _judged(problem: Problem, moves: tuple[Move, ...]) -> tuple[Playout, Explanation]:
    """Kept, since everyone tries the puzzle of the day and a search can take 50 ms."""
    solver = Solver(problem.rules)
    try:
        return play_out(problem, solver, moves), explain(problem, solver)
    except NotLegal as fault:
        raise Refused("illegal_move", str(fault)) from None
