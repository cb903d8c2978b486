"""Random ways to place a seat's unseen tiles, in any mode, that agree with every pass and draw."""

from random import Random

from dobleseis.engine.bots.tile_sets import INDEX
from dobleseis.engine.bots.whereabouts import whereabouts
from dobleseis.engine.rules.hand import Deal
from dobleseis.engine.rules.tiles import Tile
from dobleseis.engine.rules.view import SeatView

SWAPS_A_TILE = 4
SHUFFLES_TO_START = 5


class Placings:
    """Finds one placing by matching, then wanders from it by swapping tiles."""

    def __init__(self, view: SeatView, rng: Random) -> None:
        where = whereabouts(view)
        self._view, self._rng, self._laid = view, rng, set(where.laid)
        self._places = [batch for batch in where.batches for _ in range(batch.size)]
        rng.shuffle(self._places)
        filled: dict[int, Tile] = {}
        for tile in rng.sample(where.unseen + where.laid, len(self._places)):
            self._find_room(tile, filled, set())
        self._tiles = [filled[place] for place in range(len(self._places))]
        for _ in range(SHUFFLES_TO_START):
            self._shuffle()

    def another(self) -> Deal:
        """The tiles that each seat holds now, and the stock."""
        self._shuffle()
        held: dict[int | None, list[Tile]] = {seat: [] for seat in range(len(self._view.counts))}
        held[self._view.seat] += self._view.tiles
        held[None] = []
        for place, tile in zip(self._places, self._tiles, strict=True):
            if tile not in self._laid:
                held[place.seat].append(tile)
        *tiles, stock = map(tuple, held.values())
        return Deal(tuple(tiles), stock)

    def _fits(self, tile: Tile, place: int) -> int:
        return self._places[place].may_hold >> INDEX[tile] & 1

    def _find_room(self, tile: Tile, filled: dict[int, Tile], tried: set[int]) -> bool:
        fitting = [place for place in range(len(self._places)) if self._fits(tile, place)]
        for place in sorted(fitting, key=filled.__contains__):
            if place not in tried:
                tried.add(place)
                if place not in filled or self._find_room(filled[place], filled, tried):
                    filled[place] = tile
                    return True
        return False

    def _shuffle(self) -> None:
        tiles, places = self._tiles, range(len(self._tiles))
        picks = iter(self._rng.choices(places, k=2 * SWAPS_A_TILE * len(tiles)))
        for here, there in zip(picks, picks, strict=True):
            if self._fits(tiles[here], there) and self._fits(tiles[there], here):
                tiles[here], tiles[there] = tiles[there], tiles[here]
