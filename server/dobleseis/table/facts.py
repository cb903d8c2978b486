"""What a table's log holds, and what each fact does. These shapes are a stored format."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias, assert_never

from msgspec.structs import replace
from pydantic import Field, TypeAdapter

from dobleseis.protocol.terms import Departure
from dobleseis.rules.hand import Deal
from dobleseis.rules.match import Match
from dobleseis.rules.shuffle import Proof, commitment_to
from dobleseis.rules.tiles import Move, Tile
from dobleseis.rules.value import put
from dobleseis.table.state import Attendance, Play, Setup, Shuffle


@dataclass(slots=True)
class Began:
    """Needs nothing before it, so the log starts again from here."""

    setup: Setup
    ply: int
    departure: Departure = "left"
    fact: Literal["began"] = "began"


@dataclass(slots=True)
class Changed:
    setup: Setup
    departure: Departure = "left"
    """Why anyone who sat before this no longer does."""
    fact: Literal["changed"] = "changed"


@dataclass(slots=True)
class Seeded:
    seed: str
    fact: Literal["seeded"] = "seeded"


@dataclass(slots=True)
class Stirred:
    seat: int
    entropy: str
    fact: Literal["stirred"] = "stirred"


@dataclass(slots=True)
class Readied:
    seat: int
    fact: Literal["readied"] = "readied"


@dataclass(slots=True)
class TilesDealt:
    tiles: tuple[tuple[Tile, ...], ...]
    stock: tuple[Tile, ...]
    fact: Literal["dealt"] = "dealt"


@dataclass(slots=True)
class MoveMade:
    move: Move
    auto: bool = False
    fact: Literal["move"] = "move"


@dataclass(slots=True)
class Returned:
    seat: int
    fact: Literal["returned"] = "returned"


Fact: TypeAlias = Began | Changed | Seeded | Stirred | Readied | TilesDealt | MoveMade | Returned


@dataclass(slots=True)
class Entry:
    """One change of a table, and so one `update`."""

    seq: int
    since: int
    deadline: int | None
    facts: list[Annotated[Fact, Field(discriminator="fact")]]


ENTRY = TypeAdapter(Entry)


def written(entry: Entry) -> bytes:
    """JSON that `ENTRY` reads. Most entries are one person's legal move, which needs no escapes."""
    fact = entry.facts[0] if len(entry.facts) == 1 else None
    if not isinstance(fact, MoveMade) or fact.auto:
        return ENTRY.serializer.to_json(entry)
    return (
        f'{{"seq":{entry.seq},"since":{entry.since},"deadline":{entry.deadline or "null"},'
        f'"facts":[{{"move":"{fact.move}","fact":"move"}}]}}'
    ).encode()


def beginning(fact: Began) -> Play:
    setup = fact.setup
    return Play(setup, Match.new(setup.rules), fact.ply, (Attendance(),) * len(setup.seats))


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
        case Stirred():
            shuffle = _shuffle(play)
            contributions = put(shuffle.contributions, fact.seat, fact.entropy)
            return replace(play, shuffle=replace(shuffle, contributions=contributions))
        case Readied():
            shuffle = _shuffle(play)
            return replace(play, shuffle=replace(shuffle, ready=shuffle.ready | {fact.seat}))
        case TilesDealt():
            shuffle = _shuffle(play)
            proof = Proof(shuffle.commitment, shuffle.seed, shuffle.contributions)
            match = play.match.deal(Deal(fact.tiles, fact.stock))
            return replace(play, match=match, shuffle=None, proofs=(*play.proofs, proof))
        case Returned():
            back = replace(play.attendance[fact.seat], timeouts=0)
            return replace(play, attendance=put(play.attendance, fact.seat, back))
        case _:
            assert_never(fact)


def _moved(play: Play, fact: MoveMade) -> Play:
    seat = play.match.turn
    assert seat is not None
    was = play.attendance[seat]
    mine = Attendance(was.timeouts + 1 if fact.auto else 0, was.turns + 1, was.missed + fact.auto)
    match, attendance = play.match.play(fact.move), put(play.attendance, seat, mine)
    return Play(play.setup, match, play.ply + 1, attendance, None, play.proofs, play.revisions)


def _shuffle(play: Play) -> Shuffle:
    assert play.shuffle is not None, "only the pause before a deal has a shuffle"
    return play.shuffle
