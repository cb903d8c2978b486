"""What an `update` says has happened."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from dobleseis.engine.protocol.seating import RatingChange, TableInfo
from dobleseis.engine.protocol.terms import Parting
from dobleseis.engine.rules.results import Batida, Bonus, BonusKind, Count, Ending
from dobleseis.engine.rules.shuffle import Proof
from dobleseis.engine.rules.tiles import Move, Tile
from dobleseis.identity import MatchId, PlayerId


def absent(value: object) -> bool:
    return not value


@dataclass(slots=True, kw_only=True)
class TableChanged(TableInfo):
    """These fields replace the snapshot's. A new `match` starts from no hands and no score."""

    type: Literal["table_changed"] = "table_changed"


@dataclass(slots=True, kw_only=True)
class Departed:
    """A person no longer sits at the table."""

    type: Literal["departed"] = "departed"
    seat: int
    player: PlayerId
    name: str
    reason: Parting


@dataclass(slots=True, kw_only=True)
class Shuffling:
    """The pause before a deal has begun; the server has fixed its seed and this is its hash."""

    type: Literal["shuffling"] = "shuffling"
    commitment: str


@dataclass(slots=True, kw_only=True)
class Contributed:
    """A seat has added its randomness to the next deal."""

    type: Literal["contributed"] = "contributed"
    seat: int


@dataclass(slots=True, kw_only=True)
class SeatReady:
    """A seat is ready for the next deal."""

    type: Literal["ready"] = "ready"
    seat: int


@dataclass(slots=True, kw_only=True)
class Dealt:
    """A hand begins. `tiles` are the receiver's own."""

    type: Literal["dealt"] = "dealt"
    tiles: tuple[Tile, ...]
    counts: tuple[int, ...]
    stock_count: int


@dataclass(slots=True, kw_only=True)
class Moved:
    """A seat has played, drawn, passed or called a redeal."""

    type: Literal["moved"] = "moved"
    seat: int
    move: Move
    tile: Annotated[Tile | None, Field(exclude_if=absent)] = None
    """The tile drawn; present only for the one who drew it."""
    auto: Annotated[bool, Field(exclude_if=absent)] = False
    """Present when the move was made for a person, by the clock or while they were away."""
    slam: Annotated[bool, Field(exclude_if=absent)] = False
    """Present when the tile was slammed down."""


@dataclass(slots=True, kw_only=True)
class BonusPaid:
    """A bonus is added to the score of that seat's side."""

    type: Literal["bonus"] = "bonus"
    kind: BonusKind
    seat: int
    points: int


@dataclass(slots=True, kw_only=True)
class HandEnded:
    """The hand's result, every seat's tiles, the count behind the points, and the deal's proof."""

    type: Literal["hand_ended"] = "hand_ended"
    ending: Ending
    winner: int | None
    batida: Batida | None
    points: int
    bonuses: tuple[Bonus, ...]
    score: tuple[int, ...]
    tiles: tuple[tuple[Tile, ...], ...]
    stock: tuple[Tile, ...]
    count: Count
    proof: Proof


@dataclass(slots=True, kw_only=True)
class MatchEnded:
    """`winner` is a side. The match's record can be fetched from now on."""

    type: Literal["match_ended"] = "match_ended"
    match: MatchId
    winner: int | None
    score: tuple[int, ...]
    lisa: bool
    ratings: tuple[RatingChange, ...]


Event: TypeAlias = Annotated[
    TableChanged
    | Departed
    | Shuffling
    | Contributed
    | SeatReady
    | Dealt
    | Moved
    | BonusPaid
    | HandEnded
    | MatchEnded,
    Field(discriminator="type"),
]
