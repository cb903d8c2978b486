"""Random deals of a pairs game, as the kernel takes them."""

from collections.abc import Mapping

import numpy as np

from dobleseis.engine.bots.kernel.compiling import Integers
from dobleseis.engine.bots.kernel.guessing import count_deals, draw_deals
from dobleseis.engine.bots.tile_sets import INDEX, TileSet, tile_set
from dobleseis.engine.bots.whereabouts import whereabouts
from dobleseis.engine.rules.mode import Traits
from dobleseis.engine.rules.tiles import TILE_OF, full_set
from dobleseis.engine.rules.view import SeatView


def random_deals(traits: Traits, count: int, rng: np.random.Generator) -> Integers:
    tiles, hand_size = 1 << np.arange(len(full_set(traits.max_pip))), traits.hand_size
    shuffled = rng.permuted(np.tile(tiles, (count, 1)), axis=1)
    deals: Integers = shuffled[:, : 4 * hand_size].reshape(count, 4, hand_size).sum(axis=2)
    return deals


class PossibleDeals:
    """Those that agree with every pass that a seat has seen."""

    def __init__(self, view: SeatView, shown: Mapping[int, TileSet] | None = None) -> None:
        """`shown`: the tiles that other seats hold, for any whose hand the viewer has seen."""
        where = whereabouts(view)
        others = [(view.seat + step) % 4 for step in (1, 2, 3)]
        room = {batch.seat: batch.may_hold for batch in where.batches}
        if shown:
            room.update(shown.items())
        self._seat = view.seat
        self._tiles = np.array([INDEX[tile] for tile in where.unseen])
        self._rooms = np.array([room.get(seat, 0) for seat in (*others, None)])
        self._ways = np.zeros((len(where.unseen) + 1, *(view.counts[seat] + 1 for seat in others)))
        count_deals(self._tiles, self._rooms, self._ways)
        self._known = np.zeros(4, np.int64)
        self._known[view.seat] = tile_set(view.tiles)
        for seat, move in view.moves:
            if move in TILE_OF:
                self._known[seat] |= 1 << INDEX[TILE_OF[move]]

    @property
    def count(self) -> float:
        return float(self._ways[-1, -1, -1, -1])

    def draw(self, count: int, rng: np.random.Generator) -> Integers:
        """One from each of `count` equal stretches of the list of deals, so they spread evenly."""
        dice = rng.random((2, count))
        dice[0] = (np.arange(count) + dice[0]) / count
        deals = np.tile(self._known, (count, 1))
        draw_deals(self._tiles, self._rooms, self._ways, self._seat, dice, deals)
        return deals
