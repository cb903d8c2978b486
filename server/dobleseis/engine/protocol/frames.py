"""What the server sends over the socket. Times are its Unix milliseconds."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from dobleseis.engine.protocol.events import Event, HandEnded, absent
from dobleseis.engine.protocol.seating import RatingChange, TableInfo
from dobleseis.engine.protocol.terms import Departure, Phrase, Queue, SeatRefusal, SignOut
from dobleseis.engine.rules.results import Bonus, MatchResult
from dobleseis.engine.rules.tiles import Ends, Move, Tile
from dobleseis.errors import Error
from dobleseis.identity import PlayerId, TableId


@dataclass(slots=True, kw_only=True)
class Welcome:
    """`party`, `queued` and `snapshot` follow for whichever of these is not null.

    A finished table holds nobody, so `table` is then null; `table.watch` returns to it.
    """

    type: Literal["welcome"] = "welcome"
    player: PlayerId
    token: str
    table: TableId | None
    queue: Queue | None
    party: str | None
    name: str
    account: bool
    version: str
    """Changes whenever the server or its web client does."""
    now: int
    finished_table: TableId | None = None
    """A finished table where the player still has a seat for a rematch."""
    waiting_at: TableId | None = None
    """A table on whose waitlist the player is; `table.watch` returns to it."""
    program: bool = False
    """Whether what this socket plays is labelled as a program's."""


@dataclass(slots=True, kw_only=True)
class Pong:
    """Answers `ping`."""

    type: Literal["pong"] = "pong"
    now: int


@dataclass(slots=True, kw_only=True)
class Alive:
    """Shows that the connection is up, to a socket that has sent `keepalive`."""

    type: Literal["alive"] = "alive"
    several_nodes: bool
    """Whether the site has more than one node, so that a socket at `/ws?table=ID` is of use."""


@dataclass(slots=True, kw_only=True)
class Marked:
    """Two sockets that get the same `label` and `state` are sent the same news from here on."""

    type: Literal["marked"] = "marked"
    label: str
    state: str | None
    """Stands for all that this socket has been told. Null, which equals nothing, if unsure."""


@dataclass(slots=True, kw_only=True)
class Renamed:
    """Sent to all of a player's sockets when they change their name or register."""

    type: Literal["renamed"] = "renamed"
    name: str
    account: bool = False


@dataclass(frozen=True, slots=True)
class SeatMove:
    seat: int
    move: Move
    auto: Annotated[bool, Field(exclude_if=absent)] = False
    """Present when the move was made for a person."""


@dataclass(frozen=True, slots=True)
class Member:
    player: PlayerId
    name: str
    program: Annotated[bool, Field(exclude_if=absent)] = False
    """Present for a program."""


@dataclass(frozen=True, slots=True)
class NextDeal:
    commitment: str
    contributed: tuple[int, ...]
    ready: tuple[int, ...]


@dataclass(slots=True, kw_only=True)
class Snapshot(TableInfo):
    """All that this viewer may know. Between hands it still shows the hand that ended."""

    type: Literal["snapshot"] = "snapshot"
    table: TableId
    tiles: tuple[Tile, ...]
    """The viewer's own; empty for a spectator."""
    counts: tuple[int, ...]
    """How many tiles each seat holds."""
    stock_count: int
    moves: tuple[SeatMove, ...]
    """Of this hand."""
    ends: Ends | None
    """The numbers at the left and right of the line."""
    bonuses: tuple[Bonus, ...]
    """Paid in this hand."""
    result: MatchResult
    commitment: str | None
    """The hash of the seed that this hand was dealt from."""
    last_hand: HandEnded | None
    """From a hand's end until the next deal."""
    next_deal: NextDeal | None
    """During the pause before a deal."""
    ratings: tuple[RatingChange, ...]
    """After a ranked match."""
    seq: int
    ply: int
    turn: int | None
    legal: tuple[Move, ...]
    deadline: int | None
    """When `turn` is moved for or, with no turn, the tiles are dealt."""
    now: int


@dataclass(slots=True, kw_only=True)
class Update:
    """One change of a table. `seq` rises by one each time, and `ply` with each move."""

    type: Literal["update"] = "update"
    table: TableId
    seq: int
    ply: int
    events: list[Event]
    turn: int | None
    legal: tuple[Move, ...]
    deadline: int | None


@dataclass(slots=True, kw_only=True)
class Presence:
    """Who is connected. It is no part of the table, so it has no `seq`.

    Sent when it changes, and after a snapshot unless everyone seated is here and nobody watches.
    """

    type: Literal["presence"] = "presence"
    table: TableId
    offline: tuple[PlayerId, ...]
    """The seated players who have no socket open."""
    spectators: int
    watchers: tuple[Member, ...] = ()
    """Up to 50 of the spectators; told only to people seated at a private table."""


@dataclass(slots=True, kw_only=True)
class Said:
    """A line of chat. It is never sent again."""

    type: Literal["said"] = "said"
    table: TableId
    player: PlayerId
    name: str
    seat: int | None
    text: str | None
    phrase: Phrase | None


@dataclass(slots=True, kw_only=True)
class Left:
    """The receiver no longer sits at this table, or watches it. It may come unasked."""

    type: Literal["left"] = "left"
    table: TableId
    reason: Departure = "left"


@dataclass(slots=True, kw_only=True)
class Waitlisted:
    """`waiting_at` of the `welcome` has changed. Sent to all of the player's sockets."""

    type: Literal["waitlisted"] = "waitlisted"
    waiting_at: TableId | None


@dataclass(slots=True, kw_only=True)
class SeatRequested:
    """The host has been asked. A `snapshot` with a seat follows, or `seat_refused`."""

    type: Literal["seat_requested"] = "seat_requested"
    table: TableId
    seat: int
    until: int | None = None
    """When the request lapses. No frame need say so at that moment."""


@dataclass(slots=True, kw_only=True)
class SeatRefused:
    """The receiver's request for a seat has ended without one."""

    type: Literal["seat_refused"] = "seat_refused"
    table: TableId
    reason: SeatRefusal = "refused"
    other_seat: int | None = None
    """When the seat was `taken`: another that can be asked for."""


@dataclass(frozen=True, slots=True)
class Proposal:
    """One member of a party asks the other to search together."""

    player: PlayerId
    queue: Queue
    mode: str
    until: int
    """When it lapses. No frame says so at that moment."""


@dataclass(frozen=True, slots=True)
class Cause:
    """Who ended a search, a proposal or a party, and how."""

    reason: Literal["cancelled", "offline", "left_party", "declined", "withdrawn", "seated"]
    player: PlayerId
    name: str
    missed: Annotated[bool, Field(exclude_if=absent)] = False
    """Present with `declined` if they only let the time to accept a table run out."""


@dataclass(slots=True, kw_only=True)
class Party:
    """The creator comes first. With a null code, the receiver is in no party."""

    type: Literal["party"] = "party"
    code: str | None
    members: tuple[Member, ...]
    proposal: Proposal | None = None
    cause: Cause | None = None


@dataclass(slots=True, kw_only=True)
class Queued:
    """The receiver's search has begun."""

    type: Literal["queued"] = "queued"
    queue: Queue
    mode: str
    since: int
    fill_at: int | None
    """When bots fill in at the latest; null in Clasificatoria."""
    waiting: int
    """People in this queue and mode, the receiver included."""
    alone: bool = False
    """False when the receiver is queued with their party."""


@dataclass(slots=True, kw_only=True)
class QueueSize:
    """The number of people in the receiver's queue has changed."""

    type: Literal["queue_size"] = "queue_size"
    waiting: int


@dataclass(slots=True, kw_only=True)
class QueueOutlook:
    """In Clasificatoria: the fullest table that the receiver could be part of now."""

    type: Literal["queue_outlook"] = "queue_outlook"
    matchable: int
    """Its people, the receiver included."""
    missing: int
    pair_would_do: bool
    """Whether one more pair would fill it, as well as two solos."""
    out_of_range: int
    """Others in the queue whose rating is as yet too far off."""
    mix_at: int | None
    """If it is a pair and two solos: when they may meet."""


@dataclass(slots=True, kw_only=True)
class TableFound:
    """Sent again as people accept. A `snapshot` follows, or `table_lost`, or `unqueued`."""

    type: Literal["table_found"] = "table_found"
    offer: str
    until: int
    accepted: int
    """How many of its four people are ready."""
    answered: bool
    """Whether the receiver is one of them."""
    unrated: bool = False
    """The match will move no rating, since its opponents have met too often today."""


@dataclass(slots=True, kw_only=True)
class TableLost:
    """Somebody else did not accept. The receiver's search goes on, from the place it had."""

    type: Literal["table_lost"] = "table_lost"
    offer: str


@dataclass(slots=True, kw_only=True)
class Unqueued:
    """The receiver's search has ended without a match."""

    type: Literal["unqueued"] = "unqueued"
    cause: Cause | None = None


@dataclass(slots=True, kw_only=True)
class Hint:
    """Answers `table.hint` with `maestro`'s move."""

    type: Literal["hint"] = "hint"
    table: TableId
    ply: int
    move: Move


@dataclass(frozen=True, slots=True)
class NumberOdds:
    number: int
    unseen: int
    chances: tuple[float, ...]
    """For each seat, the chance that it holds a tile with this number."""


@dataclass(slots=True, kw_only=True)
class Odds:
    """Answers `table.odds`."""

    type: Literal["odds"] = "odds"
    table: TableId
    ply: int
    numbers: tuple[NumberOdds, ...]


@dataclass(slots=True, kw_only=True)
class SignedOut:
    """This socket's token is no longer good; the socket closes."""

    type: Literal["signed_out"] = "signed_out"
    reason: SignOut


PlayFrame: TypeAlias = (
    Welcome
    | Pong
    | Alive
    | Marked
    | Renamed
    | Snapshot
    | Update
    | Presence
    | Said
    | Left
    | Waitlisted
    | SeatRequested
    | SeatRefused
    | Party
    | Queued
    | QueueSize
    | QueueOutlook
    | TableFound
    | TableLost
    | Unqueued
    | Hint
    | Odds
    | SignedOut
    | Error
)
