"""The review of a match. Hands and moves count from 1; chances are of winning the match.

`POST /api/matches/{match}/review` asks for one and `GET` follows it. Both give `ReviewProgress`,
with status 202 until `review` is set. `GET` is 404 while no node has it or is working on it.
`POST /api/review` does both for the record file in its body.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from dobleseis.encoding import encode
from dobleseis.engine.rules.record import Record
from dobleseis.engine.rules.tiles import Move
from dobleseis.errors import Refused

REVIEW_FORMAT: Final = 1
MOST_MOVES_REVIEWED: Final = 6000
GRADER: Final = 2
"""Raised by any change that moves accuracies, since those of two graders cannot be compared."""

Grade: TypeAlias = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
"""`good` is any other move whose loss is slight, or within sampling noise."""

ReasonKind: TypeAlias = Literal[
    "redeal",
    "keep_deal",
    "cede",
    "keep_opening",
    "scores",
    "blocks",
    "bad_block",
    "partner_passed",
    "rival_passed",
    "partners_number",
    "double",
    "own_number",
    "rivals_number",
    "last_of_number",
    "heavy",
    "play_outs",
]


@dataclass(frozen=True, slots=True)
class ReviewReason:
    """A fact that the player could see, and that sets the better move apart."""

    kind: ReasonKind
    number: int | None
    es: str
    pt: str
    en: str


@dataclass(frozen=True, slots=True)
class Marks:
    """What one choice of a pairs game adds to an accuracy."""

    kept: float
    """From 1 for the best move on offer towards 0 for the worst. Sampling noise is forgiven."""
    weight: float
    """Grows with how far apart those two were."""
    points: float
    """Of the hand, that the move gave up on average."""


@dataclass(frozen=True, slots=True, kw_only=True)
class GradedChoice:
    hand: int
    move: int
    played: Move
    grade: Grade
    chance: float
    """After the move played, given what its player could know."""
    loss: float
    """How much higher the chance was after the best other move found."""
    noise: float
    """A loss up to this could be the luck of the sampled deals."""
    better: Move | None
    """Set, as `reason` is, when the grade is below `good`."""
    reason: ReviewReason | None
    options: tuple[Move, ...] = ()
    """The different moves that were on offer."""
    marks: Marks | None = None
    """Null in modes with no partners."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Hindsight:
    """What a move cost if all four seats had seen every tile and played perfectly from there."""

    hand: int
    move: int
    played: Move
    better: Move
    points: int


@dataclass(frozen=True, slots=True)
class ChancePoint:
    hand: int
    move: int
    """How many of the hand's moves have been made."""
    chance: float


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatReview:
    choices: tuple[GradedChoice, ...]
    costliest: tuple[GradedChoice, ...]
    """Three at most, the worst first, and none graded `good`."""
    chart: tuple[ChancePoint, ...]
    """At the start, after each of this seat's choices, and after each hand."""
    hindsight: tuple[Hindsight, ...] | None
    """The three dearest. Null in modes that have no exact search."""
    accuracy: float | None = None
    """From 0 to 1. Null in modes with no partners, or if no choice mattered."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Review:
    format: int = REVIEW_FORMAT
    seats: tuple[SeatReview, ...]
    grader: int = GRADER
    luck: tuple[float, ...] | None = None
    """The points that each hand's deal was worth to side 0. Null in modes with no partners."""


@dataclass(frozen=True, slots=True)
class ReviewProgress:
    done: int
    total: int
    """Choices to grade; 0 while the review waits for its turn."""
    review: Review | None = None


def accuracy_of(marks: Iterable[Marks]) -> float | None:
    listed = list(marks)
    weight = sum(each.weight for each in listed)
    return round(sum(each.kept * each.weight for each in listed) / weight, 4) if weight else None


def encoded_review(review: Review) -> bytes:
    """As a `ReviewProgress` that is complete."""
    choices = sum(len(seat.choices) for seat in review.seats)
    return encode(ReviewProgress(choices, choices, review))


def is_reviewable(record: Record) -> bool:
    return sum(len(hand.moves) for hand in record.hands) <= MOST_MOVES_REVIEWED


def check_reviewable(record: Record) -> None:
    if not is_reviewable(record):
        raise Refused("too_large", f"a review covers {MOST_MOVES_REVIEWED} moves at most")
