"""Has maestro play every shipped puzzle to its end, against the hardest defence."""

import argparse
from collections.abc import Iterator

import numpy as np

from dobleseis.engine.bots.maestro import maestro
from dobleseis.engine.bots.proofs.position import SOLVER, tiles_in
from dobleseis.engine.bots.proofs.solver import Solver
from dobleseis.engine.puzzles.problem import Problem
from dobleseis.engine.rules.hand import played
from dobleseis.engine.rules.tiles import PASS, placements
from dobleseis.engine.rules.view import SeatView
from dobleseis.features.puzzles import collection


def keeps_the_win(problem: Problem) -> Iterator[bool]:
    """For each of maestro's turns, until it errs."""
    rules, rng = problem.rules, np.random.default_rng(0)
    solver, position, moves = Solver(rules), problem.position, problem.moves
    while not position.is_over and solver.wins(position):
        seat, ends, counts = position.turn, position.ends, position.counts
        if seat == SOLVER:
            tiles = tiles_in(position.possible[SOLVER])
            legal = placements(tiles, ends) or (PASS,)
            view = SeatView(rules, seat, tiles, legal, ends, moves, counts, 0, (0, 0), ())
            move = maestro(view, rng)
            position = position.after(move)
            yield solver.wins(position)
        else:
            move, position = solver.hardest_reply(position)
        moves += (played(seat, move),)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    for mode in collection.PUZZLE_MODES:
        puzzles = collection.of_mode(mode).values()
        missed = sum(not all(keeps_the_win(problem)) for problem in puzzles)
        print(f"{mode}: {missed} of {len(puzzles):,} sure wins missed", flush=True)


if __name__ == "__main__":
    main()
