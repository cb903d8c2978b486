"""A table as a node holds it: what its log adds up to. These shapes are a stored format."""

from dataclasses import dataclass, replace

from dobleseis.engine.bots.names import BotName
from dobleseis.engine.protocol.seating import Fixture, PairTally, RatingChange, Tally
from dobleseis.engine.protocol.terms import Parting, Status
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.modes import AnyRules
from dobleseis.engine.rules.shuffle import Proof
from dobleseis.engine.rules.value import Value
from dobleseis.engine.table.kinds import Kind, Tournament
from dobleseis.engine.table.policy import Policy, policy_of
from dobleseis.engine.table.results.entrants import Entrant
from dobleseis.identity import MatchId, Person, PlayerId, TableId

TIMEOUTS_UNTIL_AWAY = 2


@dataclass(frozen=True, slots=True)
class Seat:
    """A person or a bot."""

    person: Person | None = None
    bot: BotName | None = None
    held: bool = False
    """Whether the seat keeps its person from any other table or queue."""
    rematch: bool = False
    wins: int = 0
    lisas: int = 0
    drop_in: bool = False
    """Whether its person lets people who search take this table's bots' seats."""
    partner: PlayerId | None = None
    """Whom its person named on the waitlist, kept for when they go back to it."""


@dataclass(frozen=True, slots=True)
class Waiter:
    """Someone on a private table's waitlist. It does not hold them: they may go elsewhere."""

    person: Person
    partner: PlayerId | None = None
    away: bool = False
    host: bool = False
    """Was the host on losing their seat, and is again on sitting down."""

    def sits_with(self, other: "Waiter") -> bool:
        return self.partner == other.person.player and other.partner == self.person.player


@dataclass(frozen=True, slots=True)
class SeatRequest:
    """A latecomer's request for a seat, which the host answers."""

    player: PlayerId
    name: str
    account: bool
    seat: int
    until: int | None = None
    instead_of: str | None = None
    """The place that they give up if the host accepts."""
    program: bool = False

    @property
    def person(self) -> Person:
        return Person(self.player, self.name, self.account, self.program)


@dataclass(frozen=True, slots=True)
class Tenure:
    """A person or a bot holds a seat from this move of this hand on. Both count from 1."""

    seat: int
    hand: int
    move: int
    person: Person | None
    bot: BotName | None
    reason: Parting | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Setup:
    """Everything but the tiles. It changes seldom, and is logged whole when it does."""

    kind: Kind
    rules: AnyRules
    turn_ms: int | None
    seats: tuple[Seat | None, ...]
    invite: str | None = None
    invite_changes: int = 0
    host: int | None = None
    status: Status = "waiting"
    match: MatchId | None = None
    started_at: int | None = None
    entrants: tuple[Entrant, ...] = ()
    ratings: tuple[RatingChange, ...] = ()
    reserved: int | None = None
    paused: bool = False
    spectators: bool = True
    latecomers: tuple[SeatRequest, ...] = ()
    closed: bool = False
    former: tuple[Entrant, ...] = ()
    """People in this match whose seat went to another person."""
    withdrawn: tuple[PlayerId, ...] = ()
    """People whom a cancelled search brought to this match, and who left it without a move."""
    tenures: tuple[Tenure, ...] = ()
    """Empty until a seat changes hands in this match."""
    tallies: tuple[Tally, ...] = ()
    barred: tuple[PlayerId, ...] = ()
    """Players whom the host removed. They may not watch."""
    absent_host: PlayerId | None = None
    """The host who was marked away, and gets the role back on returning."""
    winner_stays: bool = False
    waitlist: tuple[Waiter, ...] = ()
    losers: tuple[PlayerId, ...] = ()
    """At a reopened table, those who lost its last match and get up as the next one starts."""
    pairs: tuple[PairTally, ...] = ()
    """Those that played last come first."""
    public: bool = False
    """Whether the host lists the table in the lobby."""
    fill_bot: BotName = "simple"
    """The bot that takes a seat which nobody has, or which somebody leaves."""

    @property
    def policy(self) -> Policy:
        return policy_of(self.kind)

    @property
    def fixture(self) -> Fixture | None:
        return self.kind.fixture if isinstance(self.kind, Tournament) else None

    @property
    def takes_drop_ins(self) -> bool:
        return self.policy.drop_ins and all(s.drop_in for s in self.seats if s and s.person)

    @property
    def next_match_awaited(self) -> bool:
        """Whether the match is over, and someone has asked for another or is in line for it."""
        asked = any(seat and seat.rematch for seat in self.seats)
        return asked or (self.status == "finished" and any(not w.away for w in self.waitlist))

    def keeps_nobody_waiting(self) -> bool:
        """Whether one person plays with bots, and no line, rating or round needs the result."""
        people = 0
        for seat in self.seats:
            if seat and seat.person and (people := people + 1) > 1:
                return False
        return not (self.waitlist or self.policy.ranked or self.policy.arranged)

    def people(self) -> dict[PlayerId, int]:
        """The seat of each person."""
        return {s.person.player: n for n, s in enumerate(self.seats) if s and s.person}

    def seat_of(self, player: PlayerId) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat and seat.person and seat.person.player == player:
                return number
        return None

    def waiter(self, player: PlayerId) -> Waiter | None:
        return next((waiter for waiter in self.waitlist if waiter.person.player == player), None)

    def waiting(self) -> dict[PlayerId, int]:
        """The place of each person on the waitlist, from 0."""
        return {waiter.person.player: place for place, waiter in enumerate(self.waitlist)}

    def without_waiter(self, player: PlayerId) -> "Setup":
        return replace(self, waitlist=tuple(w for w in self.waitlist if w.person.player != player))

    def without_match(self) -> "Setup":
        return replace(
            self,
            match=None,
            started_at=None,
            entrants=(),
            ratings=(),
            former=(),
            withdrawn=(),
            tenures=(),
            losers=(),
        )

    def held(self) -> set[PlayerId]:
        return {seat.person.player for seat in self.seats if seat and seat.person and seat.held}


class Shuffle(Value, frozen=True):
    """The pause before a deal. The seed stays secret until that hand has ended."""

    seed: str
    commitment: str
    contributions: tuple[str, ...]
    ready: frozenset[int]
    waiting: frozenset[int] = frozenset()
    """The seats that asked for this deal to wait until they are ready."""
    suspended: bool = False
    """Whether the deal waits for one of the table's people to connect."""


class Attendance(Value, frozen=True):
    timeouts: int = 0
    """In a row."""
    turns: int = 0
    missed: int = 0

    @property
    def own_moves(self) -> int:
        return self.turns - self.missed

    @property
    def away(self) -> bool:
        return self.timeouts >= TIMEOUTS_UNTIL_AWAY


class Play(Value, frozen=True):
    """What facts change."""

    setup: Setup
    match: Match
    ply: int
    attendance: tuple[Attendance, ...]
    shuffle: Shuffle | None = None
    proofs: tuple[Proof, ...] = ()
    revisions: int = 0
    """Changes of setup in this match."""
    auto_moves: tuple[int, ...] = ()
    """The places, among the hand's moves, of those that were made for a person."""
    archived: int = 0
    """How many of the first hands have left `match.ended` and `proofs` for the archive."""
    past_auto_moves: tuple[tuple[int, int], ...] = ()
    """`auto_moves` of the earlier hands, as in `all_auto_moves`."""
    stalled: bool = False
    """Its only person has stopped playing, so nobody is sent to it. A move or a deal ends that."""

    @property
    def is_quiet(self) -> bool:
        """Whether nothing that could be a signal may pass between the players now."""
        return self.setup.policy.quiet_hands and self.match.turn is not None

    def next_proof(self) -> Proof:
        """What the coming deal is made from."""
        shuffle = self.shuffle
        assert shuffle is not None, "only the pause before a deal has a shuffle"
        fixed = self.setup.policy.fixed_hands
        contributions = (fixed[len(self.match.results)] if fixed else shuffle).contributions
        return Proof(shuffle.commitment, shuffle.seed, contributions)

    def all_auto_moves(self) -> tuple[tuple[int, int], ...]:
        """Each move of the match that was made for a person: its hand and number, from 1."""
        if not self.auto_moves:
            return self.past_auto_moves
        hand = len(self.match.results) + (self.match.turn is not None)
        return (*self.past_auto_moves, *((hand, place + 1) for place in self.auto_moves))

    def bot_at(self, seat: int) -> BotName | None:
        """The policy that plays `seat` without waiting for a clock, if one does."""
        sitter = self.setup.seats[seat]
        if sitter and sitter.bot:
            return sitter.bot
        return "simple" if self.attendance[seat].away else None

    def present(self) -> list[int]:
        """The seats of people who are not away."""
        return [seat for seat in self.setup.people().values() if not self.attendance[seat].away]


class Table(Value, frozen=True):
    id: TableId
    head: str
    """The id of the log's last entry."""
    seq: int
    play: Play
    deadline: int | None
    since: int
    """When the deadline was set or, with none, when the table last changed."""
