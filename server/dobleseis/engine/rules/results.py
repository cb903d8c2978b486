"""How hands and matches came out."""

from dataclasses import dataclass
from typing import Annotated, Final, Literal, TypeAlias, TypeVar, get_args

from pydantic import FailFast

Ending: TypeAlias = Literal["out", "block", "redeal", "doubles"]
Batida: TypeAlias = Literal["simples", "carroca", "la_e_lo", "cruzada"]
BonusKind: TypeAlias = Literal[
    "salida", "paso_corrido", "capicua", "chuchazo", "block", "premio", "cinco", "doubles"
]
Decider: TypeAlias = Literal["duel", "team", "lightest"]
TieBreak: TypeAlias = Literal["blocker_wins", "blocker_loses", "opener_wins", "recount", "void"]

BATIDAS: Final[tuple[Batida, ...]] = get_args(Batida)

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
class Extra:
    """A part of a hand's points beyond its plain worth. Unlike a bonus, it is not paid apart."""

    kind: Literal["key", "carried", "one_all"]
    points: int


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
    extras: tuple[Extra, ...] = ()
    bruk: bool = False
    """Whether the hand sent both sides back to 0."""


@dataclass(frozen=True, slots=True)
class Settlement:
    """A mode's verdict on a hand."""

    ending: Ending
    winner: int | None
    points: int
    count: Count
    batida: Batida | None = None
    bonuses: tuple[Bonus, ...] = ()
    """Earned by winning it, and paid before its points."""
