"""The puzzles that come with the server. scripts/generate_puzzles.py writes their files."""

import gzip
from collections.abc import Iterable, Mapping
from datetime import date
from functools import cache
from pathlib import Path

from msgspec import json

from dobleseis.engine.puzzles.problem import Problem
from dobleseis.engine.rules.modes import PAIRS_MODES, parse_rules

PUZZLE_MODES = tuple(mode for mode in PAIRS_MODES if parse_rules({"mode": mode}).has_puzzles)
SEED = 1
PUZZLES_A_MODE = 2_400
DAILY_RATINGS = range(1400, 1900)
"""The puzzle of the day is one for everybody, so it is neither the easiest nor the hardest."""

_FOLDER = Path(__file__).with_name("shipped")


def write(mode: str, problems: Iterable[Problem]) -> None:
    lines = json.Encoder().encode_lines(problems)
    (_FOLDER / f"{mode}.jsonl.gz").write_bytes(gzip.compress(lines, mtime=0))


@cache
def of_mode(mode: str) -> Mapping[str, Problem]:
    """By id, in the order in which they were found."""
    lines = gzip.decompress((_FOLDER / f"{mode}.jsonl.gz").read_bytes())
    return {problem.id: problem for problem in json.Decoder(Problem).decode_lines(lines)}


def find(puzzle: str) -> Problem | None:
    return next((of_mode(mode)[puzzle] for mode in PUZZLE_MODES if puzzle in of_mode(mode)), None)


def of_day(mode: str, day: date) -> Problem:
    candidates = _daily_candidates(mode)
    return candidates[day.toordinal() % len(candidates)]


@cache
def _daily_candidates(mode: str) -> list[Problem]:
    problems = of_mode(mode).values()
    return [each for each in problems if each.rating in DAILY_RATINGS and len(each.tiles) > 2]
