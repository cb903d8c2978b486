"""Puzzles over HTTP."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, Field

from dobleseis.engine.bots.proofs.position import HAND_SIZE
from dobleseis.engine.puzzles.explanation import Explanation
from dobleseis.engine.puzzles.playout import Playout
from dobleseis.engine.puzzles.problem import Theme
from dobleseis.engine.rules.mode import Traits
from dobleseis.engine.rules.modes import AnyRules
from dobleseis.engine.rules.tiles import Move, Tile

WrittenMove = Annotated[str, Field(max_length=40)]


@dataclass(frozen=True, slots=True, kw_only=True)
class SolverRating:
    """A player's rating at one mode's puzzles. It has nothing to do with their ranked one."""

    mode: str
    rating: int
    provisional: bool
    answered: int
    solved: int


@dataclass(frozen=True, slots=True, kw_only=True)
class FirstAnswer:
    puzzle: str
    mode: str
    move: Move
    correct: bool
    points: int
    """What it moved the solver's rating by."""
    at: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Puzzle:
    """A position where exactly one move wins the hand for sure."""

    puzzle: str
    rules: AnyRules
    traits: Traits
    seat: int
    tiles: tuple[Tile, ...]
    """Those that the solver still holds."""
    opener: int
    """The seat that made the first of `moves`."""
    moves: tuple[Move, ...]
    """The hand so far, passes included."""
    legal: tuple[Move, ...]
    rating: int
    mine: FirstAnswer | None
    """Null without a token, or before answering."""
    solver: SolverRating | None
    """The caller's; null without a token."""


class PuzzleAnswer(BaseModel):
    move: WrittenMove
    """The first move. Only this is rated, and only the first time."""
    later: Annotated[tuple[WrittenMove, ...], Field(max_length=HAND_SIZE)] = ()
    """The solver's next tiles so far, to play the hand out."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PuzzleVerdict:
    correct: bool
    """Whether `move` is the one that wins for sure."""
    best: Move
    """Between two equal ends it is written on the left, and either is correct."""
    counted: bool
    """Whether this was the caller's first answer."""
    mine: FirstAnswer
    solver: SolverRating
    themes: tuple[Theme, ...]
    explanation: Explanation
    playout: Playout


@dataclass(frozen=True, slots=True, kw_only=True)
class PuzzlesData:
    ratings: tuple[SolverRating, ...] = ()
    answers: tuple[FirstAnswer, ...] = ()
