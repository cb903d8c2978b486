"""The operator's figures. They are read when someone asks, so play pays nothing for them."""

from dataclasses import replace

from dobleseis.features.matchmaking.lobby.storage import read_lobby
from dobleseis.features.site.capacity import Capacity
from dobleseis.features.site.figures import Figures
from dobleseis.features.site.storage import read_activity, read_people
from dobleseis.infra.node import Node


class Monitor:
    def __init__(self, node: Node, capacity: Capacity) -> None:
        self._store = node.store
        self._clock = node.clock
        self._games = node.settings.queue_games
        self._capacity = capacity

    async def numbers(self) -> Figures:
        """With every queue, and nobody named."""
        now = self._clock.now()
        lobby = await read_lobby(self._store, None)
        seats, queues = await read_activity(self._store, now, self._games)
        return Figures(
            at=now,
            online=lobby.online,
            playing=lobby.playing,
            people=(),
            seats=seats,
            queues=tuple(queues),
            stores=await self._capacity.stores(),
        )

    async def figures(self) -> Figures:
        figures = await self.numbers()
        used = tuple(queue for queue in figures.queues if queue.waiting or queue.seated)
        return replace(figures, people=await read_people(self._store), queues=used)
