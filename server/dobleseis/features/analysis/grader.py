"""Works through the backlog of finished matches, in the worker that yields to everything else.

fairplay:claim:{match}   set while a node grades the match, so that the others take different ones
"""

import logging
from functools import partial

from dobleseis.engine.bots.names import maestro_plays
from dobleseis.features.analysis.backlog import Waiting, count_waiting, next_waiting
from dobleseis.features.analysis.fairplay.entries import Checked, checked_entry
from dobleseis.features.analysis.findings import findings_in
from dobleseis.features.analysis.skill.storage import graded_entry
from dobleseis.features.analysis.storage import GradedReviews
from dobleseis.features.history.records import Records
from dobleseis.features.play.kernel_cache import has_numba
from dobleseis.identity import MatchId
from dobleseis.infra.node import Node
from dobleseis.infra.tasks import Tasks
from dobleseis.infra.workers import LowestPriorityWorker, WorkerLost

log = logging.getLogger(__name__)

GRADE_EVERY_S = 60
"""Loading the kernel costs more than a match does, so those that nobody asks for gather."""
LONGEST_GRADING_S = 600
"""The first compiles the kernel, and a busy machine leaves the worker little time."""
CLAIM_S = 900
MOST_HURRIED = 4


class Grader:
    def __init__(
        self, node: Node, records: Records, reviews: GradedReviews, worker: LowestPriorityWorker
    ) -> None:
        self.graded = {True: 0, False: 0}
        self.waiting = {True: 0, False: 0}
        """Both go by whether the matches are checked for shared tiles."""
        self._node = node
        self._records = records
        self._reviews = reviews
        self._worker = worker
        self._tasks = Tasks()
        self._hurried: set[MatchId] = set()
        self._after: dict[bool, int] = {}
        """A round goes on from where the last one failed, so no match can hold up later ones."""

    async def grade_backlog(self) -> None:
        """Returns when no match is left that this node could take, or one has failed."""
        read = self._node.journal.database.read
        while True:
            for checked in self.waiting:
                self.waiting[checked] = await read(partial(count_waiting, checked=checked))
            if not (
                has_numba() and (batch := await read(partial(next_waiting, after=self._after)))
            ):
                break
            for waiting in batch:
                self._after[waiting.checked] = waiting.place
                if not await self._grade(waiting):
                    return
        self._after = {}

    def hurry(self, waiting: Waiting) -> None:
        """Grades a match out of its turn, if there is room, since someone is waiting for it."""
        if waiting.match not in self._hurried and len(self._hurried) < MOST_HURRIED:
            self._hurried.add(waiting.match)
            self._tasks.spawn(self._grade_hurried(waiting))

    async def close(self) -> None:
        await self._tasks.close()

    async def _grade_hurried(self, waiting: Waiting) -> None:
        try:
            await self._grade(waiting)
        finally:
            self._hurried.remove(waiting.match)

    async def _claim(self, match: MatchId) -> bool:
        """A claim is left to lapse: it covers the result's way to SQL, and spaces out retries."""
        key = f"fairplay:claim:{match}"
        return bool(await self._node.store.call("SET", key, 1, "NX", "EX", CLAIM_S))

    async def _grade(self, waiting: Waiting) -> bool:
        """Leaves a match that is claimed already. False if the worker failed."""
        match, _, is_checked, auto_moves = waiting
        if not await self._claim(match):
            return True
        append = self._node.journal.entries.append
        checked = Checked(match, mode="", at=0, pairs=[])
        record = await self._records.record(match)
        if record and maestro_plays(record.rules):
            try:
                found = await self._worker.run(
                    findings_in, record, auto_moves, is_checked, timeout_s=LONGEST_GRADING_S
                )
            except (WorkerLost, TimeoutError):
                log.warning("match %s was not graded; it waits", match)
                return False
            if found.review:
                await self._reviews.keep(match, found.review)
            await append(graded_entry(found.skills, listed=record.queue is not None))
            at = record.ended_at or self._node.clock.now()
            checked = Checked(match, record.rules.mode, at, found.pairs)
        # Last, because this entry takes the match from the backlog.
        await append(checked_entry(checked))
        self.graded[is_checked] += 1
        return True
