"""A WebSocket client that costs less than the servers that it measures. It dials only loopback."""

import asyncio
from collections.abc import Callable
from ssl import SSLContext
from struct import Struct

from dobleseis.bench.failure import BenchFailure

HOST = "127.0.0.1"
TEXT, BINARY, CLOSE, PING, PONG = 1, 2, 8, 9, 10

_UPGRADE = (
    "GET {path} HTTP/1.1\r\nHost: {host}:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n{more}\r\n"
)
# The four bytes of padding are a mask of zeros, which leaves the payload as it is.
_SHORT = Struct("!BB4x").pack
_MEDIUM = Struct("!BBH4x").pack


class Wire(asyncio.Protocol):
    def __init__(self, receive: Callable[[bytes], None], lost: Callable[[str], None]) -> None:
        self.forwarded_for = ""
        """Stands in for a proxy, so that a node with its limits on sees many addresses."""
        self.source: tuple[str, int] | None = None
        """Does the same behind a real proxy: a loopback address and port to dial from."""
        self.tls: SSLContext | None = None
        self._receive = receive
        self._lost = lost
        self._unread = b""
        self._upgraded = asyncio.get_running_loop().create_future()
        self._closed = False
        self._transport: asyncio.Transport

    async def open(self, port: int, path: str) -> None:
        loop = asyncio.get_running_loop()
        self._transport, _ = await loop.create_connection(
            lambda: self, HOST, port, ssl=self.tls, local_addr=self.source
        )
        more = self.forwarded_for and f"X-Forwarded-For: {self.forwarded_for}\r\n"
        try:
            self._transport.write(
                _UPGRADE.format(path=path, host=HOST, port=port, more=more).encode()
            )
            await self._upgraded
        except BaseException:
            self.close()
            raise

    def send(self, payload: bytes, opcode: int = TEXT) -> None:
        first, size = 0x80 | opcode, len(payload)
        header = _SHORT(first, 0x80 | size) if size < 126 else _MEDIUM(first, 0x80 | 126, size)
        self._transport.write(header + payload)

    def close(self) -> None:
        self._closed = True
        if hasattr(self, "_transport"):
            self._transport.abort()

    def data_received(self, data: bytes) -> None:
        data, start = self._unread + data, 0
        if not self._upgraded.done() and not (start := self._upgrade(data)):
            self._unread = data
            return
        while len(data) - start >= 2:
            size, body = data[start + 1], start + 2
            if size >= 126:
                body += 2 if size == 126 else 8
                size = int.from_bytes(data[start + 2 : body])
            if body + size > len(data):
                break
            opcode, payload, start = data[start] & 0x0F, data[body : body + size], body + size
            if opcode < CLOSE:
                self._receive(payload)
            elif opcode == PING:
                self.send(payload, PONG)
        self._unread = data[start:]

    def connection_lost(self, error: Exception | None) -> None:
        if self._closed:
            return
        if self._upgraded.done():
            self._lost(f"a socket was closed: {error!r}" if error else "the server closed a socket")
        else:
            self._upgraded.set_exception(BenchFailure("the server closed a socket as it opened"))

    def _upgrade(self, data: bytes) -> int:
        """Where the frames start, or 0 if they do not yet."""
        head, found, _ = data.partition(b"\r\n\r\n")
        if found and head.startswith(b"HTTP/1.1 101"):
            self._upgraded.set_result(None)
            return len(head) + len(found)
        if found:
            status = head.splitlines()[0].decode("latin-1")
            self._upgraded.set_exception(BenchFailure(f"the server refused a socket: {status}"))
        return 0
