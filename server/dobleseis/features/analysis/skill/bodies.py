"""Accuracies, and a match's points by cause. Hands and moves count from 1."""

from dataclasses import dataclass

from dobleseis.engine.protocol.review import ReasonKind
from dobleseis.identity import MatchId


@dataclass(frozen=True, slots=True)
class ChoiceAt:
    match: MatchId
    hand: int
    move: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Weakness:
    """The faults that had one reason."""

    kind: ReasonKind
    times: int
    points: float
    """That they gave up between them."""
    example: ChoiceAt


@dataclass(frozen=True, slots=True, kw_only=True)
class MatchSkill:
    """One person's part in one pairs match. This shape is a stored format."""

    match: MatchId
    mode: str
    at: int
    grader: int
    """The version of the grader."""
    choices: int
    """Those that they made themselves, between two or more different moves."""
    accuracy: float | None
    """1 for the best move every time, and about 0.7 for any move. Null if no choice mattered."""
    weight: float
    """Of this accuracy, in a mean over matches."""
    tiles: float
    """The points that the deals were worth to their side. It is zero on average."""
    partner: float
    """The points that the partner's moves gave up, as zero or less."""
    own: float
    """The same for their own choices."""
    costliest: ChoiceAt | None
    """Null if no choice was graded below `good`."""
    weaknesses: tuple[Weakness, ...]


@dataclass(frozen=True, slots=True)
class SkillProgress:
    skill: MatchSkill | None
    """Null while the match waits to be graded."""


@dataclass(frozen=True, slots=True)
class AccuracyPoint:
    match: MatchId
    at: int
    accuracy: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Skill:
    """Over a player's latest matches in one game. Those of other graders are left out."""

    grader: int
    accuracy: float | None
    choices: int
    points: tuple[AccuracyPoint, ...]
    """The oldest first."""
    work_on: tuple[Weakness, ...]
    """Three at most, the dearest first."""
