"""What the classes that call HTTP routes share."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from dobleseis.encoding import decode

T = TypeVar("T")


class Calls:
    """Calls the routes under one path. `send` is the `Api`'s, so they act as its player."""

    def __init__(self, send: Callable[..., Awaitable[bytes]], *prefix: str) -> None:
        self._send = send
        self._prefix = prefix

    async def _file(self, /, *path: str | int, **query: str | int) -> bytes:
        return await self._send("GET", (*self._prefix, *path), query=query)

    async def _get(self, kind: type[T], /, *path: str | int, **query: str | int) -> T:
        return decode(kind, await self._file(*path, **query))

    async def _do(self, method: str, /, *path: str | int, **body: Any) -> bytes:
        return await self._send(method, (*self._prefix, *path), body=body or None)

    async def _ask(self, kind: type[T], method: str, /, *path: str | int, **body: Any) -> T:
        return decode(kind, await self._do(method, *path, **body))
