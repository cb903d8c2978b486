"""Has every feature erase a deleted player. If the node dies meanwhile, another finishes."""

from contextlib import suppress

from dobleseis.features.accounts.storage import People
from dobleseis.identity import PlayerId
from dobleseis.infra.node import Node
from dobleseis.infra.redis.store import Unavailable


class Deletions:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._people = People(node.store)
        self._seen: set[PlayerId] = set()

    async def finish(self, player: PlayerId) -> None:
        """The player is deleted already, so an outage here only leaves the rest for later."""
        # One part that a full Redis refuses must not hold up the others.
        finished = True
        for erase in (*self._node.on_delete, self._node.journal.erase):
            try:
                await erase(player)
            except Unavailable as outage:
                if not outage.is_full:
                    return
                finished = False
        if finished:
            with suppress(Unavailable):
                await self._people.finish_deletion(player)

    async def finish_abandoned(self) -> None:
        """Finishes those that were already unfinished the last time that this was called."""
        earlier, self._seen = self._seen, set(await self._people.unfinished_deletions())
        for player in earlier & self._seen:
            await self.finish(player)
