"""What `maestro`'s network is told of a position and a move, as rows of its table.

Seats are counted from the mover: itself, next, partner, previous.
"""

from itertools import accumulate
from typing import Final, NamedTuple

import numpy as np

from dobleseis.engine.bots.kernel.compiling import part
from dobleseis.engine.bots.kernel.position import NO_END, PASSES, SUITS, Position, effect, pips
from dobleseis.engine.bots.kernel.scoring import Scoring
from dobleseis.engine.bots.tile_sets import TileSet

DOUBLES: Final = np.array([1 << number * (number + 3) // 2 for number in range(len(SUITS))])
_EVERY_DOUBLE: Final = int(DOUBLES.sum())
_RECIPROCALS: Final = (1 << 16) // np.maximum(np.arange(64), 1) + 1

SHOWN, COVERED, SPARED = 0, 2, 4
"""A seat's habit with a number is three counts of two bits: how often it has put the number on an
end, covered it, and left it while covering the other end."""
_HABITS = 45
_VOID: Final = _HABITS - 1

_SIZES = (
    *(64, 64, 20, 32, 48),
    360,
    *[105] * 3,
    *[_HABITS] * 12,
    *(96, 100, 40, 30, 30, 30, 88, 48, 33, 33, 48, 16, 16, 32, 32),
    *(3, 4, 6, 4),
)
_FIRST: Final = (0, *accumulate(_SIZES))
ROWS: Final = _FIRST[-1]
FEATURES: Final = len(_SIZES) - 1
"""Of a move, beside one for each number of the set."""


class Clues(NamedTuple):
    """What the whole table has learnt from the moves. Each tuple starts with the seat to move."""

    habits: tuple[int, int, int, int]
    """Six bits a number."""
    barred: tuple[TileSet, TileSet, TileSet, TileSet]
    showers: int
    """The last seat to put each number on an end, in two bits a number."""


NO_CLUES: Final = Clues((0, 0, 0, 0), (0, 0, 0, 0), 0)


@part
def noted(clues: Clues, at: Position, action: int) -> Clues:
    habits, second, third, fourth = clues.habits
    barred, from_second, from_third, from_fourth = clues.barred
    showers = clues.showers
    if action == PASSES:
        barred |= SUITS[at.left] | SUITS[at.right]
    else:
        _, covered, opened, other = effect(at, action)
        opening, free = at.left == NO_END, 0 if at.left == at.right else 1
        habits = _counted(habits, 6 * opened + SHOWN, 1 + opening, 3)
        habits = _counted(habits, 6 * other + SHOWN, 2 * opening, 3)
        habits = _counted(habits, 6 * covered + COVERED, free * (covered != opened), 2)
        habits = _counted(habits, 6 * other + SPARED, free, 2)
        showers = at.seat * 0x55555 if opening else showers
        showers = showers & ~(3 << 2 * opened) | at.seat << 2 * opened
    every_barred = from_second, from_third, from_fourth, barred
    return Clues((second, third, fourth, habits), every_barred, showers)


@part
def _counted(habits: int, place: int, more: int, most: int) -> int:
    return habits + (min(more, most - (habits >> place & 3)) << place)


class Sight(NamedTuple):
    """All that the network may know: the mover's own tiles, and what everybody saw."""

    seat: int
    held: TileSet
    unseen: TileSet
    counts: tuple[int, int, int]
    possible: tuple[TileSet, TileSet, TileSet]
    """The unseen tiles that each other seat has not passed on."""
    clues: Clues
    once: TileSet
    twice: TileSet
    """The tiles with a number, and with two different numbers, that the mover holds."""
    numbers: int
    stranded: int
    """How many numbers the mover holds, and how many of those only on their double."""
    own_pips: int
    tile_tenths: int
    """The mean pips of an unseen tile, in tenths."""


@part
def sight_of(at: Position, clues: Clues, top: int) -> Sight:
    """Of the other hands it reads only their sizes. `top` is the set's highest number."""
    held, second, third, fourth = at.hands
    unseen = at.unlaid ^ held
    counts = second.bit_count(), third.bit_count(), fourth.bit_count()
    possible = unseen & ~clues.barred[1], unseen & ~clues.barred[2], unseen & ~clues.barred[3]
    once = twice = numbers = stranded = 0
    for number in range(top + 1):
        own = held & SUITS[number]
        suit = SUITS[number] * (own != 0)
        once, twice = once | suit, twice | once & suit
        numbers, stranded = numbers + (own != 0), stranded + (own == DOUBLES[number])
    tenths = 10 * pips(unseen) * _RECIPROCALS[unseen.bit_count()] >> 16
    return Sight(
        at.seat, held, unseen, counts, possible, clues, once, twice, numbers, stranded, pips(held),
        tenths,
    )  # fmt: skip


def game_rows(scoring: Scoring, sleepers: bool) -> tuple[int, ...]:
    """What in a table's rules changes how a hand is best played."""
    bonuses, (simples, _, la_e_lo, _) = scoring.bonuses, scoring.batidas
    rich = bonuses.capicua > 50 or la_e_lo > simples or scoring.capicua_multiplier > 1
    capicua = 2 if rich else int(bonuses.capicua > 0)
    return (
        _FIRST[36] + scoring.contest,
        _FIRST[37] + scoring.counted,
        _FIRST[38] + 2 * capicua + (bonuses.chuchazo > 0),
        _FIRST[39] + 2 * (bonuses.paso_corrido > 0) + sleepers,
    )


@part
def position_rows(at: Position, sight: Sight, careless: int) -> tuple[int, ...]:
    """`careless` has a bit for each seat whose moves signal nothing."""
    next_count, partner_count, previous_count = sight.counts
    others_careless = (careless | careless << 4) >> at.seat + 1 & 7
    return (
        _FIRST[0] + 8 * min(sight.held.bit_count() - 1, 7) + min(partner_count - 1, 7),
        _FIRST[1] + 8 * min(next_count - 1, 7) + min(previous_count - 1, 7),
        _FIRST[2] + 4 * min(at.moves, 4) + at.passes,
        _FIRST[3] + 4 * others_careless + (at.moves & 3),
        _FIRST[4] + 4 * min(sight.tile_tenths // 10, 11) + min(at.moves >> 3, 3),
    )


@part
def number_row(sight: Sight, number: int) -> int:
    """One for each number of the set: how the mover stands in it, and who has shown it."""
    suit = SUITS[number]
    own, unseen = (suit & sight.held).bit_count(), (suit & sight.unseen).bit_count()
    _, second, third, fourth = sight.clues.habits
    shown = 3 << 6 * number + SHOWN
    showers = (second & shown != 0) + 2 * (third & shown != 0) + 4 * (fourth & shown != 0)
    spread = 5 * min(own, 2) + min(unseen, 4)
    return _FIRST[5] + 24 * spread + 8 * _place(DOUBLES[number], sight.held, sight.unseen) + showers


@part
def move_rows(at: Position, sight: Sight, action: int) -> tuple[int, ...]:
    tile, covered, opened, other = effect(at, action)
    kept, unseen = sight.held ^ 1 << tile, sight.unseen
    left, double = kept.bit_count(), covered == opened
    fitting = SUITS[opened] | SUITS[other]
    both_ends = DOUBLES[other] if opened == other else SUITS[opened] & SUITS[other]
    shape = 4 * (opened == other) + 2 * (covered == other) + double
    shape = 3 * shape + _place(both_ends, kept, unseen)
    answers, open_to_others = kept & fitting, (unseen & fitting).bit_count()

    of_covered, of_opened = kept & SUITS[covered], kept & SUITS[opened]
    numbers = sight.numbers - (of_covered == 0) - ((of_opened == 0) & (covered != opened))
    stranded = sight.stranded + (of_covered == DOUBLES[covered]) + (of_opened == DOUBLES[opened])
    stranded -= double & (of_opened == 0)
    doubles = (kept & _EVERY_DOUBLE).bit_count()

    next_count, partner_count, previous_count = sight.counts
    own_pips = sight.own_pips - covered - opened
    duel = 10 * own_pips - sight.tile_tenths * next_count
    sides = duel + sight.tile_tenths * (partner_count - previous_count)
    nearly_shut = min(open_to_others, 2)
    showers = sight.clues.showers
    end_showers = 4 * ((showers >> 2 * covered) - at.seat & 3) + (
        (showers >> 2 * other) - at.seat & 3
    )
    own_habits = sight.clues.habits[0]
    return (
        _FIRST[6] + _suit(opened, kept, unseen),
        _FIRST[7] + _suit(other, kept, unseen),
        _FIRST[8] + _suit(covered, kept, unseen),
        _FIRST[9] + (own_habits >> 6 * opened & 63),
        _FIRST[10] + (own_habits >> 6 * other & 63),
        _FIRST[11] + (own_habits >> 6 * covered & 63),
        _FIRST[12] + _habit(sight.clues.habits[1], sight.possible[0], opened),
        _FIRST[13] + _habit(sight.clues.habits[1], sight.possible[0], other),
        _FIRST[14] + _habit(sight.clues.habits[1], sight.possible[0], covered),
        _FIRST[15] + _habit(sight.clues.habits[2], sight.possible[1], opened),
        _FIRST[16] + _habit(sight.clues.habits[2], sight.possible[1], other),
        _FIRST[17] + _habit(sight.clues.habits[2], sight.possible[1], covered),
        _FIRST[18] + _habit(sight.clues.habits[3], sight.possible[2], opened),
        _FIRST[19] + _habit(sight.clues.habits[3], sight.possible[2], other),
        _FIRST[20] + _habit(sight.clues.habits[3], sight.possible[2], covered),
        _FIRST[21] + 4 * shape + min(answers.bit_count(), 3),
        _FIRST[22] + 10 * opened + covered,
        _FIRST[23] + 4 * other + min(open_to_others >> 1, 3),
        _FIRST[24] + _reach(sight.possible[0], fitting, next_count),
        _FIRST[25] + _reach(sight.possible[1], fitting, partner_count),
        _FIRST[26] + _reach(sight.possible[2], fitting, previous_count),
        _FIRST[27] + 11 * min(left, 7) + numbers,
        _FIRST[28] + 12 * min(left >> 1, 3) + 3 * min(doubles, 3) + min(stranded, 2),
        _FIRST[29] + 11 * nearly_shut + min(max(duel + 176, 0) >> 5, 10),
        _FIRST[30] + 11 * nearly_shut + min(max(sides + 352, 0) >> 6, 10),
        _FIRST[31] + 16 * nearly_shut + min(own_pips // 3, 15),
        _FIRST[32] + _leads(sight, opened),
        _FIRST[33] + _leads(sight, other),
        _FIRST[34] + _squarers(sight, kept, opened, other),
        _FIRST[35] + 2 * end_showers + double,
    )


@part
def _place(tile: TileSet, kept: TileSet, unseen: TileSet) -> int:
    return (tile & kept != 0) + 2 * (tile & unseen != 0)


@part
def _suit(number: int, kept: TileSet, unseen: TileSet) -> int:
    suit: int = SUITS[number]
    spread = 7 * min((suit & kept).bit_count(), 4) + min((suit & unseen).bit_count(), 6)
    return 3 * spread + _place(DOUBLES[number], kept, unseen)


@part
def _habit(habits: int, possible: TileSet, number: int) -> int:
    return habits >> 6 * number & 63 if possible & SUITS[number] else _VOID


@part
def _reach(possible: TileSet, fitting: TileSet, count: int) -> int:
    """How many fitting tiles a seat can be expected to hold, and how near it is to going out."""
    fits = (possible & fitting).bit_count()
    thirds: int = 3 * fits * count * _RECIPROCALS[possible.bit_count()] >> 16
    return 3 * min((fits > 0) + thirds, 9) + min(count, 3) - 1


@part
def _leads(sight: Sight, end: int) -> int:
    """How many of the unseen tiles that fit an end would show a number that the mover holds."""
    suit: int = SUITS[end]
    replies = sight.unseen & suit & ~_EVERY_DOUBLE
    welcome = sight.twice if sight.held & suit else sight.once
    return 4 * min((replies & welcome).bit_count(), 3) + min((replies & ~welcome).bit_count(), 3)


@part
def _squarers(sight: Sight, kept: TileSet, opened: int, other: int) -> int:
    """Who may hold the tile that fits both ends, and how many of the mover's fit neither."""
    square: int = SUITS[opened] & SUITS[other] * (opened != other)
    second, third, fourth = sight.possible
    squarers = (square & second != 0) + 2 * (square & third != 0) + 4 * (square & fourth != 0)
    return 4 * squarers + min((kept & ~SUITS[opened] & ~SUITS[other]).bit_count(), 3)
