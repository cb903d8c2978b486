"""Pairs a round, with any search for it in a worker process so that no table here waits."""

from collections.abc import Awaitable, Callable, Collection

from dobleseis.errors import Refused
from dobleseis.features.presence.blocks import BlockedPairs
from dobleseis.features.tournaments.model import entry, rounds
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.formats import Problem
from dobleseis.identity import PlayerId
from dobleseis.infra.workers import WorkerLost, WorkerPool

TIMEOUT_S = 60
IDLE_S = 60


class Pairer:
    def __init__(
        self, blocks_among: Callable[[Collection[PlayerId]], Awaitable[BlockedPairs]]
    ) -> None:
        self._blocks_among = blocks_among
        self._pool = WorkerPool(niceness=5, idle_s=IDLE_S)

    async def pair(self, edit: Edit) -> None:
        """Adds the next round, not yet started."""
        prepared = rounds.prepare(edit, await self._blocks_among(entry.seekers(edit.state)))
        if isinstance(prepared, Problem):
            try:
                draw = await self._pool.run(
                    prepared.solve, prepared.history, timeout_s=TIMEOUT_S, wait_s=TIMEOUT_S
                )
            except (TimeoutError, WorkerLost):
                raise Refused("unavailable", "the round could not be paired; try again") from None
            edit.state.rounds.append(prepared.round_of(edit, draw))
        else:
            edit.state.rounds.append(prepared)

    async def close(self) -> None:
        await self._pool.close()
