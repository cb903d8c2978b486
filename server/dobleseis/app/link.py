"""The sending half of a socket."""

import asyncio
from functools import lru_cache
from struct import Struct

from aiohttp import web

from dobleseis.features.accounts.public_names import PublicNames
from dobleseis.identity import PlayerId
from dobleseis.infra.limits import UNREAD_BYTES
from dobleseis.infra.metrics import Metrics

CLOSE_WITHIN_S = 2.0
LAPS_UNTIL_PING = 2

_TEXT, _PING, _PONG = 0x81, 0x89, 0x8A
_SHORT = Struct("!BB").pack
_MEDIUM = Struct("!BBH").pack
_LONG = Struct("!BBQ").pack


@lru_cache(maxsize=4096)
def _header(size: int, kind: int) -> bytes:
    if size < 126:
        return _SHORT(kind, size)
    return _MEDIUM(kind, 126, size) if size < 65_536 else _LONG(kind, 127, size)


class Outbox(list[tuple["SocketLink", bytes]]):
    """Puts writes off until the loop's next turn, and then makes them all in a row.

    That way the kernel does not keep cooling the processor's caches.
    """

    def schedule(self) -> None:
        """Arranges the next round of writes. Call it before appending to an empty outbox."""
        asyncio.get_running_loop().call_soon(self._write_all)

    def _write_all(self) -> None:
        waiting = self.copy()
        self.clear()
        for link, data in waiting:
            link.write(data)


class SocketLink:
    """Writes text frames straight to the transport, without the names that are withheld.

    aiohttp's `send_str` waits once a client stops reading, which would hold up its whole table.
    Compression is off and aiohttp writes its own frames whole, so the two cannot interleave.
    """

    __slots__ = (
        "_closing",
        "_metrics",
        "_names",
        "_outbox",
        "_socket",
        "_transport",
        "quiet_laps",
        "silent_laps",
    )

    def __init__(
        self,
        socket: web.WebSocketResponse,
        transport: asyncio.Transport,
        outbox: Outbox,
        metrics: Metrics,
        names: PublicNames,
    ) -> None:
        self.silent_laps = 0
        """How often `check_alive` has come round since anything was received."""
        self.quiet_laps = 0
        """How often the keepalive has come round since anything was sent."""
        self._socket: web.WebSocketResponse | None = socket
        self._transport = transport
        self._outbox = outbox
        self._metrics = metrics
        self._names = names
        self._closing: asyncio.Task[None] | None = None

    def send(self, frame: bytes, kind: int = _TEXT) -> None:
        if self._closing:
            return
        if kind == _TEXT and frame.find(b'"name"') > 0:
            frame = self._names.latest.in_json(frame)
        self.quiet_laps = 0
        outbox = self._outbox
        if not outbox:
            outbox.schedule()
        outbox.append((self, _header(len(frame), kind) + frame))

    def send_from_outside(self, frame: bytes, viewer: PlayerId) -> None:
        self.send(self._names.latest.from_outside(frame, viewer))

    def write(self, data: bytes) -> None:
        """The outbox's turn comes before that of a `close` asked for after the `send`.

        When aiohttp closes the socket unasked, it closes the transport with it.
        """
        transport = self._transport
        if transport.is_closing():
            return
        if transport.get_write_buffer_size() > UNREAD_BYTES:
            self._metrics.stalled_readers += 1
            transport.abort()
        else:
            transport.write(data)

    def pong(self, payload: bytes) -> None:
        self.send(payload, _PONG)

    def check_alive(self) -> None:
        """Pings a silent socket, and cuts it off if it is still silent a lap later."""
        self.silent_laps += 1
        if self.silent_laps == LAPS_UNTIL_PING:
            self.send(b"", _PING)
        elif self.silent_laps > LAPS_UNTIL_PING:
            self._transport.abort()

    @property
    def closing(self) -> bool:
        return self._closing is not None

    def close(self, code: int) -> None:
        if self._closing is None:
            self._closing = asyncio.create_task(self._close(code))

    def release(self) -> None:
        """Once the socket is over. A closed transport would keep its unsent bytes for ever."""
        # A lap over all links holds this one a while yet, and would free a crowd's in one go.
        socket, self._socket = self._socket, None
        if socket is not None and (error := socket.exception()):
            # They lead back to the socket, which only a full collection would then free.
            error.__traceback__ = error.__context__ = None
        if self._transport.get_write_buffer_size():
            asyncio.get_running_loop().call_later(CLOSE_WITHIN_S, self._drop_unsent)

    def _drop_unsent(self) -> None:
        if self._transport.get_write_buffer_size():
            self._transport.abort()

    async def closed(self) -> None:
        if self._closing:
            await self._closing

    async def _close(self, code: int) -> None:
        if self._socket is None:
            return
        try:
            async with asyncio.timeout(CLOSE_WITHIN_S):
                await self._socket.close(code=code, drain=False)
        except TimeoutError:
            self._transport.abort()
