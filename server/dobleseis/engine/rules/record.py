"""The record of a whole or unfinished match."""

from collections.abc import Sequence
from operator import not_
from typing import Annotated, Final

from pydantic import BaseModel, Field

from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.modes import AnyRules
from dobleseis.engine.rules.results import MatchResult
from dobleseis.engine.rules.shuffle import Proof
from dobleseis.engine.rules.tiles import Move, Tile

RECORD_FORMAT: Final = 1


class RecordedPlayer(BaseModel):
    player: str | None = None
    name: str = ""
    bot: str | None = None
    program: Annotated[bool, Field(exclude_if=not_)] = False
    """An outside program held the seat. Left out when false."""


class RecordedTenure(RecordedPlayer):
    """Who held a seat from this move of this hand on. Both count from 1."""

    seat: int
    hand: int
    move: int
    reason: str | None = None
    """Why the person before them lost the seat: `left`, `kicked` or `replaced`."""


class RecordedHand(BaseModel):
    deal: tuple[tuple[Tile, ...], ...]
    stock: tuple[Tile, ...] = ()
    moves: tuple[Move, ...] = ()
    proof: Proof | None = None


class Record(BaseModel):
    format: int = RECORD_FORMAT
    rules: AnyRules
    hands: tuple[RecordedHand, ...]
    match: str | None = None
    queue: str | None = None
    players: tuple[RecordedPlayer, ...] | None = None
    seating: Annotated[tuple[RecordedTenure, ...], Field(exclude_if=not_)] = ()
    """Everyone who held a seat, in order. Left out when no seat changed hands."""
    started_at: int | None = None
    ended_at: int | None = None
    timed_out: Annotated[bool, Field(exclude_if=not_)] = False
    """A time limit ended the match after its last hand. Left out when false."""
    result: MatchResult | None = None
    """As the table scored it, so that a stored match reads the same under any later referee."""


def recorded_hands(match: Match, proofs: Sequence[Proof] = ()) -> tuple[RecordedHand, ...]:
    played = [(hand.deal, hand.moves) for hand in match.ended]
    if match.hand is not None and match.turn is not None:
        played.append((match.hand.deal, tuple(move for _, move in match.hand.moves)))
    return tuple(
        RecordedHand(
            deal=deal.tiles,
            stock=deal.stock,
            moves=moves,
            proof=proofs[number] if number < len(proofs) else None,
        )
        for number, (deal, moves) in enumerate(played)
    )
