"""The routes of puzzles."""

from typing import Annotated, TypeAlias

from dobleseis.engine.puzzles.problem import Problem, Theme
from dobleseis.errors import Refused
from dobleseis.features.accounts.callers import CallerId, IsProgram, Viewer
from dobleseis.features.puzzles import collection
from dobleseis.features.puzzles.bodies import Puzzle, PuzzleAnswer, PuzzleVerdict
from dobleseis.features.puzzles.service import Puzzles
from dobleseis.infra.days import today
from dobleseis.infra.limits import PUZZLE_MOVES
from dobleseis.infra.node import Node
from dobleseis.infra.routes import From, Routes

routes = Routes()


async def _mode(*, mode: str = collection.PUZZLE_MODES[0]) -> str:
    if mode not in collection.PUZZLE_MODES:
        message = f"there are puzzles for {', '.join(collection.PUZZLE_MODES)}"
        raise Refused("not_found", message, reason="no_puzzles")
    return mode


async def _problem(puzzle: str) -> Problem:
    if problem := collection.find(puzzle):
        return problem
    raise Refused("not_found", "there is no such puzzle")


Mode: TypeAlias = Annotated[str, From(_mode)]
Target: TypeAlias = Annotated[Problem, From(_problem)]


@routes.get("/api/puzzles/next", scope="play")
async def next_puzzle(
    me: CallerId, mode: Mode, puzzles: Puzzles, *, theme: Theme | None = None
) -> Puzzle:
    """One near the caller's rating that they have not answered; `not_found` if none is left."""
    return await puzzles.next(me, mode, theme)


@routes.get("/api/puzzles/today", public=True)
async def puzzle_of_the_day(viewer: Viewer, mode: Mode, node: Node, puzzles: Puzzles) -> Puzzle:
    """The puzzle of the day, which is the same for everyone."""
    return await puzzles.show(collection.of_day(mode, today(node)), viewer)


@routes.get("/api/puzzles/{puzzle}", public=True)
async def one_puzzle(viewer: Viewer, problem: Target, puzzles: Puzzles) -> Puzzle:
    """A puzzle by its id."""
    return await puzzles.show(problem, viewer)


@routes.post("/api/puzzles/{puzzle}/answer", scope="play", cost_ms=3, stores=200)
async def answer_puzzle(
    me: CallerId,
    program: IsProgram,
    problem: Target,
    body: PuzzleAnswer,
    node: Node,
    puzzles: Puzzles,
) -> PuzzleVerdict:
    """Judges a first move. Send it again with `later` moves to play the hand out."""
    await node.rate_limiter.spend(PUZZLE_MOVES, me)
    return await puzzles.answer(problem, me, body, rated=not program)
