"""Bots' moves and practice odds for a node, which never waits long and never loads the kernel."""

import asyncio
import logging
import os
import secrets
from contextlib import suppress
from typing import NamedTuple

from dobleseis.bots.club import club
from dobleseis.bots.names import BotName, maestro_plays
from dobleseis.bots.odds import odds
from dobleseis.bots.simple import simple
from dobleseis.protocol.frames import NumberOdds
from dobleseis.rules.tiles import Move
from dobleseis.rules.view import SeatView
from dobleseis.services.worker import Worker, WorkerLost
from dobleseis.services.worker_jobs import maestro_move, warm_up

log = logging.getLogger(__name__)

PATIENCE_S = 1.0
"""How long a table waits for `maestro` before `club` moves instead."""
STUCK_AFTER_S = 5.0
WARM_UP_S = 300.0
RETRY_AFTER_S = 30.0
MOST_WORKERS = max(1, min(4, (os.cpu_count() or 1) - 1))
BACKLOG_FOR_ANOTHER_WORKER = 8
NICENESS = 5


class _Question(NamedTuple):
    view: SeatView
    answer: asyncio.Future[Move | None]


class Thinkers:
    def __init__(self) -> None:
        self._questions: asyncio.Queue[_Question] = asyncio.Queue()
        self._tenders: list[asyncio.Task[None]] = []
        self._ready = 0
        self._closed = False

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

    async def odds(self, view: SeatView) -> tuple[NumberOdds, ...]:
        return tuple(
            NumberOdds(number, unseen, chances)
            for number, (unseen, chances) in enumerate(await asyncio.to_thread(odds, view))
        )

    async def close(self) -> None:
        self._closed = True
        for tender in self._tenders:
            tender.cancel()
        await asyncio.gather(*self._tenders, return_exceptions=True)

    async def _ask(self, view: SeatView) -> Move | None:
        if self._closed:
            return None
        if self._wants_a_worker():
            self._tenders.append(asyncio.create_task(self._tend()))
        elif not self._ready:
            # Compiling takes many seconds; only the first to ask waits to see if it was cached.
            return None
        question = _Question(view, asyncio.get_running_loop().create_future())
        self._questions.put_nowait(question)
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_S):
                return await question.answer
        return None

    def _wants_a_worker(self) -> bool:
        behind = self._questions.qsize() >= BACKLOG_FOR_ANOTHER_WORKER
        return not self._tenders or (behind and self._ready == len(self._tenders) < MOST_WORKERS)

    async def _tend(self) -> None:
        """Keeps one worker answering, and replaces it when it dies or hangs."""
        while True:
            worker, warm = None, False
            try:
                worker = await Worker.start(NICENESS)
                async with asyncio.timeout(WARM_UP_S):
                    await worker.run(warm_up)
                warm = True
                await self._answer_with(worker)
            except (WorkerLost, TimeoutError) as error:
                log.warning("replacing a maestro worker: %s", str(error) or "it was too slow")
            except Exception:
                log.exception("replacing a maestro worker")
            finally:
                if worker:
                    await worker.stop()
            if not warm:
                await asyncio.sleep(RETRY_AFTER_S)

    async def _answer_with(self, worker: Worker) -> None:
        self._ready += 1
        try:
            while True:
                view, answer = await self._questions.get()
                if answer.done():
                    continue
                move = None
                try:
                    async with asyncio.timeout(STUCK_AFTER_S):
                        move = await worker.run(maestro_move, view, secrets.randbits(62))
                finally:
                    if not answer.done():
                        answer.set_result(move)
        finally:
            self._ready -= 1
