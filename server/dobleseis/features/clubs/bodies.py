"""HTTP bodies about clubs. Seasons and pages count from 1. A deleted player's name is empty."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from dobleseis.engine.protocol.requests import Id, TurnMs
from dobleseis.engine.protocol.seating import SeatInfo
from dobleseis.engine.protocol.terms import Status
from dobleseis.engine.rules.modes import AnyRules
from dobleseis.identity import MatchId, PlayerId, TableId

Admission: TypeAlias = Literal["open", "approval"]
ClubRole: TypeAlias = Literal["owner", "admin", "member", "applicant"]
ClubPart: TypeAlias = Literal["club", "tournaments"]
ClubRefusal: TypeAlias = Literal[
    # With `bad_message`.
    "club_name",
    # With `not_allowed`.
    "not_club_member",
    "not_club_admin",
    "not_club_owner",
    # With `account_required`.
    "club_admin",
    # With `wrong_state`. Those about a number have it in `details.most`.
    "club_owner_stays",
    "club_full",
    "too_many_applicants",
    "too_many_clubs",
    "too_many_club_tables",
    "too_many_seasons",
    "too_many_people",
    "person_entered",
    "person_is_player",
    "person_is_member",
    "person_merged",
    "person_has_results",
    "played_together",
    "season_closed",
    # With `not_found`.
    "no_such_person",
]
"""`details.reason` of a refusal."""


class _Body(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")


class ClubSettings(_Body):
    """`POST /api/clubs` needs a `name`. `PATCH /api/clubs/{club}` changes only what it is given."""

    name: Annotated[str, Field(max_length=60)] = ""
    description: Annotated[str, Field(max_length=300)] = ""
    admission: Admission = "open"
    """With `approval` an admin lets each person in, and only members see more than the name."""
    rules: dict[str, Any] = {"mode": "dominicano"}
    """The house rules: those with which the club's tables open, and its tournaments' default."""
    turn_ms: TurnMs | None = None
    """Null is the server's turn clock."""
    clock: bool = True
    """False plays without a turn clock."""


class RoleChange(_Body):
    """`PUT /api/clubs/{club}/members/{player}`: `member` also lets an applicant in."""

    role: Literal["owner", "admin", "member"]


class NewSeason(_Body):
    """`POST /api/clubs/{club}/seasons` ends the present season and begins the next."""

    name: Annotated[str, Field(max_length=40)] = ""
    season: Annotated[int, Field(ge=1)] | None = None
    """The number that it is meant to get. If that season has begun already, nothing happens."""


class PersonName(_Body):
    name: Annotated[str, Field(max_length=200)]


class Merge(_Body):
    into: Id
    """The person who keeps their name, and gains the results."""


class Handover(_Body):
    """From a guest who is signing in to an account, and is about to forget their own token."""

    account_token: Annotated[str, Field(max_length=200)]


@dataclass(frozen=True, slots=True, kw_only=True)
class ClubMember:
    player: PlayerId
    name: str
    account: bool
    role: ClubRole
    since: int


@dataclass(frozen=True, slots=True, kw_only=True)
class ClubPerson:
    """Someone whom results can belong to."""

    person: str
    """What a tournament's `roster` holds."""
    name: str
    player: PlayerId | None
    """Null for a name that an organiser typed."""
    member: bool
    since: int
    played: int
    """Matches in the present season."""
    partner: str | None
    """The person with whom they have played most in it, which tells two of one name apart."""
    merged_into: str | None
    separable: bool
    """Whether they were merged in the present season, so that it can be undone."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ClubClaim:
    player: PlayerId
    claimant: str
    """That member's own person. An admin consents by merging `person` into this."""
    person: str
    declined: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class ClubPeople:
    people: tuple[ClubPerson, ...]
    """By name."""
    claims: tuple[ClubClaim, ...]
    """The caller's own and, for admins, all that await an answer."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Season:
    season: int
    name: str
    """Empty unless an admin named it."""
    started_at: int
    ended_at: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class ClubSummary:
    club: str
    name: str
    members: int
    role: ClubRole | None
    """The caller's."""
    applicants: int
    """How many are waiting to be let in; 0 unless the caller is an admin or the owner."""
    declined: bool
    """Whether an admin refused the caller's request to join. Leaving the club dismisses this."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Club(ClubSummary):
    """`GET /api/clubs/{club}`, as the caller may see it, and the answer to every change."""

    description: str
    admission: Admission
    rules: AnyRules
    rules_suit_tournaments: bool
    """If not, its tournaments begin from the usual rules of `dominicano`."""
    turn_ms: int | None
    """Null is the server's, or none at all if `clock` is false."""
    clock: bool
    created_at: int
    readable: bool
    """Whether the caller may see its roster, seasons and tournaments. If not, those are empty."""
    roster: tuple[ClubMember, ...]
    """The owner, admins, members and, for admins, applicants; each in the order that they came."""
    seasons: tuple[Season, ...]
    """The last is the present one."""


@dataclass(frozen=True, slots=True, kw_only=True)
class MyClubs:
    """`GET /api/me/clubs`: those that the caller is in or has asked to join, by name."""

    clubs: tuple[ClubSummary, ...]
    declined: tuple[ClubSummary, ...]
    """Those that refused the caller's request to join."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ClubTable:
    table: TableId
    invite: str | None
    status: Status
    mode: str
    goal: int | None
    seats: tuple[SeatInfo | None, ...]
    """Once its match is finished, a seat that has been left shows who played in it."""
    sides: tuple[int, ...]
    """The side of each seat."""
    score: tuple[int, ...]
    spectators_allowed: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class ClubTables:
    """`GET /api/clubs/{club}/tables`, for members: its open tables, the newest first."""

    tables: tuple[ClubTable, ...]


@dataclass(slots=True, kw_only=True)
class ClubChanged:
    """Sent to a socket that follows the club."""

    type: Literal["club_changed"] = "club_changed"
    club: str
    parts: tuple[ClubPart, ...]
    """To be read again: `GET /api/clubs/{club}`, and its `/tournaments`."""
    tables: tuple[ClubTable, ...] = ()
    """Those that are new or have changed, the newest first."""
    gone: tuple[TableId, ...] = ()
    first: bool = False
    """It answers `club.follow`, and has every table."""
    following: bool = True
    """False in the last one, once the receiver is no longer a member."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SeasonRow:
    rank: int
    """By `wins`, then fewer `played`, then `difference`. Rows level on all three share one."""
    names: tuple[str, ...]
    players: tuple[PlayerId | None, ...]
    """One for each name; null for a name that an organiser typed, or a deleted player."""
    people: tuple[str, ...]
    """Which of the club's people each is."""
    wins: int
    """A lisa counts two."""
    played: int
    losses: int
    lisas: int
    difference: int


@dataclass(frozen=True, slots=True, kw_only=True)
class SeasonTable:
    """`GET /api/clubs/{club}/seasons/{season}/players?page=N`, or `/pairs`: 50 rows a page."""

    rows: tuple[SeasonRow, ...]
    page: int
    pages: int


@dataclass(frozen=True, slots=True, kw_only=True)
class ClubResult:
    """One match that counts for a club."""

    club: str
    match: MatchId | None
    """Null for one played with real tiles."""
    tournament: str | None
    """Null for one played at a club's table."""
    at: int
    """When the match ended, or its tournament."""
    sides: tuple[tuple[str, ...], ...]
    """Each side's names."""
    score: tuple[int, ...]
    winner: int
    lisa: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class SeasonResults:
    """`GET /api/clubs/{club}/seasons/{season}/results?page=N`: 50 a page, the newest first."""

    results: tuple[ClubResult, ...]
    page: int
    pages: int


@dataclass(frozen=True, slots=True, kw_only=True)
class ClubsData:
    """The clubs' part of a player's download."""

    memberships: tuple[ClubSummary, ...] = ()
    results: tuple[ClubResult, ...] = ()
    claims: tuple[ClubClaim, ...] = ()
