"""Bots' moves and practice odds for a node, which never waits long and never loads the kernel."""

import asyncio
import logging
import os
import secrets
from collections.abc import Callable
from contextlib import suppress

from dobleseis.engine.bots.club import club
from dobleseis.engine.bots.names import BotName, maestro_plays
from dobleseis.engine.bots.odds import odds
from dobleseis.engine.bots.simple import simple
from dobleseis.engine.protocol.frames import NumberOdds
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.modes.dominicano import Dominicano
from dobleseis.engine.rules.shuffle import deal_from
from dobleseis.engine.rules.tiles import Move
from dobleseis.engine.rules.view import SeatView, seat_view
from dobleseis.features.play.kernel_cache import NO_NUMBA, choose_kernel_cache, has_numba
from dobleseis.infra.pacing import charged
from dobleseis.infra.tasks import Tasks
from dobleseis.infra.workers import WorkerLost, WorkerPool

log = logging.getLogger(__name__)

PATIENCE_S = 1.0
"""How long a table waits for `maestro` before `club` moves instead."""
LOADING_S = 4.0
"""The same, for a new worker to load the kernel from the cache. Compiling it takes longer."""
RATED_PATIENCE_S = 90.0
"""The same, where a rating rests on its strength. That is time enough to compile."""
STUCK_AFTER_S = 5.0
MOST_WORKERS = max(1, min(4, (os.cpu_count() or 1) - 1))


class BotPool:
    def __init__(self, maestro_is_playing: Callable[[], bool]) -> None:
        self._pool = WorkerPool(
            niceness=5,
            size=MOST_WORKERS,
            backlog_to_grow=8,
            expects_jobs=maestro_is_playing,
            warm_up=_warm_up,
        )
        self._tasks = Tasks()
        if not has_numba():
            log.warning("%s, so club stands in for maestro and there are no reviews", NO_NUMBA)

    async def choose(self, bot: BotName, view: SeatView) -> Move:
        """One of `view.legal`, whatever goes wrong."""
        if bot == "simple" or len(view.legal) == 1:
            return simple(view)
        try:
            if bot == "maestro" and maestro_plays(view.rules) and (move := await self._ask(view)):
                return move
            return club(view)
        except Exception:
            log.exception("%s could not choose, so the simple bot did", bot)
            return simple(view)

    async def maestros_own(self, view: SeatView) -> Move | None:
        """With no stand-in: None if it fails, or gives no move even after a long wait."""
        return view.legal[0] if len(view.legal) == 1 else await self._think(view, RATED_PATIENCE_S)

    async def odds(self, view: SeatView) -> tuple[NumberOdds, ...]:
        rows = await asyncio.to_thread(charged(lambda: odds(view)))
        return tuple(NumberOdds(number, *row) for number, row in enumerate(rows))

    async def close(self) -> None:
        await self._pool.close()
        await self._tasks.close()

    async def _ask(self, view: SeatView) -> Move | None:
        """`maestro`'s move, or None if it gives none in time."""
        warming_s = self._pool.warming_for_s
        patience_s = PATIENCE_S if warming_s is None else LOADING_S - warming_s
        if patience_s <= 0 or not has_numba():
            return None
        # In a task of its own, so that giving up on a slow answer does not kill the worker.
        answer: asyncio.Future[Move | None] = asyncio.get_running_loop().create_future()

        async def think() -> None:
            answer.set_result(await self._think(view, patience_s))

        self._tasks.spawn(think())
        await asyncio.wait([answer], timeout=patience_s)
        return answer.result() if answer.done() else None

    async def _think(self, view: SeatView, wait_s: float) -> Move | None:
        with suppress(WorkerLost, TimeoutError):
            return await self._pool.run(
                _maestro_move, view, secrets.randbits(62), timeout_s=STUCK_AFTER_S, wait_s=wait_s
            )
        return None


def _warm_up() -> None:
    """Runs in a worker. Plays a hand, which compiles the kernel or loads it from the cache."""
    choose_kernel_cache()
    rules = Dominicano()
    match = Match.new(rules).deal(deal_from(rules.traits, "warm-up", ()))
    while match.turn is not None:
        match = match.play(_maestro_move(seat_view(match, match.turn), 0))


def _maestro_move(view: SeatView, seed: int) -> Move:
    """Runs in a worker. The imports are here so that a node never loads numpy or numba."""
    from numpy.random import default_rng

    from dobleseis.engine.bots.maestro import maestro

    return maestro(view, default_rng(seed))
