"""Why a puzzle's move wins, as facts that the solver could see. Clients put them into words."""

from dataclasses import dataclass

from msgspec.structs import replace

from dobleseis.engine.bots.proofs.position import (
    OTHERS,
    SOLVER,
    SUITS,
    Position,
    position_of,
    tiles_in,
)
from dobleseis.engine.bots.proofs.solver import Finish, Solver
from dobleseis.engine.puzzles.problem import Problem
from dobleseis.engine.rules.tiles import PASS, Ends, Tile


@dataclass(frozen=True, slots=True)
class PassedOn:
    seat: int
    numbers: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class MustHold:
    seat: int
    tiles: tuple[Tile, ...]


@dataclass(frozen=True, slots=True)
class BlockCount:
    """The pips that the rules compare, in the worst deal for the solver's side."""

    ours: int
    theirs: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Explanation:
    unseen: tuple[Tile, ...]
    """What the other three hold between them."""
    passed: tuple[PassedOn, ...]
    """The passes without which the win is not sure."""
    holds: tuple[MustHold, ...]
    """What those passes leave to one seat."""
    ends: Ends
    """After the best move, as is all that follows."""
    dead: tuple[int, ...]
    """Ends whose seven tiles are all on the table."""
    firme: tuple[int, ...]
    """Ends that only the solver can play on."""
    fitting: tuple[Tile, ...]
    """The unseen tiles that fit."""
    cannot_play: tuple[int, ...]
    """Seats that hold none of those in any deal."""
    block: BlockCount | None
    """Set if the move blocks the hand at once."""
    finishes: tuple[Finish, ...]
    """How the hand can end, by what the others do."""


def explain(problem: Problem, solver: Solver) -> Explanation:
    after = problem.position.after(problem.best)
    lacks = problem.telling_passes
    told = position_of(problem.tiles, problem.moves, lacks)
    closed = sorted({end for end in after.ends if not after.unseen & SUITS[end]})
    return Explanation(
        unseen=tiles_in(after.unseen),
        passed=tuple(
            PassedOn(seat, numbers)
            for seat in OTHERS
            if (numbers := tuple(lack.number for lack in lacks if lack.seat == seat))
        ),
        holds=tuple(
            MustHold(seat, tiles_in(held)) for seat in OTHERS if (held := told.surely_held(seat))
        ),
        ends=after.ends,
        dead=tuple(end for end in closed if not after.possible[SOLVER] & SUITS[end]),
        firme=tuple(end for end in closed if after.possible[SOLVER] & SUITS[end]),
        fitting=tiles_in(after.unseen & (SUITS[after.ends[0]] | SUITS[after.ends[1]])),
        cannot_play=tuple(seat for seat in OTHERS if _must_pass(replace(after, turn=seat))),
        block=_closest_count(after, solver) if after.is_blocked else None,
        finishes=tuple(sorted(solver.finishes(after), reverse=True)),
    )


def _must_pass(position: Position) -> bool:
    return [move for move, _ in position.options()] == [PASS]


def _closest_count(blocked: Position, solver: Solver) -> BlockCount:
    """The solver is the blocker and sits in seat 0, so their group comes first in either mode."""
    contests = (settlement.count.contest for _, settlement in solver.blocks(blocked))
    counts = (BlockCount(*contest.weights) for contest in contests if contest)
    return min(counts, key=lambda count: count.theirs - count.ours)
