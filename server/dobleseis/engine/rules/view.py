"""What one seat may know of a match. Bots are handed this and nothing else."""

from typing import NamedTuple

from dobleseis.engine.rules.hand import Played
from dobleseis.engine.rules.match import EndedHand, Match
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.results import HandResult
from dobleseis.engine.rules.tiles import Ends, Move, Tile

HANDS_REMEMBERED = 16
"""A view of a long match may have only this many of the last hands in `ended`."""


class SeatView(NamedTuple):
    rules: Rules
    seat: int
    tiles: tuple[Tile, ...]
    legal: tuple[Move, ...]
    """Empty unless it is this seat's turn."""
    ends: Ends | None
    moves: tuple[Played, ...]
    counts: tuple[int, ...]
    stock_count: int
    score: tuple[int, ...]
    results: tuple[HandResult, ...]
    ended: tuple[EndedHand, ...] = ()
    """Every tile of a hand is shown once it ends."""


def seat_view(match: Match, seat: int) -> SeatView:
    hand = match.hand
    assert hand is not None, "there is nothing to see before the first deal"
    return SeatView(
        match.rules,
        seat,
        hand.tiles[seat],
        match.legal if match.turn == seat else (),
        hand.ends,
        hand.moves,
        tuple(map(len, hand.tiles)),
        len(hand.stock),
        match.score,
        match.results,
        match.ended,
    )
