"""How hands and matches came out."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias, TypeVar

from pydantic import FailFast

Ending: TypeAlias = Literal["out", "block", "redeal", "doubles"]
Batida: TypeAlias = Literal["simples", "carroca", "la_e_lo", "cruzada"]
BonusKind: TypeAlias = Literal["salida", "paso_corrido", "capicua", "cinco", "doubles"]
Decider: TypeAlias = Literal["duel", "team", "lightest"]
TieBreak: TypeAlias = Literal["blocker_wins", "blocker_loses", "recount", "void"]

T = TypeVar("T")
Many: TypeAlias = Annotated[tuple[T, ...], FailFast()]
"""Results are read from strangers' files, where a million faults must not cost a million errors."""


@dataclass(frozen=True, slots=True)
class Bonus:
    kind: BonusKind
    seat: int
    points: int


@dataclass(frozen=True, slots=True)
class HandResult:
    ending: Ending
    winner: int | None
    batida: Batida | None
    points: int
    bonuses: Many[Bonus]
    score: Many[int]


@dataclass(frozen=True, slots=True)
class MatchResult:
    hands: Many[HandResult]
    finished: bool
    winner: int | None
    score: Many[int]
    lisa: bool


@dataclass(frozen=True, slots=True)
class Contest:
    """How a block was decided: each group of seats against the others, by its weight in pips."""

    blocker: int
    by: Decider
    groups: tuple[tuple[int, ...], ...]
    weights: tuple[int, ...]
    tie: TieBreak | None = None
    recount: tuple[int, ...] | None = None
    """The weights again with 0-0 worth 15, when a tie was recounted."""


@dataclass(frozen=True, slots=True)
class Count:
    """The working behind a hand's points, so that nobody has to trust them."""

    pips: tuple[int, ...]
    """What each seat still held."""
    counted: tuple[int, ...] = ()
    """The seats whose pips make up the points; empty where points are not pips."""
    contest: Contest | None = None
    doubled: bool = False
    rounded: bool = False
    losses: tuple[int, ...] = ()
    """What each seat's score lost, where leftovers are subtracted."""


@dataclass(frozen=True, slots=True)
class Settlement:
    """A mode's verdict on a hand."""

    ending: Ending
    winner: int | None
    points: int
    count: Count
    batida: Batida | None = None
