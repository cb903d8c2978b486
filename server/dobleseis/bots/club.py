"""The club player."""

from dobleseis.rules.tiles import TILE_OF, Move, is_double, pips
from dobleseis.rules.view import SeatView


def club(view: SeatView) -> Move:
    lays = [move for move in view.legal if move in TILE_OF]
    if not lays:
        return view.legal[0]
    return max(lays, key=lambda move: (is_double(TILE_OF[move]), pips([TILE_OF[move]])))
