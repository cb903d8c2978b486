"""What a hand's moves have told the whole table, in any mode."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dobleseis.engine.rules.hand import Played
from dobleseis.engine.rules.tiles import DRAW, HALVES, PASS, TILE_OF, Ends, Move, ends_after


class Effect(NamedTuple):
    """What laying a tile does to the line."""

    covered: int
    opened: int
    other: int
    """The far end."""


def effect_of(ends: Ends | None, move: Move) -> Effect:
    high, low = HALVES[TILE_OF[move]]
    if ends is None:
        return Effect(low, high, low)
    covered, other = ends if move[-1] == "L" else ends[::-1]
    return Effect(covered, high + low - covered, other)


def with_ends(moves: Sequence[Played]) -> Iterator[tuple[int, Move, Ends | None]]:
    """Each seat and move, with the ends that it was made on."""
    ends = None
    for seat, move in moves:
        yield seat, move, ends
        if move in TILE_OF:
            ends = ends_after(ends, move)


def lacked_numbers(moves: Sequence[Played], seats: int) -> list[set[int]]:
    """For each seat, the numbers that it has shown it does not hold."""
    lacked: list[set[int]] = [set() for _ in range(seats)]
    previous = None
    for seat, move, ends in with_ends(moves):
        if move in (PASS, DRAW) and ends:
            if previous == (seat, DRAW):
                # The tile drawn did not fit, so it stays, and it may bear any other number.
                lacked[seat].clear()
            lacked[seat].update(ends)
        previous = seat, move
    return lacked


def real_choices(ends: Ends | None, legal: Sequence[Move]) -> list[Move]:
    """`legal`, without the right-hand twins that equal ends make."""
    twins = ends is not None and ends[0] == ends[1]
    return [move for move in legal if not (twins and move[-1] == "R")]
