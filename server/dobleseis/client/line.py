"""A socket that has said hello, pairs requests with their answers, and mends itself."""

import asyncio
import json
import random
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple, TypeAlias

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from dobleseis.client.handover import Handover
from dobleseis.errors import Refused

Json: TypeAlias = dict[str, Any]

FIRST_RETRY_S = 0.05
LONGEST_RETRY_S = 1.0
SILENCE_S = 4.6
"""During a match the server sends something every 2.5 s. The rest is for a slow link."""
LAST_CHANCE_S = 0.15
"""A program that has kept the event loop busy may not yet have read what came meanwhile."""


class Match(NamedTuple):
    live: bool = False
    """Whether the client is at a match that can move at any moment."""
    table: str | None = None
    """The table to name to the proxy."""
    may_move: bool = False
    """Whether a second socket may be opened to do so."""


@dataclass(slots=True)
class _Request:
    id: int
    answered: asyncio.Future[list[Json]]
    frames: list[Json] = field(default_factory=list)


class Line:
    """The server answers a socket's messages in order, so a `ping` sent after a request marks,
    with its `pong`, the point by which that request has been refused or carried out.
    """

    def __init__(
        self,
        url: str,
        hello: Callable[[], Json],
        receive: Callable[[Json], None],
        match: Callable[[], Match],
        moved: Callable[[], None],
    ) -> None:
        """`moved` is called once a second socket has taken over."""
        url = url.rstrip("/").removesuffix("/ws")
        self._url = f"{'ws' + url[4:] if url.startswith('http') else url}/ws"
        self._hello = hello
        self._receive = receive
        self._match = match
        self._moved = moved
        self._socket: ClientConnection | None = None
        self._requests: deque[_Request] = deque()
        self._ids = count(1)
        self._sending = asyncio.Lock()
        self._kept_alive = False
        self._several_nodes = False
        self._fell_silent = False
        self._named: str | None = None
        """The table that this connection has named to the proxy, or has tried to."""
        self._mover: asyncio.Task[None] | None = None
        self._handover: Handover | None = None

    async def open(self, table: str | None = None) -> None:
        """Returns once the server has said where this player stands."""
        self._socket = await self._greeted(table, self._receive)
        self._named = table
        self._kept_alive = self._fell_silent = False

    async def listen(self) -> None:
        """Until the connection is lost."""
        assert self._socket is not None
        try:
            with suppress(ConnectionClosed):
                while frame := await self._next_frame(self._socket):
                    if self._handover and self._handover.is_mark(frame):
                        if await self._handover.compare(frame):
                            self._socket, self._kept_alive = self._handover.new, False
                            self._moved()
                    elif frame["type"] == "alive":
                        self._several_nodes = frame["several_nodes"]
                    elif frame["type"] != "marked":
                        self._take(frame)
        finally:
            socket, self._socket = self._socket, None
            while self._requests:
                self._settle(Refused("unavailable", "the connection was lost"))
            if self._mover:
                self._mover.cancel()
                await asyncio.wait([self._mover])
            await socket.close()

    async def reopen(self) -> None:
        wait_s = FIRST_RETRY_S
        table = self._match().table if self._several_nodes and not self._fell_silent else None
        while True:
            await asyncio.sleep(wait_s * random.random())
            try:
                return await self.open(table)
            except (OSError, WebSocketException):
                pass
            except Refused as refused:
                if refused.code not in ("unavailable", "rate_limited"):
                    raise
            # The table would lead to the same node again.
            wait_s, table = min(wait_s * 2, LONGEST_RETRY_S), None

    async def close(self) -> None:
        if self._mover:
            self._mover.cancel()
        if self._socket:
            await self._socket.close()

    async def request(self, message: Json) -> list[Json]:
        """The frames that arrived while it was being answered."""
        async with self._sending:
            socket = self._socket
            if socket is None:
                raise Refused("unavailable", "the client is not connected")
            request = _Request(next(self._ids), asyncio.get_running_loop().create_future())
            text = json.dumps(message | {"id": request.id})
            self._requests.append(request)
            with suppress(ConnectionClosed):
                if message["type"] != "ping":
                    await socket.send(text)
                await socket.send(json.dumps({"type": "ping", "id": -request.id}))
        return await request.answered

    async def _greeted(
        self, table: str | None, receive: Callable[[Json], None]
    ) -> ClientConnection:
        socket = await connect(self._url + (f"?table={table}" if table else ""), compression=None)
        try:
            await socket.send(json.dumps(self._hello()))
            await socket.send('{"type":"ping"}')
            while (frame := json.loads(await socket.recv()))["type"] != "pong":
                if frame["type"] == "error":
                    raise refusal(frame)
                receive(frame)
        except BaseException:
            socket.transport.abort()
            raise
        return socket

    async def _next_frame(self, socket: ClientConnection) -> Json | None:
        """None if the server has fallen silent during a match."""
        await self._adjust(socket)
        for patience_s in (SILENCE_S, LAST_CHANCE_S):
            with suppress(TimeoutError):
                async with asyncio.timeout(patience_s if self._kept_alive else None):
                    frame: Json = json.loads(await socket.recv())
                    return frame
        self._fell_silent = True
        socket.transport.abort()
        return None

    async def _adjust(self, socket: ClientConnection) -> None:
        """Brings the connection into line with the match."""
        live, table, may_move = self._match()
        if live != self._kept_alive:
            self._kept_alive = live
            # What came before a close is still to be read.
            with suppress(ConnectionClosed):
                await socket.send(json.dumps({"type": "keepalive", "on": live}))
        idle = self._mover is None or self._mover.done()
        if table and may_move and self._several_nodes and table != self._named and idle:
            self._named = table
            self._mover = asyncio.create_task(self._move(socket, table))

    async def _move(self, old: ClientConnection, table: str) -> None:
        """If anything fails, the old socket carries on."""
        with suppress(OSError, WebSocketException, Refused):
            new = await self._greeted(table, lambda _: None)
            self._handover = Handover(old, new)
            try:
                await self._handover.run(self._sending)
            finally:
                self._handover.end()
                self._handover = None

    def _take(self, frame: Json) -> None:
        first = self._requests[0] if self._requests else None
        # A rate limit can refuse the ping too, which marks the same point.
        if first and (frame["type"] == "pong" or frame.get("id") == -first.id):
            errors = [seen for seen in first.frames if seen.get("id") == first.id]
            self._settle(refusal(errors[0]) if errors else [*first.frames, frame])
            return
        if first:
            first.frames.append(frame)
        self._receive(frame)

    def _settle(self, outcome: list[Json] | Refused) -> None:
        answered = self._requests.popleft().answered
        if answered.done():
            return
        if isinstance(outcome, Refused):
            answered.set_exception(outcome)
        else:
            answered.set_result(outcome)


def refusal(error: Json) -> Refused:
    return Refused(error["code"], error["message"], **error.get("details", {}))
