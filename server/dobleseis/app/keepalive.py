"""Sends `alive` to quiet sockets that ask for it, so that their clients can take silence for loss.

Answering a ping from each would cost a node several times as much, and the answer would wait
behind the socket's slowest request.
"""

from asyncio import sleep
from time import monotonic
from typing import cast

from dobleseis.app.link import SocketLink
from dobleseis.encoding import encode
from dobleseis.engine.protocol.frames import Alive
from dobleseis.engine.protocol.requests import KeepAlive
from dobleseis.features.presence.service import ConnectedPlayer, ConnectedPlayers, PlayerListener
from dobleseis.infra.node import Node
from dobleseis.infra.session import Session

LAP_S = 0.4
QUIET_LAPS = 6
"""At most 2.4 s, which leaves a busy node some slack within the protocol's 2.5."""
LINKS_AT_ONCE = 250
"""A lap is spread out, in case all its sockets are due together."""
COUNT_NODES_EVERY_S = 1


class Keepalive(PlayerListener):
    def __init__(self, node: Node, players: ConnectedPlayers) -> None:
        self._node = node
        self._links: set[SocketLink] = set()
        self._frame = encode(Alive(several_nodes=False))
        node.handle(KeepAlive, self._switch)
        players.listeners.append(self)
        node.every(COUNT_NODES_EVERY_S, self.count_nodes)
        node.background.append(self._run)

    def departed(self, session: Session, connected: ConnectedPlayer) -> None:
        self._links.discard(cast(SocketLink, session.link))

    async def count_nodes(self) -> None:
        nodes = await self._node.store.call("ZCOUNT", "leases", self._node.clock.now(), "+inf")
        self._frame = encode(Alive(several_nodes=nodes > 1))

    async def _switch(self, session: Session, request: KeepAlive) -> None:
        link = cast(SocketLink, session.link)
        if request.on and not session.gone:
            self._links.add(link)
            link.send(self._frame)
        else:
            self._links.discard(link)

    async def _run(self) -> None:
        due = monotonic()
        while True:
            lap = list(self._links)
            slices = len(lap) // LINKS_AT_ONCE + 1
            for first in range(slices):
                due += LAP_S / slices
                await sleep(due - monotonic())
                for link in lap[first::slices]:
                    link.quiet_laps += 1
                    if link.quiet_laps >= QUIET_LAPS and link in self._links:
                        link.send(self._frame)
