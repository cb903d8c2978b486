"""HTTP bodies sent to the routes of tournaments and score pads. An unknown field is an error."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from dobleseis.engine.protocol.requests import Id, TurnMs
from dobleseis.engine.rules.mode import Goal
from dobleseis.features.tournaments.bodies import (
    PadEntry,
    Seeding,
    StandingsTieBreak,
    TournamentFormat,
    TournamentTemplate,
    Venue,
)

MOST_ENTRANTS = 512
MOST_ROUNDS = 20
MOST_STAGES = 3
MOST_PAD_ENTRIES = 200
MINUTE_MS = 60_000
DAY_MS = 86_400_000

_Side: TypeAlias = Annotated[int, Field(ge=0, le=1)]
_Points: TypeAlias = Annotated[int, Field(ge=0, le=9999)]
_Score: TypeAlias = Annotated[list[_Points], Field(min_length=2, max_length=2)]
_Time: TypeAlias = Annotated[int, Field(ge=0)]
_Rounds: TypeAlias = Annotated[int, Field(ge=1, le=MOST_ROUNDS)]
_Groups: TypeAlias = Annotated[int, Field(ge=1, le=128)]
Roster: TypeAlias = Annotated[list[Id | None], Field(max_length=2)]
"""In a club's tournament, for each name: one of the club's people, `new`, or null for a guess."""
_Span: TypeAlias = Annotated[int, Field(ge=0, le=DAY_MS)]
_Duration: TypeAlias = Annotated[int, Field(ge=1, le=DAY_MS)]
_Name: TypeAlias = Annotated[str, Field(max_length=200)]
_Names: TypeAlias = Annotated[list[_Name], Field(min_length=1, max_length=2)]


class _Body(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")


class NewStage(_Body):
    """One of `stages`. An option that its format has no use for is switched off."""

    format: TournamentFormat
    """`individual` mixes with no other, and nothing follows `double_elimination`."""
    rounds: _Rounds = 5
    """Of `swiss` and `individual`."""
    groups: _Groups = 1
    """Of `round_robin`."""
    legs: Literal[1, 2] = 1
    """How often each two meet in `round_robin`."""
    advance: Annotated[int, Field(ge=0, le=MOST_ENTRANTS // 2)] = 0
    """How many, of each group, go on to the next stage. From `knockout`: 2, 4, 8..."""
    best_of: Literal[1, 3] = 1
    third_place: bool = False
    """Of a `knockout` that is the last stage."""
    second_final: bool = False
    """In `double_elimination`, whether the unbeaten pair must lose the final twice."""
    goal: Goal | None = None
    """Null is that of `rules`."""
    time_limit_ms: _Span | None = None
    """Null is the tournament's, and 0 is no limit."""


class TournamentChanges(_Body):
    """`PATCH /api/tournaments/{tournament}` changes only the fields that it is given.

    Once a round has been paired, `venue`, `rules`, `seeding` and `by_date` are fixed, and so is
    its stage, but for `rounds`, `advance` and the time limit. The defaults are those of a new
    tournament. An option that the format or the game has no use for is switched off.
    """

    name: Annotated[str, Field(max_length=80)] = ""
    description: Annotated[str, Field(max_length=500)] = ""
    """The place, the prizes, whom to ask."""
    format: TournamentFormat = "swiss"
    venue: Venue = "online"
    rules: dict[str, Any] = {"mode": "dominicano"}
    """A pairs game with any options, the goal among them."""
    listed: bool = False
    """Whether `GET /api/tournaments` shows it. Otherwise only its link leads to it."""
    rounds: _Rounds | None = None
    """Of `swiss` and `individual`. Null is 5. Fewer are played if the field allows no more."""
    seeding: Seeding | None = None
    """`seeded` goes by the order of `entrants`. Null is `seeded` in `knockout`, else `drawn`."""
    groups: _Groups = 1
    """Of `round_robin`."""
    advance: Annotated[int, Field(ge=0, le=16)] | None = None
    """How many of each group go on to a knock-out. Null is 2 with several groups, else 0."""
    best_of: Literal[1, 3] = 1
    """Of a knock-out."""
    third_place: bool = False
    starts_at: _Time | None = None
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
    stages: Annotated[list[NewStage], Field(min_length=1, max_length=MOST_STAGES)] | None = None
    """Takes the place of `format`, `rounds`, `groups`, `advance`, `best_of` and `third_place`."""
    template: TournamentTemplate | None = None
    """Stands for `stages`, `by_date` and `round_every_ms`. Other fields then adjust it."""
    tie_breaks: Annotated[list[StandingsTieBreak], Field(max_length=5)] = [
        *("difference", "points", "head_to_head")
    ]
    """In order, after wins and before the lot. `ratio` is points for over points against."""
    walkover_score: _Score | None = None
    """What a walkover and a bye count as, the winners' points first."""
    by_date: bool = False
    """A stage's fixtures are all open at once, with no round clock. Not with `swiss` or
    `individual`.
    """
    round_every_ms: Annotated[int, Field(ge=DAY_MS, le=60 * DAY_MS)] | None = None
    """By date: gives each round a last day, this long after the one before."""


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
    roster: Roster = []
    alone: bool = False
    """Enters without the caller's party."""
    seeking: bool = True
    """False keeps the other place for whoever brings the `partner_code`."""
    partner: Id | None = None
    """A `partner_code`, or the id of an entrant who is `seeking`: completes that pair."""
    substitute: bool = False


class EntrantList(_Body):
    """`POST /api/tournaments/{tournament}/entrants/list` enters all of these, or none."""

    entrants: Annotated[list[_Names], Field(min_length=1, max_length=MOST_ENTRANTS)]
    roster: Annotated[list[Roster], Field(max_length=MOST_ENTRANTS)] = []
    """One for each of `entrants`."""


class EntrantChanges(_Body):
    """`PATCH /api/tournaments/{tournament}/entrants/{entrant}`, from its player or organiser."""

    checked_in: bool | None = None
    withdrawn: bool | None = None
    """Their results stay. Whom the organiser withdrew, only the organiser brings back."""
    seeking: bool | None = None
    names: _Names | None = None
    """From the organiser: corrects names that were typed."""
    roster: Roster | None = None
    """From the organiser, even after the end."""
    disqualified: bool | None = None
    """From the organiser, even after the end: withdrawn, last in every table, off the podium."""
    reason: Annotated[str, Field(max_length=200)] = ""
    """For the disqualification. Everyone sees it."""


class Substitution(_Body):
    """`POST /api/tournaments/{tournament}/entrants/{entrant}/substitute`, with `name` or `player`.

    The entrant keeps its results, and each person is credited with the matches that they played.
    """

    place: _Side
    """Which of the entrant's `names` goes out. For one who is alone, 1 adds a partner."""
    name: _Name | None = None
    """In person only."""
    roster: Id | None = None
    """With `name`, in a club's tournament: one of the club's people, or `new`."""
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

    score: _Score | None = None
    lisa: bool | None = None
    """Null is what the pad or the earlier result says of this score, or else: the losers have 0."""
    absent: Annotated[list[_Side], Field(min_length=1, max_length=2)] | None = None
    """A walkover: the sides that did not come."""
    absent_entrants: Annotated[list[Id], Field(min_length=1, max_length=4)] | None = None
    """In place of `absent`, for `individual`: only these lose, and not a partner who came."""
    foul: _Side | None = None
    """With `score`: this side loses, whatever the score."""
    sure: bool = False
    """Saves a score that would otherwise be questioned, with `unlikely_score`."""
    revision: Annotated[int, Field(ge=0)] | None = None
    """The table's, as the sender saw it. `stale` if its pad or its report has changed since."""


class ResultReport(_Body):
    """`POST /api/tournaments/{tournament}/rounds/{round}/tables/{number}/report`.

    From a player of a fixture played by date with real tiles. If the other side has reported the
    same, it becomes the result. Otherwise it takes the place of any earlier report.
    """

    score: _Score
    lisa: bool | None = None
    sure: bool = False


class Dates(_Body):
    """`PATCH /api/tournaments/{tournament}/rounds/{round}`, by date. Null takes a date away."""

    play_at: _Time | None = None
    play_by: _Time | None = None


class TableChanges(Dates):
    """`PATCH /api/tournaments/{tournament}/rounds/{round}/tables/{number}`.

    A fixture's own players may set its `play_at`, up to its last day.
    """

    by_hand: bool | None = None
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
    stage: Annotated[int, Field(ge=1, le=MOST_STAGES)] | None = None
    """Whose table it counts in. Null is the latest that the entrant has played in."""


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
