"""`/ws`: the life of one socket."""

import asyncio
from collections import Counter

from aiohttp import WSCloseCode, WSMsgType, web

from dobleseis.app.client_files import client_version
from dobleseis.app.departures import Departures
from dobleseis.app.link import Outbox, SocketLink
from dobleseis.app.pinger import ping_the_silent
from dobleseis.app.proxy_mistakes import ProxyMistakes
from dobleseis.app.socket_handler import SocketHandler
from dobleseis.errors import Refused
from dobleseis.features.accounts.public_names import PublicNames
from dobleseis.infra import limits
from dobleseis.infra.http import address_of
from dobleseis.infra.node import Node

_SAID = frozenset((WSMsgType.TEXT, WSMsgType.BINARY))
_LAST = frozenset((WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED))


class Sockets:
    """All of a node's sockets."""

    def __init__(self, node: Node) -> None:
        self.draining = False
        self._node = node
        self._version = client_version()
        self._names = node.get(PublicNames)
        self._outbox = Outbox()
        self._departures = Departures()
        self._links: set[SocketLink] = set()
        self._by_address: Counter[str] = Counter()
        node.metrics.gauge("sockets", "Open sockets", self.count)

    def count(self) -> int:
        return len(self._links)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        node, address = self._node, address_of(request)
        if self.draining:
            raise Refused("unavailable", "this node is stopping")
        if node.settings.rate_limits and self._by_address[address] >= limits.SOCKETS_AN_ADDRESS:
            raise Refused("rate_limited", "too many sockets from this address")
        # Compression would cost about 100 KB a socket, for frames of 150 bytes.
        socket = web.WebSocketResponse(
            compress=False, autoping=False, autoclose=False, max_msg_size=limits.LARGEST_FRAME
        )
        if not socket.can_prepare(request):
            node.get(ProxyMistakes).no_upgrade(request)
        transport = request.transport
        await socket.prepare(request)
        assert transport is not None, "`prepare` raises without one"
        self._departures.pace(transport)
        link = SocketLink(socket, transport, self._outbox, node.metrics, self._names)
        handler = SocketHandler(node, link, address, self._version)
        self._links.add(link)
        self._by_address[address] += 1
        try:
            if self.draining:
                link.close(WSCloseCode.SERVICE_RESTART)
            # In a task of its own, a message does not have to resume every middleware on its way.
            await asyncio.create_task(_listen(socket, link, handler, self._departures))
            await link.closed()
        finally:
            link.release()
            handler.end()
            self._links.discard(link)
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]
        return socket

    async def keep_alive(self) -> None:
        await ping_the_silent(self._links)

    async def drain(self) -> None:
        """Close code 1012 tells clients to connect again at once, which takes them elsewhere."""
        self.draining = True
        links = list(self._links)
        for link in links:
            link.close(WSCloseCode.SERVICE_RESTART)
        await asyncio.gather(*(link.closed() for link in links))


async def _listen(
    socket: web.WebSocketResponse, link: SocketLink, handler: SocketHandler, departures: Departures
) -> None:
    while (message := await socket.receive()).type not in _LAST:
        link.silent_laps = 0
        if link.closing:
            continue
        if message.type in _SAID:
            if work := handler.take(message):
                await work
        elif message.type is WSMsgType.PING:
            link.pong(message.data)
    if message.type is WSMsgType.CLOSE:
        await departures.turn()
        await socket.close(drain=False)
