"""What `club` notices about a move, as rows of its network.

Seats are counted from the mover: next, partner, previous.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import Final, NamedTuple

from dobleseis.engine.bots.tile_sets import TileSet

COVERED, OPENED, LACKED = 1, 2, 3
"""The most telling thing that a seat has done with a number: two bits a seat, a byte a number."""

_SUIT_ROWS = 72
_MARK_ROWS = 64
_SIZES = (*[_SUIT_ROWS] * 3, *[_MARK_ROWS] * 3, 26, 48, 64, 30, 30, 30, 56, 12, 49, 49, 33, 33)
_FIRST: Final = (0, *accumulate(_SIZES))
ROWS: Final = _FIRST[-1]


class Sight(NamedTuple):
    """All that the policy is told: the mover's own tiles and what everybody saw."""

    seat: int
    held: TileSet
    unseen: TileSet
    marks: int
    counts: tuple[int, int, int]
    possible: tuple[TileSet, TileSet, TileSet]
    """The unseen tiles that each other seat has not passed on."""
    held_pips: int
    unseen_pips: int


def marked(marks: int, seat: int, number: int, mark: int) -> int:
    place = 8 * number + 2 * seat
    return marks + (max(0, mark - (marks >> place & 3)) << place)


def features(
    sight: Sight, suits: Sequence[TileSet], tile: TileSet, covered: int, opened: int, other: int
) -> tuple[int, ...]:
    """`tile` hides the number `covered` and shows `opened`; the far end stays `other`."""
    kept, unseen = sight.held & ~tile, sight.unseen
    left = kept.bit_count()
    fitting = suits[opened] | suits[other]
    answers = min((kept & fitting).bit_count(), 3)
    both_ends = _double(other) if opened == other else suits[opened] & suits[other]
    shape = 3 * (2 * (opened == other) + (covered == other)) + _place(both_ends, kept, unseen)
    numbers, doubles, stranded = _make_up(kept, suits)
    next_count, partner_count, previous_count = sight.counts

    # Larger sets are measured as if their top number were a six.
    top = len(suits) - 1
    own_pips = (sight.held_pips - covered - opened) * 6 // top
    tile_tenths = sight.unseen_pips * 60 // (top * max(1, unseen.bit_count()))
    duel = 10 * own_pips - tile_tenths * next_count
    sides = duel + tile_tenths * (partner_count - previous_count)
    nearly_shut = min((unseen & fitting).bit_count(), 2)

    signalled = 4 * _own_mark(sight, opened) + _own_mark(sight, other)
    return (
        _FIRST[0] + _suit(suits[opened], opened, kept, unseen),
        _FIRST[1] + _suit(suits[other], other, kept, unseen),
        _FIRST[2] + _suit(suits[covered], covered, kept, unseen),
        _FIRST[3] + _others_marks(sight, opened),
        _FIRST[4] + _others_marks(sight, other),
        _FIRST[5] + _others_marks(sight, covered),
        _FIRST[6] + 2 * ((covered + opened) * 6 // top) + (covered == opened),
        _FIRST[7] + 4 * shape + answers,
        _FIRST[8] + 4 * signalled + _own_mark(sight, covered),
        _FIRST[9] + _reach(sight.possible[0], fitting, next_count),
        _FIRST[10] + _reach(sight.possible[1], fitting, partner_count),
        _FIRST[11] + _reach(sight.possible[2], fitting, previous_count),
        _FIRST[12] + 8 * min(left, 6) + min(numbers, 7),
        _FIRST[13] + 3 * min(doubles, 3) + min(stranded, 2),
        _FIRST[14] + 7 * min(left, 6) + min(partner_count, 7) - 1,
        _FIRST[15] + 7 * min(next_count, 7) + min(previous_count, 7) - 8,
        _FIRST[16] + 11 * nearly_shut + min(max(duel + 220, 0) // 40, 10),
        _FIRST[17] + 11 * nearly_shut + min(max(sides + 275, 0) // 50, 10),
    )


def _double(number: int) -> TileSet:
    return 1 << (number * (number + 3) >> 1)


def _place(tile: TileSet, kept: TileSet, unseen: TileSet) -> int:
    return (tile & kept != 0) + 2 * (tile & unseen != 0)


def _suit(suit: TileSet, number: int, kept: TileSet, unseen: TileSet) -> int:
    spread = 6 * min((suit & kept).bit_count(), 3) + min((suit & unseen).bit_count(), 5)
    return 3 * spread + _place(_double(number), kept, unseen)


def _own_mark(sight: Sight, number: int) -> int:
    return sight.marks >> 8 * number + 2 * sight.seat & 3


def _others_marks(sight: Sight, number: int) -> int:
    seats = sight.marks >> 8 * number & 255
    return (seats | seats << 8) >> 2 * sight.seat + 2 & 63


def _reach(possible: TileSet, fitting: TileSet, count: int) -> int:
    """How many fitting tiles a seat can be expected to hold, and how near it is to going out."""
    fits = (possible & fitting).bit_count()
    expected = min(1 + 3 * fits * count // max(1, possible.bit_count()), 9) if fits else 0
    return 3 * expected + min(count, 3) - 1


def _make_up(kept: TileSet, suits: Sequence[TileSet]) -> tuple[int, int, int]:
    """How many numbers a hand has, how many doubles, and how many of those are alone in a suit."""
    numbers = doubles = stranded = 0
    for number in range(len(suits)):
        held, double = kept & suits[number], _double(number)
        numbers += held != 0
        doubles += held & double != 0
        stranded += held == double
    return numbers, doubles, stranded
