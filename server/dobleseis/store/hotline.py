"""One connection kept for one busy caller, with nothing between it and the socket but hiredis.

redis-py still opens it, so addresses, passwords, TLS and Sentinel work as on any other. What is
skipped is its work for each command, which costs a node more than refereeing a move does.
"""

import asyncio
from typing import Any, cast

import hiredis
from redis import exceptions
from redis.asyncio.connection import AbstractConnection, DefaultParser

from dobleseis.store import connections


class Hotline:
    """Takes one command at a time. Raises what redis-py would."""

    def __init__(self, pool: connections.Pool) -> None:
        self._pool = pool
        self._connection: AbstractConnection | None = None
        self._link: _Link | None = None

    async def call(self, command: tuple[str | bytes | int | float, ...]) -> Any:
        link = self._link
        if link is None or link.transport.is_closing():
            link = await self._connect()
        packed = hiredis.pack_command(command)  # type: ignore[arg-type]  # its stub takes one item
        try:
            reply = await link.send(packed)
        except BaseException:
            # A reply that came now would be taken for the next command's.
            link.transport.abort()
            raise
        if isinstance(reply, exceptions.ReadOnlyError | exceptions.MasterDownError):
            await self._pool.drop_all()
        if isinstance(reply, Exception):
            raise reply
        return reply

    async def _connect(self) -> "_Link":
        if old := self._connection:
            self._connection = None
            await old.disconnect(nowait=True)
            await self._pool.release(old)
        self._connection = connection = await self._pool.get_connection()  # type: ignore[no-untyped-call]
        self._link = _Link(connection)
        return self._link


class _Link(asyncio.Protocol):
    """Takes over an open connection's transport. The pool can still close it."""

    def __init__(self, connection: AbstractConnection) -> None:
        if connection._writer is None:
            raise exceptions.ConnectionError("the connection was closed as it opened")
        self.transport = cast(asyncio.Transport, connection._writer.transport)
        self._stream = self.transport.get_protocol()
        self._loop = asyncio.get_running_loop()
        self._reader = hiredis.Reader(
            protocolError=exceptions.InvalidResponse, replyError=DefaultParser.parse_error
        )
        self._reply: asyncio.Future[Any] | None = None
        self._sent_at = 0.0
        self._watchdog: asyncio.TimerHandle | None = None
        self.transport.set_protocol(self)

    def send(self, command: bytes) -> asyncio.Future[Any]:
        if self.transport.is_closing():
            raise exceptions.ConnectionError("Connection closed by server.")
        self.transport.write(command)
        self._reply, self._sent_at = self._loop.create_future(), self._loop.time()
        # One timer serves many commands, since setting one costs as much as the write.
        if self._watchdog is None:
            self._watchdog = self._loop.call_later(connections.TIMEOUT_S, self._check)
        return self._reply

    def data_received(self, data: bytes) -> None:
        self._reader.feed(data)
        reply = self._reader.gets()
        if reply is not False and self._reply and not self._reply.done():
            self._reply.set_result(reply)

    def connection_lost(self, error: Exception | None) -> None:
        self._fail(exceptions.ConnectionError(f"Connection closed by server: {error}"))
        if self._watchdog:
            self._watchdog.cancel()
        self._stream.connection_lost(None)

    def _check(self) -> None:
        self._watchdog = None
        if self._reply and not self._reply.done():
            left_s = self._sent_at + connections.TIMEOUT_S - self._loop.time()
            if left_s > 0:
                self._watchdog = self._loop.call_later(left_s, self._check)
            else:
                waited = f"Redis gave no reply for {connections.TIMEOUT_S} s"
                self._fail(exceptions.TimeoutError(waited))

    def _fail(self, error: Exception) -> None:
        if self._reply and not self._reply.done():
            self._reply.set_exception(error)
