"""Proved puzzles: which comes next, the answers, and the ratings of puzzles and solvers."""
