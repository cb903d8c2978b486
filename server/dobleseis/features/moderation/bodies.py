"""Reports, sanctions and the moderators' log. Times are Unix milliseconds; pages count from 1."""

from dataclasses import dataclass
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, model_validator

from dobleseis.engine.protocol.terms import Phrase
from dobleseis.features.accounts.bodies import Named
from dobleseis.features.history.bodies import Profile
from dobleseis.identity import MatchId, PlayerId, TableId

LONGEST_TEXT = 500
LONGEST_SANCTION_MS = 3650 * 86_400_000
REPORTS_AN_ACTION = 50

Offence: TypeAlias = Literal["abuse", "name", "cheating", "other"]
SanctionKind: TypeAlias = Literal["warn", "rename", "mute", "bar", "ban"]
SanctionStatus: TypeAlias = Literal["in_force", "ended", "undone"]
ActionKind: TypeAlias = Literal[
    SanctionKind, "close_report", "close_flag", "undo", "promote", "demote"
]

_Id: TypeAlias = Annotated[str, Field(pattern="^[0-9a-f]{24}$")]
_Text: TypeAlias = Annotated[str, Field(max_length=LONGEST_TEXT)]


class _Body(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True)


class _AboutOne(_Body):
    player: PlayerId | None = None
    club: str | None = None
    tournament: str | None = None

    @model_validator(mode="after")
    def _names_one(self) -> Self:
        if [self.player, self.club, self.tournament].count(None) != 2:
            raise ValueError("give one of player, club and tournament")
        return self


class NewReport(_AboutOne):
    """Sent to `POST /api/reports`, by a guest or an account.

    The server adds the match and the chat of `table`. Without that, it uses the table of `match`,
    or else one where both players sit. A `table` that the sender was not at is `not_allowed`.
    """

    reason: Offence
    text: _Text | None = None
    match: MatchId | None = None
    table: TableId | None = None
    said: _Text | None = None
    """The `text` or `phrase` of the player's line that is being reported, if it is about one."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ReportFiled:
    """The answer to `POST /api/reports`."""

    report: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Sanction:
    """What a player is told. It names neither the moderator nor any reporter."""

    action: str
    kind: SanctionKind
    reason: Offence
    note: str
    """The moderator's own words, if any."""
    at: int
    until: int | None
    """Null for no end. After a `rename`, the name cannot be changed until then."""
    status: SanctionStatus
    seen: bool
    """False until the player acknowledges it, and again once it is undone."""
    old_name: str | None = None
    new_name: str | None = None
    club: str | None = None
    """Set if it is the player's club that was renamed; likewise `tournament`."""
    tournament: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class MySanctions:
    """`GET /api/me/sanctions`: those in force or unseen, the newest first. A banned token works."""

    sanctions: tuple[Sanction, ...]


@dataclass(slots=True, kw_only=True)
class SanctionNews:
    """As `MySanctions`. Sent when they change, and after `welcome` unless there are none."""

    type: Literal["sanctions"] = "sanctions"
    sanctions: tuple[Sanction, ...]


class SanctionsSeen(_Body):
    """Sent to `POST /api/me/sanctions/seen`, which answers `MySanctions`."""

    actions: list[str]


@dataclass(frozen=True, slots=True, kw_only=True)
class ReportedLine:
    at: int
    player: PlayerId
    name: str
    seat: int | None
    """Null for a spectator."""
    text: str | None
    phrase: Phrase | None
    reported: bool = False
    """Whether this is the line that the report is about."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Report:
    """About one of `player`, `club` and `tournament`."""

    report: str
    at: int
    player: PlayerId | None
    club: str | None
    tournament: str | None
    name: str
    """What it was called when it was reported."""
    owner: Named | None
    """The club's owner or the tournament's organiser."""
    reason: Offence
    text: str
    reporter: Named | None
    """Null once they have deleted their account."""
    match: MatchId | None
    """It has a replay once it has finished."""
    table: TableId | None
    chat: tuple[ReportedLine, ...]
    """The oldest first."""
    closed_at: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Reports:
    """`GET /api/moderation/reports?page=N`: the open ones, the newest first.

    With `status=closed`, the others. A moderator is never shown one about themselves.
    """

    reports: tuple[Report, ...]
    total: int
    page: int
    pages: int


class NewSanction(_AboutOne):
    """Sent to `POST /api/moderation/actions`, which answers the `ModeratorAction`.

    A club or a tournament can only be renamed.
    """

    kind: SanctionKind
    reason: Offence
    note: _Text = ""
    """Shown to the player as it is written."""
    duration_ms: Annotated[int, Field(ge=1, le=LONGEST_SANCTION_MS)] | None = None
    """Null for no end."""
    name: str | None = None
    """For `rename`. Without it the server makes one up."""
    reports: Annotated[list[_Id], Field(max_length=REPORTS_AN_ACTION)] = []
    """Reports to close with it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ModeratorAction:
    """A line of the log.

    Also the answer to `POST /api/moderation/reports/{report}/close` and to
    `POST /api/moderation/actions/{action}/undo`, which take no body.
    """

    action: str
    at: int
    kind: ActionKind
    moderator: Named | None
    """Null for the operator's command line. Its `player` is empty for a deleted moderator."""
    player: PlayerId | None
    club: str | None
    tournament: str | None
    name: str
    """Of whichever it is about, at the time: for a `rename`, the old name."""
    new_name: str | None
    reason: Offence | None
    note: str
    until: int | None
    report: str | None
    """The one that a `close_report` closed."""
    undoes: ActionKind | None
    """What an `undo` undid."""
    undone_at: int | None
    undoable: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class ModerationLog:
    """`GET /api/moderation/log?page=N`, the newest first."""

    actions: tuple[ModeratorAction, ...]
    page: int
    pages: int


@dataclass(frozen=True, slots=True, kw_only=True)
class FoundPlayer:
    player: PlayerId
    name: str
    account: bool
    since: int
    banned: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class FoundPlayers:
    """`GET /api/moderation/players?name=`: guests and accounts, by part of a name or by id."""

    players: tuple[FoundPlayer, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayerFile:
    """`GET /api/moderation/players/{player}`. Each list has the newest first."""

    profile: Profile
    """With the name, even of a banned player."""
    moderator: bool
    in_force: tuple[Sanction, ...]
    reports: tuple[Report, ...]
    """About them, their clubs and their tournaments; open and closed."""
    reports_made: int
    actions: tuple[ModeratorAction, ...]
    """Those taken about them."""


@dataclass(frozen=True, slots=True, kw_only=True)
class OwnReport:
    at: int
    player: PlayerId | None
    club: str | None
    tournament: str | None
    reason: Offence
    text: str
    match: MatchId | None


@dataclass(frozen=True, slots=True, kw_only=True)
class OwnLine:
    at: int
    text: str | None
    phrase: Phrase | None


@dataclass(frozen=True, slots=True, kw_only=True)
class ModerationData:
    """The part of a player's download that is about moderation. It has no report about them."""

    moderator: bool = False
    sanctions: tuple[Sanction, ...] = ()
    reports: tuple[OwnReport, ...] = ()
    """Those that they made."""
    recent_chat: tuple[OwnLine, ...] = ()
