"""What the solver knows of a hand of pairs: every deal that agrees with the passes, as one value.

The solver sits in seat 0, and all 28 tiles are dealt. A pass rules out a seat's tiles one by one,
so the deals that remain are exactly the ways to give each seat its count from what it may hold.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from random import Random
from typing import Final, NamedTuple, TypeAlias

from msgspec.structs import replace

from dobleseis.engine.bots.clues import lacked_numbers, real_choices
from dobleseis.engine.bots.tile_sets import INDEX, TileSet, suits_of, tile_set
from dobleseis.engine.rules.hand import Played
from dobleseis.engine.rules.tiles import (
    PASS,
    TILE_OF,
    Ends,
    Move,
    Tile,
    ends_after,
    full_set,
    pips,
    placements,
)
from dobleseis.engine.rules.value import Value, put

SOLVER: Final = 0
PARTNER: Final = 2
OTHERS: Final = (1, 2, 3)
HAND_SIZE: Final = 7
TILES: Final = full_set(6)
SUITS: Final = suits_of(6)

Hands: TypeAlias = tuple[TileSet, ...]


class Lack(NamedTuple):
    """A seat has passed on a number."""

    seat: int
    number: int


class Position(Value, frozen=True):
    possible: Hands
    """The tiles that each seat may hold. The solver's are those that they do hold."""
    counts: tuple[int, ...]
    ends: Ends
    turn: int

    @property
    def unseen(self) -> TileSet:
        return self.possible[1] | self.possible[2] | self.possible[3]

    @property
    def last_mover(self) -> int:
        return (self.turn - 1) % 4

    @property
    def is_out(self) -> bool:
        return 0 in self.counts

    @property
    def is_blocked(self) -> bool:
        """Everyone can tell, since each tile that is not on the table is in a hand."""
        left, right = self.ends
        return not (self.possible[SOLVER] | self.unseen) & (SUITS[left] | SUITS[right])

    @property
    def is_over(self) -> bool:
        return self.is_out or self.is_blocked

    def options(self) -> Iterator[tuple[Move, "Position"]]:
        """Each move that some deal allows, the heaviest tile first, and the position after it.

        Between two equal ends, a tile goes on the left.
        """
        seat, (own, second, third, fourth) = self.turn, self.possible
        held, turn = self.possible[seat], (seat + 1) % 4
        counts = put(self.counts, seat, self.counts[seat] - 1)
        fitting = held & (SUITS[self.ends[0]] | SUITS[self.ends[1]])
        for move, tile, ends in _lays(fitting, self.ends):
            rest = ~tile
            possible = (own & rest, second & rest, third & rest, fourth & rest)
            if _can_be_dealt(possible, counts):
                yield move, Position(possible, counts, ends, turn)
        passed = put(self.possible, seat, held & ~fitting)
        if _can_be_dealt(passed, self.counts):
            yield PASS, Position(passed, self.counts, self.ends, turn)

    def after(self, move: Move) -> "Position":
        """`move` is one of `options`, or its twin on the right."""
        if move.endswith("R") and self.ends[0] == self.ends[1]:
            twin = self.after(f"{TILE_OF[move]} L")
            return replace(twin, ends=twin.ends[::-1])
        return next(after for option, after in self.options() if option == move)

    def deals(self) -> Iterator[Hands]:
        own, second, third, fourth = self.possible
        unseen = self.unseen
        for first_hand in _hands(second, unseen & ~third & ~fourth, self.counts[1]):
            rest = unseen & ~first_hand
            for partner in _hands(third & rest, rest & ~fourth, self.counts[2]):
                yield own, first_hand, partner, rest & ~partner

    def random_deal(self, random: Random) -> Hands:
        """Any of `deals`, though not each with the same chance."""
        possible = self.possible
        for tile in sorted(_singles(self.unseen), key=lambda _: random.random()):
            ways = [_given(possible, tile, seat) for seat in OTHERS if possible[seat] & tile]
            ways = [way for way in ways if _can_be_dealt(way, self.counts)]
            possible = ways[int(random.random() * len(ways))]
        return possible

    def surely_held(self, seat: int) -> TileSet:
        """The tiles that a seat holds in every deal."""
        possible = self.possible
        return sum(
            tile
            for tile in _singles(possible[seat])
            if not _can_be_dealt(put(possible, seat, possible[seat] & ~tile), self.counts)
        )


def position_of(
    tiles: Iterable[Tile], moves: Sequence[Played], lacks: Iterable[Lack] | None = None
) -> Position:
    """The solver holds `tiles` after `moves`. With `lacks`, any other pass is forgotten."""
    own, counts, ends = tile_set(tiles), [HAND_SIZE] * 4, None
    unseen = tile_set(TILES) & ~own
    for seat, move in moves:
        if move != PASS:
            unseen &= ~(1 << INDEX[TILE_OF[move]])
            counts[seat] -= 1
            ends = ends_after(ends, move)
    possible = [own, unseen, unseen, unseen]
    for seat, number in lacks_in(moves) if lacks is None else lacks:
        possible[seat] &= ~SUITS[number]
    assert ends is not None, "a hand opens with a tile"
    return Position(tuple(possible), tuple(counts), ends, (moves[-1].seat + 1) % 4)


def lacks_in(moves: Sequence[Played]) -> list[Lack]:
    lacked = lacked_numbers(moves, 4)
    return [Lack(seat, number) for seat in OTHERS for number in sorted(lacked[seat])]


def tiles_in(tiles: TileSet) -> tuple[Tile, ...]:
    return tuple(TILES[tile.bit_length() - 1] for tile in _singles(tiles))


def _can_be_dealt(possible: Hands, counts: tuple[int, ...]) -> bool:
    """Hall's theorem: it can if every group of seats may hold as many tiles as it needs."""
    own, a, b, c = possible
    own_count, in_a, in_b, in_c = counts
    return (
        a.bit_count() >= in_a
        and b.bit_count() >= in_b
        and c.bit_count() >= in_c
        and (a | b).bit_count() >= in_a + in_b
        and (a | c).bit_count() >= in_a + in_c
        and (b | c).bit_count() >= in_b + in_c
        and (a | b | c).bit_count() >= in_a + in_b + in_c
        and own.bit_count() >= own_count
    )


@lru_cache(maxsize=4096)
def _lays(tiles: TileSet, ends: Ends) -> tuple[tuple[Move, TileSet, Ends], ...]:
    heaviest_first = sorted(tiles_in(tiles), key=lambda tile: -pips([tile]))
    return tuple(
        (move, 1 << INDEX[TILE_OF[move]], ends_after(ends, move))
        for move in real_choices(ends, placements(heaviest_first, ends))
    )


def _singles(tiles: TileSet) -> Iterator[TileSet]:
    while tiles:
        yield (lowest := tiles & -tiles)
        tiles ^= lowest


def _hands(allowed: TileSet, required: TileSet, count: int) -> Iterator[TileSet]:
    missing = count - required.bit_count()
    if missing >= 0 and not required & ~allowed:
        for others in combinations(_singles(allowed & ~required), missing):
            yield required + sum(others)


def _given(possible: Hands, tile: TileSet, holder: int) -> Hands:
    return tuple(held if seat == holder else held & ~tile for seat, held in enumerate(possible))
