"""Works through the backlog of finished matches, in the worker that yields to everything else.

fairplay:claim:{match}   set while a node checks the match, so that the others take different ones
"""

import logging
from typing import Any

from msgspec import json
from sqlalchemy import Connection, func, select

from dobleseis.engine.bots.names import maestro_plays
from dobleseis.features.analysis.fairplay.entries import Checked, checked_entry
from dobleseis.features.analysis.fairplay.evidence import evidence_in
from dobleseis.features.analysis.fairplay.schema import backlog
from dobleseis.features.history.records import Records
from dobleseis.features.play.kernel_cache import has_numba
from dobleseis.identity import MatchId
from dobleseis.infra.node import Node
from dobleseis.infra.workers import LowestPriorityWorker, WorkerLost

log = logging.getLogger(__name__)

CHECK_EVERY_S = 60
"""Loading the kernel costs more than a match does, so matches are left to gather."""
LONGEST_CHECK_S = 600
"""The first compiles the kernel, and a busy machine leaves the worker little time."""
CLAIM_S = 900
MATCHES_A_READ = 100


def count_waiting(connection: Connection) -> int:
    return connection.scalar(select(func.count()).where(backlog.c.waiting)) or 0


class Checker:
    def __init__(self, node: Node, records: Records, worker: LowestPriorityWorker) -> None:
        self.checked = 0
        self.waiting = 0
        self._node = node
        self._records = records
        self._worker = worker
        self._after = 0
        """A round goes on from where the last one failed, so no match can hold up later ones."""

    async def check_backlog(self) -> None:
        """Returns when no match is left that this node could take, or one has failed."""
        self.waiting = await self._node.journal.database.read(count_waiting)
        while has_numba() and (rows := await self._waiting_after(self._after)):
            for row in rows:
                self._after = row.place
                if await self._claim(row.match) and not await self._check(row):
                    return
        self._after = 0

    async def _waiting_after(self, place: int) -> list[Any]:
        waiting = select(backlog).where(backlog.c.waiting, backlog.c.place > place)
        query = waiting.order_by(backlog.c.place).limit(MATCHES_A_READ)
        return await self._node.journal.database.read(lambda c: list(c.execute(query)))

    async def _claim(self, match: MatchId) -> bool:
        """A claim is left to lapse: it covers the result's way to SQL, and spaces out retries."""
        key = f"fairplay:claim:{match}"
        return bool(await self._node.store.call("SET", key, 1, "NX", "EX", CLAIM_S))

    async def _check(self, row: Any) -> bool:
        checked = Checked(row.match, mode="", at=0, pairs=[])
        record = await self._records.record(row.match)
        if record and maestro_plays(record.rules):
            auto_moves = json.decode(row.auto_moves, type=set[tuple[int, int]])
            try:
                pairs = await self._worker.run(
                    evidence_in, record, auto_moves, timeout_s=LONGEST_CHECK_S
                )
            except (WorkerLost, TimeoutError):
                log.warning("match %s was not checked for shared tiles; it waits", row.match)
                return False
            at = record.ended_at or self._node.clock.now()
            checked = Checked(row.match, record.rules.mode, at, pairs)
        await self._node.journal.entries.append(checked_entry(checked))
        self.checked += 1
        self.waiting = max(0, self.waiting - 1)
        return True
