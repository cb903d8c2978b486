"""What workers are asked to do. The node imports this only to name a job, hence the late imports."""

from dobleseis.bots.club import club
from dobleseis.rules.tiles import Move
from dobleseis.rules.view import SeatView


def warm_up() -> None:
    """Compiles the kernel, or loads it from the cache."""


def maestro_move(view: SeatView, seed: int) -> Move:
    return club(view)
