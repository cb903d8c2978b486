"""A table apart from its tiles, as viewers are told it."""

from dataclasses import dataclass
from operator import not_
from typing import Annotated

from pydantic import Field

from dobleseis.engine.bots.names import BotName
from dobleseis.engine.protocol.terms import Queue, Status
from dobleseis.engine.rules.mode import Traits
from dobleseis.engine.rules.modes import AnyRules
from dobleseis.identity import MatchId, PlayerId


@dataclass(slots=True, kw_only=True)
class SeatInfo:
    player: PlayerId | None
    name: str
    bot: BotName | None
    account: bool = False
    away: bool = False
    rematch: bool = False
    """Has asked for one."""
    rating: int | None = None
    """At a ranked table, the rating that the match began with."""
    wins: int = 0
    """Partidas won at this table, across rematches."""
    lisas: int = 0
    newcomer: bool = False
    """Sat down after the match ended, so its tiles and points were not theirs."""
    program: Annotated[bool, Field(exclude_if=not_)] = False
    """Present where somebody's own program plays. The server's are `bot`s."""


@dataclass(frozen=True, slots=True)
class Latecomer:
    player: PlayerId
    name: str
    account: bool
    seat: int
    until: int | None = None
    """When the request lapses."""
    program: bool = False


@dataclass(frozen=True, slots=True)
class RatingChange:
    seat: int
    before: int
    after: int
    provisional: bool
    deserted: bool = False
    """Left, or was away for over a quarter of their turns: a loss, whoever won."""


@dataclass(frozen=True, slots=True)
class Sitter:
    player: PlayerId | None
    """Null for a bot."""
    name: str


@dataclass(frozen=True, slots=True)
class Tally:
    """The matches that one pairing has played at this table. Each tuple has an item a side."""

    sides: tuple[tuple[Sitter, ...], ...]
    wins: tuple[int, ...]
    lisas: tuple[int, ...]
    current: bool = False
    """Whether this is the table's present pairing; its sides are then in the table's order."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Fixture:
    """The match that a tournament has arranged at a table."""

    tournament: str
    name: str
    """The tournament's."""
    round: int
    number: int
    """The table's number in that round."""
    players: tuple[PlayerId | None, ...]
    """Whose each seat is; null for a player who has been deleted."""
    grace_until: int
    """When a side that is not yet seated loses by walkover."""
    ends_at: int | None
    """From then on no hand is dealt, unless the score is level."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SharedDeals:
    """A set of hands that many tables play: a day's, or a finished match's."""

    mode: str
    hands: int
    """The match has this many, whatever the goal in its rules."""
    day: str | None = None
    """As YYYY-MM-DD."""
    match: MatchId | None = None
    seat: int = 0
    practice: bool = False
    """The day is over, so this try has no place."""


@dataclass(frozen=True, slots=True)
class PairTally:
    """How one pair has done at this table, against anyone. Without pairs, it is one player's."""

    players: tuple[Sitter, ...]
    wins: int = 0
    losses: int = 0
    lisas: int = 0
    """Among the wins."""


@dataclass(frozen=True, slots=True)
class WaiterInfo:
    """Someone on a private table's waitlist."""

    player: PlayerId
    name: str
    partner: PlayerId | None
    """Whom they want to sit with. Two who name each other sit together."""
    away: bool
    """They were offline when last looked for, and are passed over until they return."""
    program: bool = False


@dataclass(slots=True, kw_only=True)
class TableInfo:
    invite: str | None
    """A private table's code; told only to people seated."""
    host: int | None
    """The host's seat."""
    match: MatchId | None
    status: Status
    queue: Queue | None
    rules: AnyRules
    traits: Traits
    turn_ms: int | None
    """Null without a clock."""
    you: int | None
    """The viewer's seat; null for a spectator."""
    seats: tuple[SeatInfo | None, ...]
    reserved: int | None
    """A seat that the host keeps for someone."""
    paused: bool
    spectators_allowed: bool
    latecomers: tuple[Latecomer, ...]
    """Those asking for a seat; told only to people seated."""
    practice: bool
    """Whether this viewer may ask for hints and odds."""
    tallies: tuple[Tally, ...] = ()
    """The last 12 pairings, the latest first."""
    played_by: tuple[str, ...] = ()
    """Once a match has finished, the name of whoever ended it in each seat."""
    played_by_ids: tuple[PlayerId | None, ...] = ()
    """Whose those names are; null for a bot."""
    invite_changes: int = 0
    """How often its code has changed. A spectator's code works while this stays as it was."""
    winner_stays: bool = False
    waitlist: tuple[WaiterInfo, ...] = ()
    next_seats: tuple[PlayerId | None, ...] = ()
    """Between matches, who will sit in each seat, if anyone on the waitlist will."""
    pairs: tuple[PairTally, ...] = ()
    """At a private table, the last 24 pairs; the most wins first."""
    public: bool = False
    """Whether the host lists the table in the lobby."""
    drop_in: bool = False
    """Whether people who search may take its bots' seats."""
    while_searching: bool = False
    """A practice match: it holds nobody, and ends when its player's search does."""
    fixture: Fixture | None = None
    """Null except at a table of a tournament."""
    duplicate: SharedDeals | None = None
    """Null except where `daily.play` or `hands.play` opened the table."""
    club: str | None = None
    """The club for which its matches count."""
    of_group: bool = False
    """Whether it is a group's table. Its members find which in `GET /api/me/groups`."""
    unrated: bool = False
    """A Clasificatoria match that moves no rating: its opponents have met too often today or,
    among programs, `maestro` failed."""
