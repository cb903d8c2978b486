"""Has every feature erase a deleted player."""

import asyncio
from contextlib import suppress

from dobleseis.errors import Refused
from dobleseis.features.accounts.events import Deleted
from dobleseis.identity import PlayerId
from dobleseis.infra.node import Node


class Deletions:
    def __init__(self, node: Node) -> None:
        self._node = node

    async def erase(self, deleted: Deleted) -> None:
        await asyncio.gather(*(erase(deleted.player) for erase in self._node.on_delete))

    async def finish(self, player: PlayerId) -> None:
        """The player is deleted already, so an outage here only leaves the rest for later."""
        await self._node.events.handle_now(Deleted(player))
        with suppress(Refused):
            await self._node.journal.catch_up()

    async def finish_abandoned(self) -> None:
        for event in await self._node.store.call("ZRANGE", "events", 0, -1):
            if event.startswith(b'["Deleted"'):
                await self.finish(event.decode().split('"')[3])
