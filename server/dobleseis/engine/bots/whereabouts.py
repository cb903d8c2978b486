"""Where the tiles that a seat has not seen can be, given every pass and draw.

A rival takes tiles in batches: the deal, then one a draw. Each pass or draw says that the batches
taken so far hold neither end. A tile that the rival has laid filled a place in some batch too, and
often nobody can tell which, so laid tiles are placed along with the unseen ones. Every placing that
fills each batch is then equally likely.
"""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from dobleseis.engine.bots.tile_sets import INDEX, TileSet, suits_of, tile_set, unseen_tiles
from dobleseis.engine.rules.hand import Opening
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.shuffle import cut
from dobleseis.engine.rules.tiles import DRAW, PASS, TILE_OF, Ends, Tile, ends_after, full_set
from dobleseis.engine.rules.view import SeatView


class Batch(NamedTuple):
    seat: int | None
    """None for the stock, or the dorme."""
    size: int
    may_hold: TileSet


class Whereabouts(NamedTuple):
    unseen: tuple[Tile, ...]
    laid: tuple[Tile, ...]
    """Rivals' tiles on the line that may have come from more than one batch."""
    batches: tuple[Batch, ...]


@dataclass(slots=True)
class _Taken:
    size: int
    barred: TileSet = 0
    laid: TileSet = 0


def whereabouts(view: SeatView) -> Whereabouts:
    taken = _follow_the_hand(view)
    unseen = unseen_tiles(view)
    hidden = tile_set(unseen)
    laid = []
    for seat, move in view.moves:
        if seat in taken and move in TILE_OF:
            bit = 1 << INDEX[TILE_OF[move]]
            sources = [batch for batch in taken[seat] if batch.laid & bit]
            if len(sources) == 1:
                sources[0].size -= 1
                sources[0].laid ^= bit
            else:
                laid.append(TILE_OF[move])
    sizes: Counter[tuple[int | None, TileSet]] = Counter({(None, hidden): view.stock_count})
    for seat, batches in taken.items():
        for batch in batches:
            sizes[seat, hidden & ~batch.barred | batch.laid] += batch.size
    merged = tuple(Batch(seat, size, tiles) for (seat, tiles), size in sizes.items() if size)
    return Whereabouts(tuple(unseen), tuple(laid), merged)


def _follow_the_hand(view: SeatView) -> dict[int, list[_Taken]]:
    traits = view.rules.traits
    suits = suits_of(traits.max_pip)
    rivals = [seat for seat in range(len(traits.sides)) if seat != view.seat]
    taken = {seat: [_Taken(traits.hand_size, _never_dealt(view, seat))] for seat in rivals}
    ends: Ends | None = None
    for seat, move in view.moves:
        if move in TILE_OF:
            ends = ends_after(ends, move)
            for batch in taken.get(seat, ()):
                batch.laid |= 1 << INDEX[TILE_OF[move]] & ~batch.barred
        elif move in (PASS, DRAW) and ends and seat in taken:
            for batch in taken[seat]:
                batch.barred |= suits[ends[0]] | suits[ends[1]]
            if move == DRAW:
                taken[seat].append(_Taken(1))
    return taken


def _never_dealt(view: SeatView, seat: int) -> TileSet:
    """The top double, if its holder would have opened this hand and `seat` did not."""
    if not opened_by_the_deal(view) or _opening_with_top_double_second(view.rules).seat != 1:
        return 0
    opener = view.moves[0].seat if view.moves else view.seat if view.legal else seat
    return 0 if seat == opener else 1 << len(full_set(view.rules.traits.max_pip)) - 1


def opened_by_the_deal(view: SeatView) -> bool:
    """Whether the tiles dealt, and not an earlier hand, decided who opens this one."""
    return view.rules.opener_after(view.results, last_opener=0) is None


def opening_is_forced(rules: Rules) -> bool:
    """Whether the first hand's opener has no choice of tile."""
    return _opening_with_top_double_second(rules).tile is not None


@lru_cache(maxsize=256)
def _opening_with_top_double_second(rules: Rules) -> Opening:
    *rest, top = full_set(rules.traits.max_pip)
    rest.insert(rules.traits.hand_size, top)
    return rules.first_opening(cut(rules.traits, rest))
