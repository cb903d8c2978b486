"""A socket that has said hello, pairs requests with their answers, and mends itself."""

import asyncio
import json
import random
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any, TypeAlias

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from dobleseis.protocol.errors import Refused

Json: TypeAlias = dict[str, Any]

FIRST_RETRY_S = 0.05
LONGEST_RETRY_S = 1.0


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
        self, url: str, hello: Callable[[], Json], receive: Callable[[Json], None]
    ) -> None:
        url = url.rstrip("/").removesuffix("/ws")
        self._url = f"{'ws' + url[4:] if url.startswith('http') else url}/ws"
        self._hello = hello
        self._receive = receive
        self._socket: ClientConnection | None = None
        self._requests: deque[_Request] = deque()
        self._ids = count(1)

    async def open(self) -> None:
        """Returns once the server has said where this player stands."""
        socket = await connect(self._url, compression=None)
        try:
            await socket.send(json.dumps(self._hello()))
            await socket.send('{"type":"ping"}')
            while (frame := json.loads(await socket.recv()))["type"] != "pong":
                if frame["type"] == "error":
                    raise refusal(frame)
                self._receive(frame)
        except BaseException:
            await socket.close()
            raise
        self._socket = socket

    async def listen(self) -> None:
        """Until the connection is lost."""
        socket = self._socket
        assert socket is not None
        try:
            with suppress(ConnectionClosed):
                async for text in socket:
                    self._take(json.loads(text))
        finally:
            self._socket = None
            while self._requests:
                self._settle(Refused("unavailable", "the connection was lost"))
            await socket.close()

    async def reopen(self) -> None:
        wait_s = FIRST_RETRY_S
        while True:
            await asyncio.sleep(wait_s * random.random())
            try:
                return await self.open()
            except (OSError, WebSocketException):
                pass
            except Refused as refused:
                if refused.code not in ("unavailable", "rate_limited"):
                    raise
            wait_s = min(wait_s * 2, LONGEST_RETRY_S)

    async def close(self) -> None:
        if self._socket:
            await self._socket.close()

    async def request(self, message: Json) -> list[Json]:
        """The frames that arrived while it was being answered."""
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
