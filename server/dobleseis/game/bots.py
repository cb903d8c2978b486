"""The server's own bots, as functions of a `View`."""

from collections.abc import Callable
from functools import cache
from random import Random

from dobleseis.engine.bots.club import club as club_policy
from dobleseis.engine.bots.names import maestro_plays
from dobleseis.engine.bots.simple import simple as simple_policy
from dobleseis.engine.rules.tiles import Move
from dobleseis.engine.rules.view import SeatView
from dobleseis.features.play.kernel_cache import NO_NUMBA, choose_kernel_cache, has_numba
from dobleseis.game.views import View, engine_view


def simple(view: View) -> Move:
    """The first legal move."""
    return simple_policy(engine_view(view))


def club(view: View) -> Move:
    """Counts tiles, remembers passes and plays for its partner, without looking ahead."""
    return club_policy(engine_view(view))


def maestro(view: View) -> Move:
    """Searches, after compiling itself the first time. A position always gets the same move."""
    return choose_as("maestro", engine_view(view))


def choose_as(name: str, seen: SeatView, seed: int = 0) -> Move:
    """The move of `simple`, `club`, `maestro` or `exact`, which depends on nothing but these."""
    if name == "simple":
        return simple_policy(seen)
    if name == "club" or not maestro_plays(seen.rules):
        return club_policy(seen)
    return _search(name)(seen, Random(f"{seed}:{seen.tiles}:{seen.moves}").getrandbits(64))


@cache
def _search(name: str) -> Callable[[SeatView, int], Move]:
    """numpy and numba are imported only now."""
    if not has_numba():
        raise RuntimeError(f"{name} cannot play: {NO_NUMBA}")
    choose_kernel_cache()
    from numpy.random import default_rng

    from dobleseis.engine.bots.exact import exact
    from dobleseis.engine.bots.maestro import maestro

    search = maestro if name == "maestro" else exact
    return lambda seen, seed: search(seen, default_rng(seed))
