"""Validates one socket's messages, and hands each to the feature that registered for it."""

import asyncio
import logging
import time
from collections.abc import Awaitable

from aiohttp import WSCloseCode, WSMessage, WSMsgType
from pydantic import ValidationError

from dobleseis.app.link import SocketLink
from dobleseis.encoding import describe, encode
from dobleseis.engine.protocol.frames import Pong
from dobleseis.engine.protocol.parsing import id_of
from dobleseis.engine.protocol.requests import REQUESTS, Hello, Ping, PlayRequest, Request
from dobleseis.errors import Refused
from dobleseis.features.play.room_requests import RoomResult
from dobleseis.features.play.service import Tables
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.infra import limits
from dobleseis.infra.node import Node
from dobleseis.infra.pacing import Lane, Pacing, Turn, current_turn
from dobleseis.infra.quota import payer, storing
from dobleseis.infra.session import Session

log = logging.getLogger(__name__)

MESSAGE_MS = 0.15
"""What any message, and all of a move, is charged to the sender's address."""
REQUEST_MS = 0.3
"""More for any other request: the work of Redis and of a room, which is not metered."""
GUEST_BYTES = 1_200

_TEXT = WSMsgType.TEXT
_validate = REQUESTS.validator.validate_json


class SocketHandler:
    """One socket's messages, taken one at a time so that its answers keep their order."""

    __slots__ = (
        "_address",
        "_answer",
        "_credit",
        "_credited",
        "_hello_due",
        "_hello_timer",
        "_in_line",
        "_lanes",
        "_link",
        "_node",
        "_session",
        "_tables",
        "_unanswered",
        "_version",
    )

    def __init__(self, node: Node, link: SocketLink, address: str, version: str) -> None:
        self._node = node
        self._tables = node.get(Tables)
        self._lanes = node.get(Pacing).sockets if node.settings.rate_limits else None
        self._in_line = False
        self._link = link
        self._address = address
        self._version = version
        self._session: Session | None = None
        self._unanswered: WSMessage | None = None
        self._answer: asyncio.Event | None = None
        self._credit: float = limits.MESSAGE_BURST
        self._credited = time.monotonic()
        self._hello_timer: asyncio.TimerHandle | None = None
        self._await_hello()

    def take(self, message: WSMessage) -> Awaitable[None] | None:
        """What it returns must be awaited before the next message.

        Play is left with its room, and nothing waits for it unless more is said meanwhile.
        """
        if self._unanswered:
            return self._take_later(message)
        self._unanswered = message
        if self._lanes is not None and not self._lanes[self._address].try_turn(MESSAGE_MS):
            return self._take_in_turn(self._lanes[self._address], message)
        return self._take_now(message)

    def end(self) -> None:
        self._stop_waiting()
        if self._session:
            self._node.get(ConnectedPlayers).depart(self._session)

    def _take_now(self, message: WSMessage) -> Awaitable[None] | None:
        session = self._session
        try:
            if self._lanes is not None:
                self._spend_credit()
            request = _parse(message)
        except Exception as error:
            self._answered(error)
            return None
        if (
            session
            and isinstance(request, PlayRequest)
            and self._tables.play(session, request, self._answered)
        ):
            return None
        if self._lanes is None:
            return self._attend(request)
        current_turn.set(turn := Turn(self._lanes[self._address], type(request)))
        payer.set(self._address)
        turn.lane.work.charge(0 if isinstance(request, Ping) else REQUEST_MS)
        return turn.metered(self._attend(request, turn))

    async def _take_in_turn(self, lane: Lane, message: WSMessage) -> None:
        self._in_line = True
        try:
            await lane.turn(MESSAGE_MS)
        except Refused as refusal:
            self._answered(refusal)
            return
        finally:
            self._in_line = False
        if not self._link.closing and (work := self._take_now(message)):
            await work

    async def _take_later(self, message: WSMessage) -> None:
        while self._unanswered:
            self._answer = asyncio.Event()
            await self._answer.wait()
        if not self._link.closing and (work := self.take(message)):
            await work

    async def _attend(self, request: Request, turn: Turn | None = None) -> None:
        try:
            if turn and not isinstance(request, Hello | PlayRequest):
                turn.check()
            if self._session is None and not isinstance(request, Hello):
                raise Refused("bad_message", "say hello first")
            async with storing(self._node.rate_limiter, await self._bytes_stored_by(request)):
                if self._session:
                    await self._dispatch(self._session, request)
                elif isinstance(request, Hello):
                    await self._greet(request)
        except Exception as error:
            self._answered(error)
        else:
            self._answered(True)

    async def _bytes_stored_by(self, request: Request) -> int:
        if self._lanes is None:
            return 0
        if isinstance(request, Hello):
            return GUEST_BYTES if request.token is None else 0
        stores = self._node.stored_by.get(type(request), 0)
        return stores if isinstance(stores, int) else await stores(request)

    def _answered(self, result: RoomResult) -> None:
        message, self._unanswered = self._unanswered, None
        if isinstance(result, Exception):
            assert message
            self._refuse(result, message)
        if self._answer:
            self._answer.set()
            self._answer = None

    async def _dispatch(self, session: Session, request: Request) -> None:
        if isinstance(request, Ping):
            session.send(Pong(now=self._node.clock.now()))
        elif isinstance(request, Hello):
            raise Refused("bad_message", "this socket has already said hello")
        else:
            await self._node.handlers[type(request)](session, request)

    async def _greet(self, hello: Hello) -> None:
        """The time for a hello does not run while the server is slow to answer one."""
        left_s = self._hello_due - asyncio.get_running_loop().time()
        self._stop_waiting()
        try:
            self._session = await self._node.get(ConnectedPlayers).arrive(
                self._link, hello, self._address, self._version
            )
        except Exception as error:
            # The client did say hello in time, so after an outage it gets the whole time again.
            outage = isinstance(error, Refused) and error.code == "unavailable"
            self._await_hello(None if outage else left_s)
            raise

    def _await_hello(self, wait_s: float | None = None) -> None:
        if wait_s is None:
            wait_s = self._node.settings.hello_timeout_ms / 1000
        loop = asyncio.get_running_loop()
        self._hello_due = loop.time() + wait_s
        self._hello_timer = loop.call_later(wait_s, self._give_up)

    def _stop_waiting(self) -> None:
        if self._hello_timer:
            self._hello_timer.cancel()
            self._hello_timer = None

    def _give_up(self) -> None:
        if self._in_line:
            self._await_hello(1)
            return
        self._link.send(encode(Refused("bad_message", "no hello came in time").error()))
        self._link.close(WSCloseCode.POLICY_VIOLATION)

    def _spend_credit(self) -> None:
        """A token bucket. Refusals cost credit too, and a whole burst of debt closes the socket."""
        now = time.monotonic()
        program = self._session and self._session.person.program
        rate = limits.PROGRAM_MESSAGES_A_SECOND if program else limits.MESSAGES_A_SECOND
        earned = (now - self._credited) * rate
        self._credit, self._credited = min(self._credit + earned, limits.MESSAGE_BURST) - 1, now
        if self._credit < -limits.MESSAGE_BURST:
            self._link.close(WSCloseCode.POLICY_VIOLATION)
        if self._credit < 0:
            wait_ms = round((1 - self._credit) / rate * 1000)
            raise Refused("rate_limited", "too many messages", retry_after_ms=wait_ms)

    def _refuse(self, error: Exception, message: WSMessage) -> None:
        if isinstance(error, Refused):
            refusal = error
        else:
            log.error("a request failed", exc_info=error)
            refusal = Refused("internal", "the server failed on this request")
        self._node.metrics.refusals[refusal.code] += 1
        request_id = id_of(message.data) if message.type is _TEXT else None
        self._link.send(encode(refusal.error(request_id)))


def _parse(message: WSMessage) -> Request:
    if message.type is not _TEXT:
        raise Refused("bad_message", "send JSON in text frames")
    if len(message.data) > limits.LARGEST_MESSAGE:
        raise Refused("too_large", f"a message may be {limits.LARGEST_MESSAGE} characters at most")
    try:
        request: Request = _validate(message.data)
    except ValidationError as invalid:
        raise Refused("bad_message", describe(invalid)) from None
    return request
