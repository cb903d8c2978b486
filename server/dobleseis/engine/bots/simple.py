"""The simple bot: it fills empty seats, and moves for a player whose clock runs out."""

from dobleseis.engine.rules.tiles import Move
from dobleseis.engine.rules.view import SeatView


def simple(view: SeatView) -> Move:
    """The first tile held that may be played, on the left if it fits there; else draw or pass."""
    return view.legal[0]
