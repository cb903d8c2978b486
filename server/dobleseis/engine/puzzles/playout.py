"""A puzzle played on: against the hardest defence, or to the loss that a wrong move allows."""

from collections.abc import Sequence
from dataclasses import dataclass

from dobleseis.engine.bots.proofs.position import SOLVER, Hands, Position, tiles_in
from dobleseis.engine.bots.proofs.solver import Solver
from dobleseis.engine.puzzles.problem import Problem
from dobleseis.engine.puzzles.refutation import refute
from dobleseis.engine.rules.hand import Deal, Played
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.results import Count, HandResult
from dobleseis.engine.rules.tiles import PASS, TILE_OF, Move, Tile, placements


class NotLegal(Exception):
    """One of the solver's moves cannot be made."""


@dataclass(frozen=True, slots=True, kw_only=True)
class WrongMove:
    index: int
    """Its place in the play-out's `moves`, from 0. The moves after it are the refutation."""
    better: Move
    forced: bool
    """Whether that deal is lost even with every tile in view. It always is for a first move."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayedOut:
    deal: tuple[tuple[Tile, ...], ...]
    """What each seat held when the puzzle began, in a deal that agrees with every move."""
    tiles: tuple[tuple[Tile, ...], ...]
    """What each holds at the end."""
    result: HandResult
    count: Count


@dataclass(frozen=True, slots=True, kw_only=True)
class Playout:
    moves: tuple[Move, ...]
    """Every seat's in turn, from the solver's first. The solver's passes are made for them."""
    legal: tuple[Move, ...] = ()
    """The solver's next choices; empty once there is an `end`."""
    wrong: WrongMove | None = None
    end: PlayedOut | None = None


def legal_in(position: Position) -> tuple[Move, ...]:
    return (
        () if position.is_over else placements(tiles_in(position.possible[SOLVER]), position.ends)
    )


def play_out(problem: Problem, solver: Solver, own_moves: Sequence[Move]) -> Playout:
    """The same moves always get the same replies. Raises `NotLegal`."""
    position = problem.position
    moves: list[Move] = []
    for number, move in enumerate(own_moves, 1):
        if move not in legal_in(position):
            raise NotLegal(f"{move} cannot be played there")
        before, position = position, position.after(move)
        moves.append(move)
        if not solver.wins(position):
            if number < len(own_moves):
                raise NotLegal(f"the hand was lost by {move}")
            line, left, forced = refute(problem.rules, position)
            better, _ = solver.quickest_move(before)
            wrong = WrongMove(index=len(moves) - 1, better=better, forced=forced)
            moves += line
            return Playout(moves=tuple(moves), wrong=wrong, end=_refereed(problem, moves, left))
        while not position.is_over and not (position.turn == SOLVER and legal_in(position)):
            reply, position = solver.hardest_reply(position)
            moves.append(reply)
    end = _refereed(problem, moves, next(position.deals())) if position.is_over else None
    return Playout(moves=tuple(moves), legal=legal_in(position), end=end)


def _refereed(problem: Problem, moves: Sequence[Move], left: Hands) -> PlayedOut:
    """The whole hand goes through the table's own referee."""
    later = [Played(place % 4, move) for place, move in enumerate(moves)]
    at_the_end = tuple(map(tiles_in, left))
    at_the_start = _taken_back(at_the_end, later)
    match = Match.new(problem.rules).deal(Deal(_taken_back(at_the_start, problem.moves), ()))
    for _, move in (*problem.moves, *later):
        match = match.play(move)
    return PlayedOut(
        deal=at_the_start, tiles=at_the_end, result=match.results[0], count=match.ended[0].working
    )


def _taken_back(
    hands: Sequence[tuple[Tile, ...]], moves: Sequence[Played]
) -> tuple[tuple[Tile, ...], ...]:
    return tuple(
        (*held, *(TILE_OF[move] for mover, move in moves if mover == seat and move != PASS))
        for seat, held in enumerate(hands)
    )
