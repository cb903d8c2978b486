"""What a client may send over the socket. An unknown field is an error."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from dobleseis.engine.bots.names import BotName
from dobleseis.engine.protocol.terms import Phrase, Queue
from dobleseis.identity import PlayerId, TableId

LONGEST_CHAT = 200

Id: TypeAlias = Annotated[str, Field(max_length=200)]
SeatNumber: TypeAlias = Annotated[int, Field(ge=0, le=5)]
TurnMs: TypeAlias = Annotated[int, Field(ge=10, le=86_400_000)]


class Message(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    id: Id | int | None = None
    """Echoed by the `error` that refuses this message."""


class AtTable(Message):
    table: Annotated[TableId, Field(max_length=200)]


class Moving(Message):
    instead_of: Id | None = None
    """A table's id, or `queue`: the place to give up if, and only if, this request is granted."""


class Searching(Moving):
    drop_in: bool = False
    """In Rápida: may take a bot's seat in a match in play, and lets others do so at one's table."""
    confirm: bool = False
    """In Clasificatoria: a table is offered by `table_found`, and needs `queue.accept`."""


class Hello(Message):
    """First on every socket. `name` names a new guest, and is ignored with a token."""

    type: Literal["hello"]
    name: Id | None = None
    token: Id | None = None
    program: bool = False
    """Labels whatever this socket plays as a program's. A new guest is then one for good."""


class Ping(Message):
    """Answered by `pong`."""

    type: Literal["ping"]


class KeepAlive(Message):
    """While `on`, the socket is sent `alive` at once, and after 2.5 s without any other frame."""

    type: Literal["keepalive"]
    on: bool = True


class PageVisibility(Message):
    """Says whether this socket's page is out of sight. Only someone with no page in sight gets push
    notices. A socket is in sight until it says otherwise.
    """

    type: Literal["page.visibility"]
    hidden: bool


class MarkSockets(Message):
    """Has `marked` sent to each of the sender's sockets, so that one can take over from another."""

    type: Literal["socket.mark"]
    label: Id


class Rename(Message):
    """Guests only; answered by `renamed`. The sender's seat and party take the name too."""

    type: Literal["player.rename"]
    name: Id


class CreateTable(Moving):
    """Opens a private table, with the sender as its host at seat 0; answered by a `snapshot`."""

    type: Literal["table.create"]
    rules: dict[str, Any]
    turn_ms: TurnMs | None = None
    clock: bool = True
    """False plays without a turn clock."""
    public: bool = False
    """Lists the table in the lobby while it waits with a free seat."""
    bot: BotName | None = None
    """Goes on to `table.start` with this bot, which saves a round trip."""


class CreateClubTable(Moving):
    """`table.create` with a club's house rules, for its members. Its matches count for the club."""

    type: Literal["club.create_table"]
    club: Id


class SitWithGroup(Moving):
    """Takes a free seat at a group's table, or opens that table; answered by a `snapshot`."""

    type: Literal["group.sit"]
    group: Id


class JoinTable(Moving):
    """Takes the lowest free seat, or the one named; answered by a `snapshot`."""

    type: Literal["table.join"]
    invite: Id
    seat: SeatNumber | None = None


class JoinOpenTable(Moving):
    """Takes a free seat at a table that the lobby lists."""

    type: Literal["table.join_open"]
    table: Annotated[TableId, Field(max_length=200)]


class RequestSeat(Moving):
    """Asks the host for a bot's, an away player's or a kept seat; answered by `seat_requested`."""

    type: Literal["table.request_seat"]
    invite: Id
    seat: SeatNumber


class WithdrawRequest(AtTable):
    """Takes back a request for a seat; answered by `seat_refused`."""

    type: Literal["table.withdraw"]


class JoinWaitlist(Message):
    """Joins the line for a seat at a private table, and watches it; answered by a `snapshot`."""

    type: Literal["table.join_waitlist"]
    invite: Id


class LeaveWaitlist(AtTable):
    """The host may name someone else. It does not stop anyone watching."""

    type: Literal["table.leave_waitlist"]
    player: Annotated[PlayerId, Field(max_length=200)] | None = None


class PairUp(AtTable):
    """Names whom the sender, who is on the waitlist, wants to sit with; null names nobody."""

    type: Literal["table.pair_up"]
    partner: Annotated[PlayerId, Field(pattern=r"^[0-9a-f]{1,32}$")] | None


class WatchTable(AtTable):
    """Answered by a `snapshot`: the sender's own view if they sit there, or else a spectator's."""

    type: Literal["table.watch"]


class LeaveTable(AtTable):
    """Gives up the sender's seat, or stops watching; answered by `left`."""

    type: Literal["table.leave"]


class Sit(AtTable):
    """Moves to a free seat while the table is waiting."""

    type: Literal["table.sit"]
    seat: SeatNumber


class Rematch(AtTable):
    """A new match starts when every person has asked. Bots take the free seats."""

    type: Literal["table.rematch"]


class Back(AtTable):
    """Takes back a seat that was marked away."""

    type: Literal["table.back"]


class Ready(AtTable):
    """The pause before a deal ends once every person who is not away is ready."""

    type: Literal["table.ready"]


class Contribute(AtTable):
    """Adds randomness to the deal whose seed has this commitment, once a seat."""

    type: Literal["table.contribute"]
    commitment: Id
    entropy: Annotated[str, Field(pattern=r"^[0-9a-f]{16,64}$")]
    ready: bool = False
    """Also counts as `table.ready`."""
    wait: bool = False
    """Alone with bots and no clock, the count then stays until the sender is ready."""


class MakeMove(AtTable):
    """Answered by the `update` that carries it. Any `ply` but the table's latest is `stale`."""

    type: Literal["move"]
    ply: int
    move: Id
    slam: bool = False
    """Slams the tile down, for all to see and hear. It is laid quietly instead if the sender is
    muted, or in a ranked or tournament hand unless it ends that hand."""


class Say(AtTable):
    """Exactly one of `text` (private tables only) and `phrase`."""

    type: Literal["table.say"]
    text: Annotated[str, Field(max_length=LONGEST_CHAT)] | None = None
    phrase: Phrase | None = None


class AskHint(AtTable):
    """Only where the sender is the one person at an unrated table; answered by `hint`."""

    type: Literal["table.hint"]


class AskOdds(AtTable):
    """Only where the sender is the one person at an unrated table; answered by `odds`."""

    type: Literal["table.odds"]


class Start(AtTable):
    """Host, while waiting: bots take the free seats, and the match begins."""

    type: Literal["table.start"]
    bot: BotName | None = None


class Swap(AtTable):
    """Host, while waiting: exchanges two seats."""

    type: Literal["table.swap"]
    seat: SeatNumber
    other: SeatNumber


class ShuffleSeats(AtTable):
    """Host, while waiting: draws the seats by lot."""

    type: Literal["table.shuffle"]


class Reserve(AtTable):
    """Host, while waiting: keeps a free seat for whoever names it in `table.join`. Null keeps
    none."""

    type: Literal["table.reserve"]
    seat: SeatNumber | None


class AddBot(AtTable):
    """Host: seats a bot at a free seat, or changes the one there."""

    type: Literal["table.add_bot"]
    seat: SeatNumber
    bot: BotName = "simple"


class Kick(AtTable):
    """Host: removes a person, which changes `invite` and keeps them from watching. During a match a
    bot takes their seat, and no bot can be removed."""

    type: Literal["table.kick"]
    seat: SeatNumber
    occupant: Id | None = None
    """A player's id, or `bot`. The request is `stale` if anyone else sits there."""


class RemoveSpectator(AtTable):
    """Host: sends a spectator away. The last 32 people removed cannot come back to watch."""

    type: Literal["table.remove_spectator"]
    player: Annotated[PlayerId, Field(pattern=r"^[0-9a-f]{1,32}$")]


class Configure(AtTable):
    """Host: changes only what it names. `rules`, `turn_ms` and `clock` need a waiting table."""

    type: Literal["table.configure"]
    rules: dict[str, Any] | None = None
    turn_ms: TurnMs | None = None
    clock: bool | None = None
    spectators: bool | None = None
    winner_stays: bool | None = None
    public: bool | None = None


class Pause(AtTable):
    """Host, during a match: stops the clock and all moves. Resuming gives a whole turn."""

    type: Literal["table.pause"]
    paused: bool = True


class Reopen(AtTable):
    """Host: takes a finished table back to waiting, to change its seats or rules."""

    type: Literal["table.reopen"]


class PassHost(AtTable):
    """Host: hands the role to the person at that seat."""

    type: Literal["table.pass_host"]
    seat: SeatNumber
    occupant: Id | None = None
    """A player's id. The request is `stale` if anyone else sits there."""


class AnswerRequest(AtTable):
    """Host: admits or turns down one of the snapshot's `latecomers`."""

    type: Literal["table.answer"]
    player: Annotated[PlayerId, Field(max_length=200)]
    accept: bool


class CreateParty(Message):
    """Answered by `party`, which has the code for a partner."""

    type: Literal["party.create"]


class JoinParty(Message):
    """Joins a party of one. Both members are sent `party`."""

    type: Literal["party.join"]
    code: Id
    instead_of: Id | None = None
    """The sender's party's code, or `queue`: what to give up if the new party takes them."""


class LeaveParty(Message):
    """Also ends the party's search."""

    type: Literal["party.leave"]


class Propose(Searching):
    """Asks the other member of the party to search together. Two equal proposals agree."""

    type: Literal["party.propose"]
    queue: Queue
    mode: Id


class AnswerProposal(Searching):
    """Accepting queues both members. Declining one's own proposal withdraws it."""

    type: Literal["party.answer"]
    accept: bool


class JoinQueue(Searching):
    """Searches for a match of a game that has queues; answered by `queued`, then a `snapshot`."""

    type: Literal["queue.join"]
    queue: Queue
    mode: Id
    alone: bool = False
    """Queues without the sender's party, which stays as it is."""
    with_bots: bool = False
    """Starts at once, with bots in the other seats. Not in Clasificatoria."""


class LeaveQueue(Message):
    """Answered by `unqueued`, or refused as `not_queued` if the match came first."""

    type: Literal["queue.leave"]
    or_table: bool = False
    """If the search has already led to a casual match in which the sender has made no move,
    leaves that match, which does not count for them."""


class AcceptTable(Message):
    """Accepts the table of a `table_found`. `queue.leave` declines it."""

    type: Literal["queue.accept"]
    offer: Id


class Practise(Message):
    """Plays with bots while the sender goes on searching; answered by a `snapshot`."""

    type: Literal["queue.practise"]
    bot: BotName = "club"


class PlayDaily(Moving):
    """Begins or resumes the sender's try at a day's deals; answered by a `snapshot`.

    `table.leave` keeps the position. Once today's are finished, the snapshot shows how they ended.
    """

    type: Literal["daily.play"]
    mode: Id
    day: Id | None = None
    """An earlier day, as YYYY-MM-DD, to play for practice. Null is today."""


class PlayHands(Moving):
    """`daily.play` for the hands that one seat was dealt in a finished match."""

    type: Literal["hands.play"]
    match: Id
    seat: SeatNumber = 0


class FollowClub(Message):
    """For a member: `club_changed` comes within 3 s, and then within 3 s of each change."""

    type: Literal["club.follow"]
    club: Id | None
    """It takes the place of the one that this socket followed. Null follows none."""


class FollowTournament(Message):
    """Answered by `tournament_changed`, which then comes after every change."""

    type: Literal["tournament.follow"]
    tournament: Id
    patches: bool = False
    """Has each `tournament_changed` say what changed, which spares fetching it again."""


class UnfollowTournament(Message):
    """Ends a `tournament.follow`."""

    type: Literal["tournament.unfollow"]
    tournament: Id


class SitInTournament(Moving):
    """Takes the sender's seat in the round in play; answered by the table's `snapshot`."""

    type: Literal["tournament.sit"]
    tournament: Id
    round: Annotated[int, Field(ge=1)] | None = None
    """By date, which of the sender's fixtures. Null is one that is open already, or the first."""


HostRequest: TypeAlias = (
    Start
    | Swap
    | ShuffleSeats
    | Reserve
    | AddBot
    | Kick
    | RemoveSpectator
    | Configure
    | Pause
    | Reopen
    | PassHost
    | AnswerRequest
)
PlayRequest: TypeAlias = MakeMove | Contribute | Ready
SeatRequest: TypeAlias = MakeMove | Sit | Rematch | Back | Ready | Contribute | HostRequest
"""What someone may ask of the table where they sit."""

LobbyRequest: TypeAlias = (
    CreateParty | JoinParty | LeaveParty | Propose | AnswerProposal | JoinQueue | LeaveQueue
)
Request: TypeAlias = (
    Hello
    | Ping
    | KeepAlive
    | PageVisibility
    | MarkSockets
    | Rename
    | CreateTable
    | CreateClubTable
    | SitWithGroup
    | JoinTable
    | JoinOpenTable
    | RequestSeat
    | WithdrawRequest
    | JoinWaitlist
    | LeaveWaitlist
    | PairUp
    | WatchTable
    | LeaveTable
    | Say
    | AskHint
    | AskOdds
    | FollowClub
    | FollowTournament
    | UnfollowTournament
    | SitInTournament
    | SeatRequest
    | LobbyRequest
    | AcceptTable
    | Practise
    | PlayDaily
    | PlayHands
)

REQUESTS: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="type")])
