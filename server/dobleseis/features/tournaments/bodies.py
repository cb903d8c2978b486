"""What the server says about tournaments. What it is sent is in requests.py.

Stages, rounds and tables count from 1, and the two sides of a table are 0 and 1. A deleted
player's name is the empty string.
"""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import ConfigDict, Field, with_config

from dobleseis.engine.rules.modes import AnyRules
from dobleseis.identity import MatchId, PlayerId, TableId

ACTS_A_PAGE = 50

TournamentFormat: TypeAlias = Literal[
    "swiss", "individual", "round_robin", "knockout", "double_elimination"
]
TournamentTemplate: TypeAlias = Literal[
    "swiss_and_final",
    "groups_and_knockout",
    "groups_best_of_three",
    "double_elimination",
    "league",
    "cup_by_date",
]
Venue: TypeAlias = Literal["online", "in_person"]
Seeding: TypeAlias = Literal["drawn", "seeded"]
TournamentStatus: TypeAlias = Literal["open", "running", "finished"]
RoundStatus: TypeAlias = Literal["paired", "playing", "finished"]
RoundTableStatus: TypeAlias = Literal["waiting", "playing", "reported", "finished"]
TournamentRole: TypeAlias = Literal["organiser", "helper"]
StageStatus: TypeAlias = Literal["coming", "playing", "finished"]
StandingsTieBreak: TypeAlias = Literal[
    "difference", "points", "ratio", "head_to_head", "opponents_wins"
]
Criterion: TypeAlias = Literal[
    "disqualified", "stage", "bracket", "group_rank", "wins", StandingsTieBreak, "lot"
]
BracketPart: TypeAlias = Literal["winners", "losers", "third_place", "final", "second_final"]
ScoreDoubt: TypeAlias = Literal[
    "too_high", "both_past_goal", "both_scored", "below_goal", "odd_hand", "pad_differs", "lisa"
]
PadEntryKind: TypeAlias = Literal[
    "hand", "salida", "paso_corrido", "capicua", "bonus", "chuchazo", "block", "premio"
]
ActKind: TypeAlias = Literal[
    "settings_changed",
    "helper_added",
    "helper_removed",
    "entrants_added",
    "entrant_removed",
    "entrant_renamed",
    "checked_in",
    "checked_out",
    "withdrawn",
    "reinstated",
    "disqualified",
    "requalified",
    "substituted",
    "seeded",
    "round_paired",
    "round_started",
    "round_taken_back",
    "pairing_changed",
    "pairing_remade",
    "date_set",
    "time_extended",
    "grace_extended",
    "time_called",
    "paused",
    "resumed",
    "result_entered",
    "result_corrected",
    "result_cleared",
    "result_reported",
    "result_confirmed",
    "report_withdrawn",
    "match_restarted",
    "walkover",
    "foul",
    "table_by_hand",
    "table_online",
    "penalty_given",
    "penalty_lifted",
    "announced",
    "announcement_removed",
    "pads_renewed",
    "finished",
]
TournamentRefusal: TypeAlias = Literal[
    # With `bad_message`. `details.field` names the field at fault.
    "bad_value",
    "not_for_this_format",
    "not_a_pairs_game",
    "start_in_the_past",
    "level_score",
    "not_a_lisa",
    "name_count",
    "unlikely_score",
    # With `not_allowed`.
    "not_your_match",
    "banned_player",
    "cannot_be_partners",
    "disqualified",
    "not_organiser",
    "not_your_entry",
    "withdrawn_by_organiser",
    "players_only",
    # With `wrong_state`. Those about a number have it in `details.least` or `details.most`.
    "too_many_tournaments",
    "too_many_helpers",
    "too_many_penalties",
    "too_many_matches",
    "too_large",
    "full",
    "entry_closed",
    "check_in_not_open",
    "already_entered",
    "pair_complete",
    "pair_incomplete",
    "not_a_substitute",
    "already_started",
    "already_finished",
    "has_results",
    "too_few_entrants",
    "groups_too_small",
    "groups_too_large",
    "round_unfinished",
    "round_not_started",
    "round_over",
    "round_begun",
    "table_begun",
    "table_finished",
    "table_online",
    "fixed_pairings",
    "bracket_moved_on",
    "not_by_date",
    "no_time_limit",
    "paused",
    "no_table",
]
"""`details.reason` of a refusal."""


@dataclass(frozen=True, slots=True, kw_only=True)
class StageTerms:
    """How one stage is played. `NewStage` explains each field."""

    format: TournamentFormat
    rounds: int = 5
    groups: int = 1
    legs: int = 1
    advance: int = 0
    best_of: int = 1
    third_place: bool = False
    second_final: bool = False
    goal: int | None = None
    time_limit_ms: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class TournamentSettings:
    """All that the organiser chose. `TournamentChanges` explains each field.

    `format`, `rounds`, `groups` and `advance` repeat those of the first of `stages`, and `best_of`
    and `third_place` those of the last bracket.
    """

    name: str
    description: str
    format: TournamentFormat
    venue: Venue
    rules: AnyRules
    listed: bool
    rounds: int
    seeding: Seeding
    groups: int
    advance: int
    best_of: int
    third_place: bool
    starts_at: int | None
    automatic: bool
    check_in_ms: int
    break_ms: int
    time_limit_ms: int | None
    grace_ms: int
    turn_ms: int | None
    late_entry: bool
    most_entrants: int
    cap: bool
    lisa_counts_two: bool
    head_to_head_first: bool
    stages: tuple[StageTerms, ...]
    tie_breaks: tuple[StandingsTieBreak, ...]
    walkover_score: tuple[int, int] | None
    by_date: bool
    round_every_ms: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class TemplateTerms:
    """The settings that a `template` stands for."""

    template: TournamentTemplate
    stages: tuple[StageTerms, ...]
    by_date: bool
    round_every_ms: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class TournamentTemplates:
    """`GET /api/tournament-templates`."""

    templates: tuple[TemplateTerms, ...]


@dataclass(frozen=True, slots=True)
class Organiser:
    player: PlayerId | None
    name: str


@dataclass(frozen=True, slots=True, kw_only=True)
class TournamentEntrant:
    """A pair, or in `individual` one person."""

    entrant: str
    names: tuple[str, ...]
    players: tuple[PlayerId | None, ...]
    """One for each name; null for a name that the organiser typed."""
    roster: tuple[str | None, ...]
    """One for each name: in a club's tournament, which of the club's people that is."""
    complete: bool
    """False for one person who still needs a partner."""
    seeking: bool
    """Anyone may become their partner. Those still alone as a round is paired are put together."""
    substitute: bool
    """Waits to replace somebody, and is not paired."""
    checked_in: bool
    withdrawn: bool
    disqualified: bool
    group: int | None
    """Counts from 1. Set once a round robin in groups has been paired."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ScoreReport:
    """One side's word on a match played by date. The other confirms it by sending the same."""

    side: int
    score: tuple[int, int]
    lisa: bool | None


# Frozen ones take three times as long to make, and a result has hundreds of these made again.
@dataclass(slots=True, kw_only=True, unsafe_hash=True)
class RoundTable:
    number: int
    """It never changes once the round has started, so a round's numbers may have gaps."""
    sides: tuple[tuple[str, ...], tuple[str, ...]]
    """Each side's entrants: two in `individual`, else one."""
    status: RoundTableStatus
    """`reported`: its pad, or one side, has sent `live_score` as final, to be confirmed."""
    score: tuple[int, int] | None
    """Null until there is a result, and for good if the tournament ended first.

    A walkover shows as `walkover_score`, or else as the goal to 0.
    """
    winner: int | None
    """Null without a result, and when neither side came."""
    lisa: bool
    """Of the result or, while `reported`, of the pad's score."""
    absent: tuple[int, ...]
    """In a walkover, the sides that did not come."""
    excused: tuple[str, ...]
    """In `individual`, those of an `absent` side who came. They score as the winners do."""
    foul: int | None
    """The side that lost by a foul, whatever the score."""
    doubt: ScoreDoubt | None
    """What to ask about a reported score; or `lisa`, of a result saved without saying."""
    report: ScoreReport | None
    revision: int
    """Goes up whenever its pad or its report changes."""
    part: BracketPart | None
    """Where in a bracket it is. `winners` is any round of a knock-out before the final."""
    play_at: int | None
    """By date: when it is to be played, if that has been set for it or for its round."""
    play_by: int | None
    """By date: its last day. Nothing happens by itself when that passes."""
    live_score: tuple[int, int] | None
    """The score so far, from the online table or the pad. Null once there is a result."""
    by_hand: bool
    """Played with real tiles. Always true in person."""
    table: TableId | None
    """The online table to watch, while it has no result."""
    match: MatchId | None
    """The finished online match to replay."""
    missing: tuple[PlayerId, ...]
    """The players for whom an online table is waiting."""
    grace_until: int | None
    """When those who are `missing` lose by walkover."""
    ends_at: int | None
    """The round's time limit, with any extension for this table alone."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TournamentRound:
    number: int
    status: RoundStatus
    """`paired`: its tables are known, and it has not started."""
    tables: tuple[RoundTable, ...]
    byes: tuple[str, ...]
    starts_at: int | None
    """When it started or, while `paired`, will start by itself."""
    ends_at: int | None
    """The time limit. While paused, the time left is this minus the tournament's `paused_at`."""
    stage: int | None
    """In a knock-out, how many places its stage of the bracket has: 2 for the final, 4, 8..."""
    game: int
    """Which match of a best of three this round holds; else 1."""
    stage_number: int
    """Which of the tournament's `stages` it belongs to."""
    step: int
    """Its number within that stage. The matches of a best of three share one."""
    play_at: int | None
    play_by: int | None


@dataclass(slots=True, kw_only=True, unsafe_hash=True)
class Standing:
    rank: int
    """Counts from 1. No two are equal."""
    entrant: str
    names: tuple[str, ...]
    wins: int
    difference: int
    points: int
    played: int
    """Matches with a result, walkovers included and byes not.

    Outside a bracket, a best of three is one match, with the points of all that it took.
    """
    against: int
    """`points` less `difference`."""
    opponents_wins: int | None
    """Null unless it is one of the `tie_breaks`."""
    losses: int
    byes: int
    lisas: int
    penalty: int
    """Already taken off `points` and `difference`."""
    withdrawn: bool
    disqualified: bool
    group: int | None
    group_rank: int | None
    decided_by: Criterion | None
    """What puts it below the row above. Null for the first."""
    group_decided_by: Criterion | None
    """The same, within its group."""


@dataclass(frozen=True, slots=True, kw_only=True)
class BracketTie:
    """Two places of a bracket, and the matches between them."""

    entrants: tuple[str | None, str | None]
    """Null for a bye, and for a place that is not decided yet."""
    vacant: tuple[bool, bool]
    """Whether nobody will ever fill that place, as in a bye."""
    wins: tuple[int, int]
    decided: bool
    """It can be decided with no `winner`, when neither side came."""
    winner: str | None
    tables: tuple[tuple[int, int], ...]
    """The round and table number of each of its matches."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Bracket:
    stages: tuple[tuple[BracketTie, ...], ...]
    """From the first to the final. The winners of ties 2n and 2n + 1 meet in the next's tie n."""
    third_place: BracketTie | None
    losers: tuple[tuple[BracketTie, ...], ...]
    """In a double elimination, each round of those who have lost once."""
    finals: tuple[BracketTie, ...]
    """In a double elimination, the final and, while it may be needed, the second final."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TournamentStage:
    """How one of `settings.stages` stands."""

    number: int
    status: StageStatus
    steps: int
    """How many rounds it has, counting those of a best of three as one."""
    goal: int
    time_limit_ms: int | None
    standings: tuple[Standing, ...] | None
    """By this stage's matches and penalties alone, group by group.

    Null in a bracket, and in a tournament of one stage, whose own `standings` are the same.
    """
    qualifiers: tuple[str, ...]
    """Who goes on, once it is `finished`."""
    bracket: Bracket | None


@dataclass(frozen=True, slots=True, kw_only=True)
class DeskControls:
    """What the organiser can do now, beyond what `obstacle` says."""

    add_entrants: bool
    swap: int | None
    """The round whose pairings can be changed, at tables that have not begun."""
    take_back: int | None
    """The round that can be taken back."""
    clear: tuple[int, ...]
    """The rounds whose matches can be cleared or restarted, except for those in `relied_on`."""
    relied_on: tuple[tuple[int, int], ...]
    """The round and number of each match on which a later one that has begun depends."""
    finish: bool
    delete: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Penalty:
    penalty: int
    entrant: str
    points: int
    reason: str
    stage: int = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class TournamentAct:
    """One line of the log. Fields that do not apply to its kind are null or empty."""

    number: int
    """Counts from 1."""
    at: int
    kind: ActKind
    by: str | None
    """The name of whoever did it; null for the server."""
    round: int | None
    table: int | None
    entrants: tuple[str, ...]
    """Those it is about: who was added, swapped, penalised, absent, paired anew..."""
    names: tuple[str, ...]
    """The helper; the removed entrant's people; or who went out and who came in."""
    score: tuple[int, int] | None
    old_score: tuple[int, int] | None
    amount: int | None
    """A penalty's points, an extension's milliseconds, or the date that was set."""
    text: str | None
    """An announcement, or the reason for a penalty or a disqualification."""
    fields: tuple[str, ...]
    """The settings that changed."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Tournament:
    """`GET /api/tournaments/{tournament}`, and the answer to every act of an organiser.

    It is the same for everyone. Its `ETag` changes with `version`.
    """

    tournament: str
    version: int
    status: TournamentStatus
    settings: TournamentSettings
    club: str | None
    organiser: Organiser
    helpers: tuple[Organiser, ...]
    created_at: int
    finished_at: int | None
    paused_at: int | None
    entry_open: bool
    check_in_from: int | None
    """Null when entering is checking in."""
    planned_rounds: int
    """How many rounds the present field will play; in a best of three, at most."""
    obstacle: TournamentRefusal | None
    """Why the next round cannot be paired now, if it cannot."""
    entrants: tuple[TournamentEntrant, ...]
    """In order of seeding, which is that of entry until the organiser changes it."""
    rounds: tuple[TournamentRound, ...]
    standings: tuple[Standing, ...]
    """Of the whole tournament: by how far each got, with the sums of all stages."""
    bracket: Bracket | None
    """That of the latest stage which has one."""
    stages: tuple[TournamentStage, ...]
    podium: tuple[str, ...]
    """Up to three, once it has finished. Empty if nobody won it, as when a final was not played."""
    field: int
    """How many pairs, or in `individual` people, are in it, once seekers have been put together."""
    without_partner: tuple[str, ...]
    """The entrants who would be left alone, and out, if a round were paired now."""
    controls: DeskControls
    penalties: tuple[Penalty, ...]
    announcements: tuple[TournamentAct, ...]
    """The last 5 that have not been taken down, newest first."""
    log: tuple[TournamentAct, ...]
    """The log's first page."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TournamentLog:
    """`GET /api/tournaments/{tournament}/log?page=N`: 50 a page, newest first."""

    acts: tuple[TournamentAct, ...]
    page: int
    pages: int


@dataclass(frozen=True, slots=True, kw_only=True)
class NextMatch:
    """A player's part in the latest round until it has a result; by date, their next fixture."""

    round: int
    number: int | None
    """The table's number; null for a bye."""
    starts_at: int | None
    """Null while the round waits for the organiser."""
    table: TableId | None
    partner: str | None
    opponents: tuple[str, ...]
    play_at: int | None = None
    play_by: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Participation:
    """`GET /api/tournaments/{tournament}/me`, and the answer to entering."""

    tournament: str
    role: TournamentRole | None
    entrant: str | None
    """The caller's; in the answer to `{names}`, the one that was added."""
    partner_code: str | None
    """While the caller needs a partner: whoever enters with it becomes theirs."""
    rank: int | None
    next: NextMatch | None


@dataclass(frozen=True, slots=True, kw_only=True)
class TournamentSummary:
    tournament: str
    name: str
    status: TournamentStatus
    format: TournamentFormat
    venue: Venue
    mode: str
    club: str | None
    organiser: str
    starts_at: int | None
    created_at: int
    finished_at: int | None
    entry_open: bool
    entrants: int
    """As `Tournament.field`."""
    round: int
    """How many rounds have started."""
    planned_rounds: int
    winners: tuple[str, ...]
    """The names of the first on the podium, if there is one."""
    organiser_player: PlayerId | None = None
    winner_players: tuple[PlayerId | None, ...] = ()
    """One for each of `winners`; null for a name that the organiser typed."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TournamentList:
    """`GET /api/tournaments`: up to 100 that are listed and not finished, the soonest first."""

    tournaments: tuple[TournamentSummary, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class MyTournament:
    summary: TournamentSummary
    me: Participation


@dataclass(frozen=True, slots=True, kw_only=True)
class MyTournaments:
    """`GET /api/me/tournaments`: those one entered or runs; the unfinished, then 20 finished."""

    tournaments: tuple[MyTournament, ...]


@dataclass(frozen=True, slots=True)
class PadLink:
    number: int
    pad: str
    """Secret. Its page is `/pad/{pad}`, and its QR code `/qr/pad/{pad}`."""
    round: int | None = None
    """By date, each fixture has a link of its own."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PadLinks:
    """`GET /api/tournaments/{tournament}/pads`. A link serves its table number in every round."""

    pads: tuple[PadLink, ...]


@with_config(ConfigDict(extra="ignore"))
@dataclass(frozen=True, slots=True)
class PadEntry:
    """One line of a score pad: a hand won, or a bonus. A hand of 0 points has no winner.

    A hand that bruks is written with what it would have been worth.
    """

    kind: PadEntryKind
    side: Annotated[int, Field(ge=0, le=1)]
    points: Annotated[int, Field(ge=0, le=999)]


@dataclass(frozen=True, slots=True, kw_only=True)
class ScorePad:
    """`GET /api/pads/{pad}`: a table's sheet in the latest round that has started."""

    tournament: str
    name: str
    tournament_status: TournamentStatus
    rules: AnyRules
    number: int
    round: int | None
    """Null while no round uses this table; `sheet` is then null and `sides` empty."""
    sheet: str | None
    """Names this match. It changes with the round, and when the organiser changes who plays."""
    sides: tuple[tuple[str, ...], ...]
    """Each side's names."""
    status: RoundTableStatus
    by_hand: bool
    """False while the table plays online, when the pad takes nothing."""
    revision: int
    entries: tuple[PadEntry, ...]
    score: tuple[int, int]
    """The entries added up or, once `finished`, the result."""
    winner: int | None
    """Null until there is a result. After a foul it may be the side with fewer points."""
    by_date: bool
    """Whether this link serves one fixture, and not its table in every round."""
    lisa: bool
    ends_at: int | None
    paused_at: int | None
    announcement: str | None
    """The organiser's latest."""
    now: int


@dataclass(frozen=True, slots=True)
class Replacement:
    path: tuple[str | int, ...]
    """Fields and indexes, from the `Tournament` down. An index may be one past a list's end."""
    value: Any


@dataclass(frozen=True, slots=True)
class ChangedStandings:
    """Each of `rows` goes to its place. The other rows keep their order, in the places left."""

    path: tuple[str | int, ...]
    rows: tuple[tuple[int, Standing], ...]
    """Each with its index. Afterwards, each row's `rank` is its index plus 1."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TournamentPatch:
    """Turns the `Tournament` whose version is `since` into the present one."""

    since: int
    replace: tuple[Replacement, ...]
    standings: tuple[ChangedStandings, ...]
    acts: tuple[TournamentAct, ...]
    """They go in front of `log`, which keeps its first 50."""


@dataclass(slots=True, kw_only=True)
class TournamentChanged:
    """Answers `tournament.follow`, and follows every change. Apply `patch`, or fetch it again.

    Changes that come close together get one frame. `version` is null if it has been deleted.
    """

    type: Literal["tournament_changed"] = "tournament_changed"
    tournament: str
    version: int | None
    patch: TournamentPatch | None = None
    """For those who follow with `patches`, unless so much has changed that fetching is better."""


@dataclass(slots=True, kw_only=True)
class TournamentCall:
    """The receiver's table is waiting for them, and they are busy elsewhere or have left it.

    It is sent again every 5 seconds or so while that lasts. `tournament.sit` answers it.
    """

    type: Literal["tournament_call"] = "tournament_call"
    tournament: str
    name: str
    round: int
    number: int
    table: TableId
    grace_until: int
    """0 by date, where a table waits for as long as somebody sits at it."""


@dataclass(slots=True, kw_only=True)
class TournamentAnnouncement:
    """The organiser's words, sent to every entrant and helper who is connected."""

    type: Literal["tournament_announcement"] = "tournament_announcement"
    tournament: str
    name: str
    text: str


TournamentFrame: TypeAlias = TournamentChanged | TournamentCall | TournamentAnnouncement
