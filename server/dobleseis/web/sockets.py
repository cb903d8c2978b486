"""`/ws`: the life of one socket."""

import asyncio
import logging
import time
from collections import Counter

from aiohttp import WSCloseCode, WSMessage, WSMsgType, web
from pydantic import ValidationError

from dobleseis.protocol.errors import Refused
from dobleseis.protocol.frames import encode
from dobleseis.protocol.parsing import describe, id_of
from dobleseis.protocol.requests import REQUESTS, Hello, Request
from dobleseis.services import limits
from dobleseis.services.dispatch import answer, greet
from dobleseis.services.node import Node
from dobleseis.services.session import Session
from dobleseis.web.client_files import client_version
from dobleseis.web.context import address_of
from dobleseis.web.link import Outbox, SocketLink
from dobleseis.web.pinger import ping_the_silent

log = logging.getLogger(__name__)

_SAID = frozenset((WSMsgType.TEXT, WSMsgType.BINARY))
_LAST = frozenset((WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED))


class Sockets:
    """All of a node's sockets."""

    def __init__(self, node: Node) -> None:
        self.draining = False
        self._node = node
        self._version = client_version()
        self._outbox = Outbox()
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
            compress=False, autoping=False, max_msg_size=limits.LARGEST_FRAME
        )
        transport = request.transport
        await socket.prepare(request)
        assert transport is not None, "`prepare` raises without one"
        link = SocketLink(socket, transport, self._outbox, node.metrics)
        conversation = _Conversation(node, link, address, self._version)
        self._links.add(link)
        self._by_address[address] += 1
        try:
            if self.draining:
                link.close(WSCloseCode.SERVICE_RESTART)
            while (message := await socket.receive()).type not in _LAST:
                link.silent_laps = 0
                if link.closing:
                    continue
                if message.type in _SAID:
                    await conversation.take(message)
                elif message.type is WSMsgType.PING:
                    link.pong(message.data)
            await link.closed()
        finally:
            link.release()
            conversation.end()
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


class _Conversation:
    """One socket's messages, taken one at a time so that its answers keep their order."""

    __slots__ = (
        "_address",
        "_credit",
        "_credited",
        "_hello_timer",
        "_link",
        "_node",
        "_session",
        "_version",
    )

    def __init__(self, node: Node, link: SocketLink, address: str, version: str) -> None:
        self._node = node
        self._link = link
        self._address = address
        self._version = version
        self._session: Session | None = None
        self._credit: float = limits.MESSAGE_BURST
        self._credited = time.monotonic()
        self._hello_timer: asyncio.TimerHandle | None = None
        self._await_hello()

    async def take(self, message: WSMessage) -> None:
        try:
            if self._node.settings.rate_limits:
                self._spend_credit()
            request = _parse(message)
            if self._session is not None:
                await answer(self._node, self._session, request)
            elif isinstance(request, Hello):
                await self._greet(request)
            else:
                raise Refused("bad_message", "say hello first")
        except Refused as refusal:
            self._refuse(refusal, message)
        except Exception:
            log.exception("a request failed")
            self._refuse(Refused("internal", "the server failed on this request"), message)

    def end(self) -> None:
        self._stop_waiting()
        if self._session:
            self._node.visitors.depart(self._session)

    async def _greet(self, hello: Hello) -> None:
        try:
            self._session = await greet(self._node, self._link, hello, self._address, self._version)
        except Refused as refusal:
            # Waiting out an outage is not dawdling.
            if refusal.code == "unavailable":
                self._await_hello()
            raise
        self._stop_waiting()

    def _await_hello(self) -> None:
        self._stop_waiting()
        wait_s = self._node.settings.hello_timeout_ms / 1000
        self._hello_timer = asyncio.get_running_loop().call_later(wait_s, self._give_up)

    def _stop_waiting(self) -> None:
        if self._hello_timer:
            self._hello_timer.cancel()
            self._hello_timer = None

    def _give_up(self) -> None:
        self._link.send(encode(Refused("bad_message", "no hello came in time").error()))
        self._link.close(WSCloseCode.POLICY_VIOLATION)

    def _spend_credit(self) -> None:
        """A token bucket. Refusals cost credit too, and a whole burst of debt closes the socket."""
        now = time.monotonic()
        earned = (now - self._credited) * limits.MESSAGES_A_SECOND
        self._credit, self._credited = min(self._credit + earned, limits.MESSAGE_BURST) - 1, now
        if self._credit < -limits.MESSAGE_BURST:
            self._link.close(WSCloseCode.POLICY_VIOLATION)
        if self._credit < 0:
            wait_ms = round((1 - self._credit) / limits.MESSAGES_A_SECOND * 1000)
            raise Refused("rate_limited", "too many messages", retry_after_ms=wait_ms)

    def _refuse(self, refusal: Refused, message: WSMessage) -> None:
        self._node.metrics.refusals[refusal.code] += 1
        request_id = id_of(message.data) if message.type is WSMsgType.TEXT else None
        self._link.send(encode(refusal.error(request_id)))


def _parse(message: WSMessage) -> Request:
    if message.type is not WSMsgType.TEXT:
        raise Refused("bad_message", "send JSON in text frames")
    if len(message.data) > limits.LARGEST_MESSAGE:
        raise Refused("too_large", f"a message may be {limits.LARGEST_MESSAGE} characters at most")
    try:
        return REQUESTS.validate_json(message.data)
    except ValidationError as invalid:
        raise Refused("bad_message", describe(invalid)) from None
