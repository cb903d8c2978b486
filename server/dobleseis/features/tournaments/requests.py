"""HTTP bodies sent to the routes of tournaments and score pads. An unknown field is an error."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from dobleseis.engine.protocol.requests import Id, TurnMs
from dobleseis.features.tournaments.bodies import PadEntry, Seeding, TournamentFormat, Venue

MOST_ENTRANTS = 512
MOST_ROUNDS = 20
MOST_PAD_ENTRIES = 200
LONGEST_LIST = 100_000
MINUTE_MS = 60_000
DAY_MS = 86_400_000

_Side: TypeAlias = Annotated[int, Field(ge=0, le=1)]
_Points: TypeAlias = Annotated[int, Field(ge=0, le=9999)]
_Span: TypeAlias = Annotated[int, Field(ge=0, le=DAY_MS)]
_Duration: TypeAlias = Annotated[int, Field(ge=1, le=DAY_MS)]
_Name: TypeAlias = Annotated[str, Field(max_length=200)]
_Names: TypeAlias = Annotated[list[_Name], Field(min_length=1, max_length=2)]


class _Body(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")


class TournamentChanges(_Body):
    """`PATCH /api/tournaments/{tournament}` changes only the fields that it is given.

    Once a round has been paired, `format`, `venue`, `rules`, `seeding`, `groups`, `advance`,
    `best_of` and `third_place` are fixed. The defaults are those of a new tournament. An option
    that the format or the game has no use for is switched off.
    """

    name: Annotated[str, Field(max_length=80)] = ""
    description: Annotated[str, Field(max_length=500)] = ""
    """The place, the prizes, whom to ask."""
    format: TournamentFormat = "swiss"
    venue: Venue = "online"
    rules: dict[str, Any] = {"mode": "dominicano"}
    """`dominicano` or `duplas` with any options, the goal among them."""
    listed: bool = False
    """Whether `GET /api/tournaments` shows it. Otherwise only its link leads to it."""
    rounds: Annotated[int, Field(ge=1, le=MOST_ROUNDS)] | None = None
    """Of `swiss` and `individual`. Null is 5. Fewer are played if the field allows no more."""
    seeding: Seeding | None = None
    """`seeded` goes by the order of `entrants`. Null is `seeded` in `knockout`, else `drawn`."""
    groups: Annotated[int, Field(ge=1, le=128)] = 1
    """Of `round_robin`."""
    advance: Annotated[int, Field(ge=0, le=16)] | None = None
    """How many of each group go on to a knock-out. Null is 2 with several groups, else 0."""
    best_of: Literal[1, 3] = 1
    """Of a knock-out."""
    third_place: bool = False
    starts_at: Annotated[int, Field(ge=0)] | None = None
    """Up to a year ahead. With null the organiser starts every round."""
    automatic: bool | None = None
    """Whether, given `starts_at`, rounds start by themselves. Null is true online only."""
    check_in_ms: _Span = 30 * MINUTE_MS
    """How long before `starts_at` check-in opens. With 0, entering is checking in."""
    break_ms: _Span = 2 * MINUTE_MS
    """From a round's last result to the next round, when they start by themselves."""
    time_limit_ms: _Duration | None = 40 * MINUTE_MS
    """Of each round."""
    grace_ms: _Duration = 3 * MINUTE_MS
    """How long an online table waits for its players."""
    turn_ms: TurnMs | None = None
    """The online turn clock. Null is the server's."""
    late_entry: bool = True
    """Whether players may enter a `swiss` or `individual` that is running. The organiser can."""
    most_entrants: Annotated[int, Field(ge=2, le=MOST_ENTRANTS)] = MOST_ENTRANTS
    cap: bool = False
    """A score above the goal counts as the goal."""
    lisa_counts_two: bool = False
    head_to_head_first: bool = False
    """In `round_robin`, the matches between those tied come straight after wins."""


class NewTournament(TournamentChanges):
    """`POST /api/tournaments`, with an account's token. It needs a `name` or `copy_of`."""

    copy_of: Id | None = None
    """A tournament whose settings, all but `starts_at`, stand in for the defaults."""


class TournamentEntry(_Body):
    """`POST /api/tournaments/{tournament}/entrants`.

    `{}` enters the caller: with their party as a pair, or else alone and looking for a partner.
    Sent again, it checks them in, or brings them back after withdrawing.
    """

    names: _Names | None = None
    """From the organiser of one in person: an entrant who is only names."""
    alone: bool = False
    """Enters without the caller's party."""
    seeking: bool = True
    """False keeps the other place for whoever brings the `partner_code`."""
    partner: Id | None = None
    """A `partner_code`, or the id of an entrant who is `seeking`: completes that pair."""
    substitute: bool = False


class PastedList(_Body):
    """`POST /api/tournaments/{tournament}/entrants/preview`: from a chat or a spreadsheet."""

    text: Annotated[str, Field(max_length=LONGEST_LIST)]


class EntrantList(_Body):
    """`POST /api/tournaments/{tournament}/entrants/list` enters all of these, or none."""

    entrants: Annotated[list[_Names], Field(min_length=1, max_length=MOST_ENTRANTS)]


class EntrantChanges(_Body):
    """`PATCH /api/tournaments/{tournament}/entrants/{entrant}`, from its player or organiser."""

    checked_in: bool | None = None
    withdrawn: bool | None = None
    """Their results stay. Whom the organiser withdrew, only the organiser brings back."""
    seeking: bool | None = None
    names: _Names | None = None
    """From the organiser: corrects names that were typed."""


class Substitution(_Body):
    """`POST /api/tournaments/{tournament}/entrants/{entrant}/substitute`, with `name` or `player`.

    The entrant keeps its results.
    """

    place: _Side
    """Which of the entrant's `names` goes out. For one who is alone, 1 adds a partner."""
    name: _Name | None = None
    """In person only."""
    player: Id | None = None
    """Someone who entered as a substitute, or alone and has not played."""


class SeedOrder(_Body):
    """`PUT /api/tournaments/{tournament}/seeds` puts these first, and makes `seeding` `seeded`."""

    entrants: Annotated[list[Id], Field(max_length=MOST_ENTRANTS)]


class NewHelper(_Body):
    """`POST /api/tournaments/{tournament}/helpers`, with a player's id or an account's name."""

    player: Id | None = None
    username: _Name | None = None


class NextRound(_Body):
    """`POST /api/tournaments/{tournament}/rounds` pairs the next round if need be; starts it."""

    start: bool = True
    """False only pairs it, to be looked over, changed or printed."""
    round: Annotated[int, Field(ge=1)] | None = None
    """The round that is meant. If it has already started, nothing happens."""


class PairingSwap(_Body):
    """`POST /api/tournaments/{tournament}/rounds/{round}/swap`: two entrants change places.

    Either may have a bye. Neither's table may have begun.
    """

    entrants: Annotated[list[Id], Field(min_length=2, max_length=2)]


class ClockChange(_Body):
    """`POST /api/tournaments/{tournament}/rounds/{round}/clock`."""

    table: Annotated[int, Field(ge=1)] | None = None
    """A table's number; null for the whole round."""
    extend_ms: _Span = 0
    """Added to the time limit, or counted from now if that has passed."""
    extend_grace_ms: _Span = 0
    call_time: bool = False
    """Brings the time limit to now: the hand in play is the last, unless the score ends level."""


class TableResult(_Body):
    """`PUT /api/tournaments/{tournament}/rounds/{round}/tables/{number}`, with `score` or `absent`.

    It enters a result, corrects one, or confirms a pad's. An online match still in play ends.
    """

    score: Annotated[list[_Points], Field(min_length=2, max_length=2)] | None = None
    lisa: bool | None = None
    """Null is what the pad or the earlier result says of this score, or else: the losers have 0."""
    absent: Annotated[list[_Side], Field(min_length=1, max_length=2)] | None = None
    """A walkover: the sides that did not come."""


class TableChanges(_Body):
    """`PATCH /api/tournaments/{tournament}/rounds/{round}/tables/{number}`, in one online."""

    by_hand: bool
    """True: these four play with real tiles, so no table waits for them and their pad works."""


class TournamentPause(_Body):
    """`POST /api/tournaments/{tournament}/pause` stops every clock and online table, or resumes."""

    paused: bool = True


class NewAnnouncement(_Body):
    """`POST /api/tournaments/{tournament}/announcements`."""

    text: Annotated[str, Field(max_length=500)]


class NewPenalty(_Body):
    """`POST /api/tournaments/{tournament}/penalties` takes points off `points` and `difference`."""

    entrant: Id
    points: Annotated[int, Field(ge=1, le=9999)]
    reason: Annotated[str, Field(max_length=200)]


class PadSheet(_Body):
    """`PUT /api/pads/{pad}`: the whole sheet, so that undoing is sending it one entry shorter.

    Sending what the server already has is harmless. Otherwise it is refused as `stale` if `sheet`
    or `revision` is not the server's: another phone wrote first, or the table has a new match.
    """

    sheet: Id
    revision: Annotated[int, Field(ge=0)]
    """That of the last `ScorePad` which this phone received."""
    entries: Annotated[list[PadEntry], Field(max_length=MOST_PAD_ENTRIES)]
    final: bool = False
    """Reports the score to the organiser. It can be taken back until they confirm it."""
