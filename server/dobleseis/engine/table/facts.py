"""What a table's log holds, and what each fact does. These shapes are a stored format."""

from collections.abc import Callable
from typing import TypeAlias, TypeVar, assert_never

from msgspec import ValidationError, json
from msgspec.structs import replace

from dobleseis.engine.protocol.terms import Parting
from dobleseis.engine.rules.duplicate import new_match
from dobleseis.engine.rules.hand import Deal
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.modes import every_option, parse_rules
from dobleseis.engine.rules.shuffle import commitment_to
from dobleseis.engine.rules.tiles import Move, Tile
from dobleseis.engine.rules.value import Value, put
from dobleseis.engine.table.earlier_formats import Json, upgrade_checkpoint, upgrade_entry
from dobleseis.engine.table.state import Attendance, Play, Setup, Shuffle, Table

Stored = TypeVar("Stored")


class _Fact(Value, frozen=True, tag_field="fact"):
    pass


class Began(_Fact, frozen=True, tag="began"):
    """Needs nothing before it, so the log starts again from here."""

    setup: Setup
    ply: int
    departure: Parting = "left"


class Changed(_Fact, frozen=True, tag="changed"):
    setup: Setup
    departure: Parting = "left"
    """Why anyone who sat before this no longer does."""


class Seeded(_Fact, frozen=True, tag="seeded"):
    seed: str


class Contributed(_Fact, frozen=True, tag="stirred", omit_defaults=True):
    seat: int
    entropy: str
    wait: bool = False


class Readied(_Fact, frozen=True, tag="readied"):
    seat: int


class TilesDealt(_Fact, frozen=True, tag="dealt"):
    tiles: tuple[tuple[Tile, ...], ...]
    stock: tuple[Tile, ...]


class MoveMade(_Fact, frozen=True, tag="move", omit_defaults=True):
    move: Move
    auto: bool = False
    slam: bool = False


class Returned(_Fact, frozen=True, tag="returned"):
    seat: int


class DroppedIn(_Fact, frozen=True, tag="dropped_in"):
    """The seat's turns are counted afresh, for the person who has taken it from a bot."""

    seat: int


class Archived(_Fact, frozen=True, tag="archived"):
    """This many of the oldest hands are put away until the match's record needs them."""

    hands: int


class Suspended(_Fact, frozen=True, tag="suspended"):
    """The next deal begins, or ceases, to wait for somebody to connect."""

    suspended: bool


class Stalled(_Fact, frozen=True, tag="stalled"):
    """A listed table with no clock running has waited long for its only person."""


class Upgraded(_Fact, frozen=True, tag="upgraded_to_3"):
    """Changes nothing: see play/lua/table_fence.lua."""


class TimeCalled(_Fact, frozen=True, tag="time_called"):
    """The time limit ends the match between two hands."""


Fact: TypeAlias = (
    Began
    | Changed
    | Seeded
    | Contributed
    | Readied
    | TilesDealt
    | MoveMade
    | Returned
    | DroppedIn
    | Upgraded
    | Archived
    | Suspended
    | Stalled
    | TimeCalled
)


class LogEntry(Value, frozen=True):
    """One change of a table, and so one `update`."""

    seq: int
    since: int
    deadline: int | None
    facts: list[Fact]


def _read_rules(_: type, options: object) -> Rules:
    return parse_rules(options)


def _reader(shape: type[Stored], upgrade: Callable[[Json], None]) -> Callable[[bytes], Stored]:
    # Rules are the one type here that msgspec does not know.
    decode = json.Decoder(shape, dec_hook=_read_rules).decode

    def read(stored: bytes) -> Stored:
        try:
            return decode(stored)
        except ValidationError:
            upgrade(document := json.decode(stored))
            return decode(json.encode(document))

    return read


write_entry = write_checkpoint = json.Encoder(enc_hook=every_option).encode
read_entry = _reader(LogEntry, upgrade_entry)
read_checkpoint = _reader(Table, upgrade_checkpoint)


def beginning(fact: Began) -> Play:
    setup = fact.setup
    match = new_match(setup.rules, setup.policy.fixed_hands)
    return Play(setup, match, fact.ply, (Attendance(),) * len(setup.seats))


def apply(play: Play, fact: Fact) -> Play:
    match fact:
        case MoveMade():
            return _moved(play, fact)
        case Began():
            return beginning(fact)
        case Changed():
            return replace(play, setup=fact.setup, revisions=play.revisions + 1)
        case Seeded():
            silent = ("",) * len(play.setup.seats)
            shuffle = Shuffle(fact.seed, commitment_to(fact.seed), silent, frozenset())
            return replace(play, shuffle=shuffle)
        case Contributed():
            shuffle = _shuffle(play)
            contributions = put(shuffle.contributions, fact.seat, fact.entropy)
            waiting = shuffle.waiting | {fact.seat} if fact.wait else shuffle.waiting
            shuffle = replace(shuffle, contributions=contributions, waiting=waiting)
            return replace(play, shuffle=shuffle)
        case Readied():
            shuffle = _shuffle(play)
            return replace(play, shuffle=replace(shuffle, ready=shuffle.ready | {fact.seat}))
        case TilesDealt():
            match = play.match.deal(Deal(fact.tiles, fact.stock))
            return replace(
                play,
                match=match,
                shuffle=None,
                proofs=(*play.proofs, play.next_proof()),
                auto_moves=(),
                past_auto_moves=play.all_auto_moves(),
                stalled=False,
            )
        case Returned():
            back = replace(play.attendance[fact.seat], timeouts=0)
            return replace(play, attendance=put(play.attendance, fact.seat, back))
        case DroppedIn():
            return replace(play, attendance=put(play.attendance, fact.seat, Attendance()))
        case Archived(hands=hands):
            match = replace(play.match, ended=play.match.ended[hands:])
            proofs = play.proofs[hands:]
            return replace(play, match=match, proofs=proofs, archived=play.archived + hands)
        case Suspended():
            return replace(play, shuffle=replace(_shuffle(play), suspended=fact.suspended))
        case Stalled():
            return replace(play, stalled=True)
        case Upgraded():
            return play
        case TimeCalled():
            return replace(play, match=play.match.call_time(), shuffle=None)
        case _:
            assert_never(fact)


def _moved(play: Play, fact: MoveMade) -> Play:
    seat = play.match.turn
    assert seat is not None
    was = play.attendance[seat]
    mine = Attendance(was.timeouts + 1 if fact.auto else 0, was.turns + 1, was.missed + fact.auto)
    match, attendance = play.match.play(fact.move), put(play.attendance, seat, mine)
    auto_moves = play.auto_moves
    if fact.auto and play.match.hand:
        auto_moves += (len(play.match.hand.moves),)
    return Play(
        play.setup,
        match,
        play.ply + 1,
        attendance,
        None,
        play.proofs,
        play.revisions,
        auto_moves,
        play.archived,
        play.past_auto_moves,
    )


def _shuffle(play: Play) -> Shuffle:
    assert play.shuffle is not None, "only the pause before a deal has a shuffle"
    return play.shuffle
