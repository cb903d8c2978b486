"""HTTP bodies about groups. Times are Unix milliseconds."""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from dobleseis.engine.protocol.frames import Member
from dobleseis.engine.protocol.requests import Id, TurnMs
from dobleseis.engine.protocol.terms import Status
from dobleseis.engine.rules.mode import Traits
from dobleseis.engine.rules.modes import AnyRules
from dobleseis.features.rivals.bodies import Scorecard
from dobleseis.identity import MatchId, PlayerId, TableId


class GroupSettings(BaseModel):
    """`PATCH /api/groups/{group}` changes only what it is given, from the next table on."""

    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")

    name: Annotated[str, Field(max_length=40)] = ""
    rules: dict[str, Any] = {"mode": "dominicano"}
    turn_ms: TurnMs | None = None
    """Null is the server's turn clock."""
    clock: bool = True
    """False plays without a turn clock."""


class NewGroup(GroupSettings):
    table: Id | None = None
    """A private table that the caller hosts. The group takes it over, with its rules, its clock
    and the match that is in play or has just ended."""


@dataclass(frozen=True, slots=True, kw_only=True)
class GroupMember:
    player: PlayerId
    name: str
    tally: Scorecard


@dataclass(frozen=True, slots=True, kw_only=True)
class GroupMatch:
    match: MatchId
    at: int
    score: tuple[int, ...]
    """The highest first."""
    lisa: bool
    winners: tuple[Member, ...]
    """Those of them who are members."""


@dataclass(frozen=True, slots=True, kw_only=True)
class GroupTable:
    table: TableId
    invite: str | None
    """For asking for a seat, or waiting in line, when none is free. Null without a token."""
    status: Status
    people: int


@dataclass(frozen=True, slots=True, kw_only=True)
class GroupSummary:
    group: str
    """Whoever knows it can read the group and sit at its table."""
    name: str
    """Empty if it has none, or if whoever gave it is banned."""
    table: GroupTable | None
    """Null if none is open, or if the caller cannot sit there."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Group(GroupSummary):
    rules: AnyRules
    traits: Traits
    turn_ms: int | None
    clock: bool
    keeper: PlayerId | None
    """The earliest member who is not banned. Only they can change the group."""
    members: tuple[GroupMember, ...]
    """The most wins first, without anyone whom the caller has blocked."""
    latest: tuple[GroupMatch, ...]
    """Its last ten matches."""


@dataclass(frozen=True, slots=True)
class MyGroups:
    groups: tuple[GroupSummary, ...]
