"""The chance that each seat holds each number, from passes and draws alone.

It is an exact count of the deals that agree with the hand so far. Only a draw game with many draws
has too many to count, and is estimated.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from math import log2, prod
from typing import NamedTuple, TypeAlias

from dobleseis.engine.bots.tile_sets import INDEX, TileSet, suits_of, tile_set
from dobleseis.engine.bots.whereabouts import Batch, Whereabouts, whereabouts
from dobleseis.engine.rules.view import SeatView

MOST_BIT_OPERATIONS = 4e8
"""Some twenty milliseconds of counting."""
BALANCING_ROUNDS = 40

ChanceOfNone: TypeAlias = Callable[[int, TileSet], float]
"""The chance that a seat holds none of some unseen tiles."""


class SuitOdds(NamedTuple):
    unseen: int
    chances: tuple[float, ...]


def odds(view: SeatView) -> tuple[SuitOdds, ...]:
    """One entry a number, from 0 up."""
    where = whereabouts(view)
    suits, seats = suits_of(view.rules.traits.max_pip), range(len(view.counts))
    questions = len(suits) * (len(seats) - 1)
    affordable = _cost(where) * questions <= MOST_BIT_OPERATIONS
    none_of = counted(where) if affordable else estimated(where)
    mine, unseen = tile_set(view.tiles), tile_set(where.unseen)

    def chance(seat: int, suit: TileSet) -> float:
        return float(mine & suit > 0) if seat == view.seat else 1 - none_of(seat, suit & unseen)

    return tuple(
        SuitOdds((suit & unseen).bit_count(), tuple(chance(seat, suit) for seat in seats))
        for suit in suits
    )


def counted(where: Whereabouts) -> ChanceOfNone:
    """Multiplies out a polynomial with one variable a batch and one factor a tile.

    Its coefficients lie side by side in one integer, so that multiplying by a variable is a shift.
    The largest batch needs no variable: it takes whatever the others leave.
    """
    *tracked, rest = sorted(where.batches, key=lambda batch: batch.size)
    tiles = [1 << INDEX[tile] for tile in where.unseen + where.laid]
    width = _coefficient_bits(where)
    shifts = []
    not_full: list[int] = []
    span = width
    for batch in tracked:
        copies = range(batch.size + 1)
        not_full = [sum(mask << span * copy for copy in copies) for mask in not_full]
        not_full.append((1 << span * batch.size) - 1)
        shifts.append(span)
        span *= batch.size + 1

    def deals(seat: int, without: TileSet) -> int:
        def room(batch: Batch) -> TileSet:
            return batch.may_hold & ~without if batch.seat == seat else batch.may_hold

        variables = list(zip(map(room, tracked), not_full, shifts, strict=True))
        left_over, product = room(rest), 1
        for tile in tiles:
            terms = ((product & mask) << shift for fits, mask, shift in variables if fits & tile)
            product = sum(terms, product if left_over & tile else 0)
        return product >> span - width

    every = deals(0, 0)
    return lambda seat, without: deals(seat, without) / every


def estimated(where: Whereabouts) -> ChanceOfNone:
    """Scales each tile's shares until they fill every batch, then draws without replacement."""
    batches = where.batches
    homes = {
        bit: tuple(place for place, batch in enumerate(batches) if batch.may_hold & bit)
        for bit in (1 << INDEX[tile] for tile in where.unseen + where.laid)
    }
    pull = _balance(Counter(homes.values()), [batch.size for batch in batches])
    shares: dict[int | None, dict[TileSet, float]] = {batch.seat: {} for batch in batches}
    for tile in where.unseen:
        bit = 1 << INDEX[tile]
        whole = sum(pull[place] for place in homes[bit])
        for place in homes[bit]:
            held = shares[batches[place].seat]
            held[bit] = held.get(bit, 0) + pull[place] / whole

    def none_of(seat: int, without: TileSet) -> float:
        held = shares.get(seat)
        if not held:
            return 1.0
        pool = sum(held.values()) ** 2 / sum(share * share for share in held.values())
        asked = (share for bit, share in held.items() if bit & without)
        return prod(
            max(0.0, 1 - share * pool / max(1.0, pool - gone)) for gone, share in enumerate(asked)
        )

    return none_of


def _balance(kinds: Counter[tuple[int, ...]], sizes: Sequence[int]) -> list[float]:
    pull = [float(size) for size in sizes]
    for _ in range(BALANCING_ROUNDS):
        offered = [0.0] * len(sizes)
        for places, tiles in kinds.items():
            share = tiles / sum(pull[place] for place in places)
            for place in places:
                offered[place] += share
        pull = [size / offer for size, offer in zip(sizes, offered, strict=True)]
    return pull


def _coefficient_bits(where: Whereabouts) -> int:
    return int(len(where.unseen + where.laid) * log2(len(where.batches))) + 2


def _cost(where: Whereabouts) -> float:
    *tracked, _ = sorted(batch.size for batch in where.batches)
    bits = prod(size + 1 for size in tracked) * _coefficient_bits(where)
    return bits * len(tracked) * len(where.unseen + where.laid)
