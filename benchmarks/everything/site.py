"""A running site, and what a case can do to it."""

import asyncio
import json
import os
import secrets
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from socket import socket as tcp_socket
from typing import Any

import psutil
from aiohttp import ClientSession, ClientWebSocketResponse, CookieJar, TCPConnector

from benchmarks.everything.sizes import REGULAR, Account, Size, account
from benchmarks.everything.tournaments import plant
from dobleseis.bench.failure import BenchFailure
from dobleseis.bench.processes import Process, child
from dobleseis.bench.wire import HOST
from dobleseis.features.tournaments.model.stored import read_state
from dobleseis.infra.events import EVENTS_KEY
from dobleseis.infra.journal.storage import WAITING_KEY
from dobleseis.infra.redis.opening import opened
from dobleseis.infra.redis.store import RedisStore
from dobleseis.settings import Settings
from tests.harness.postgres import PostgresServer

NODE = [sys.executable, "-m", "benchmarks.everything.node"]
_WEEK_MS = str(7 * 86_400_000)
_SETTINGS = {"PORT": "0", "RATE_LIMITS": "false", "FSYNC": "everysec"}
_WAITS = ("TURN_MS", "BOT_DELAY_MS", "FILL_AFTER_MS", "IDLE_TABLE_MS", "ACCEPT_MS", "HAND_PAUSE_MS")
"""Nothing happens by itself, since it would be charged to whichever case is being timed."""


class Socket:
    """It sends only what it is told to, unlike the Python client."""

    def __init__(self, socket: ClientWebSocketResponse) -> None:
        self._socket = socket
        self.last: dict[str, Any] = {}
        """The latest frame of each type that has been read."""

    @property
    def player(self) -> str:
        return str(self.last["welcome"]["player"])

    @property
    def token(self) -> str:
        return str(self.last["welcome"]["token"])

    @property
    def table(self) -> Any:
        return self.last["snapshot"]

    async def send(self, type: str, **fields: object) -> None:
        """Returns once it has been dealt with, and fails if it is refused."""
        await self._socket.send_json({"type": type, **fields})
        if type != "ping":
            await self._socket.send_json({"type": "ping"})
        await self.expect("pong")

    async def at_table(self, type: str, **fields: object) -> None:
        await self.send(type, table=self.table["table"], **fields)

    async def expect(self, type: str) -> Any:
        while True:
            frame = await self._socket.receive_json(timeout=60)
            self.last[frame["type"]] = frame
            if frame["type"] == "error":
                raise BenchFailure(f"a message was refused: {frame}")
            if frame["type"] == type:
                return frame

    async def heard(self, type: str) -> Any:
        """`expect`, unless one has come already."""
        return self.last.get(type) or await self.expect(type)


@dataclass
class Site:
    size: Size
    folder: Path
    """It holds the data directory, and the files that filling.py leaves beside it."""
    environment: dict[str, str]
    node: asyncio.subprocess.Process
    url: str
    http: ClientSession
    store: RedisStore
    redis: int
    """Its process."""
    postgres: PostgresServer | None
    sockets: AsyncExitStack = field(default_factory=AsyncExitStack)
    _etags: dict[str, str] = field(default_factory=dict)
    _planted: dict[str, Any] = field(default_factory=dict)

    @cached_property
    def known(self) -> dict[str, Any]:
        """A value for each parameter that routes have."""
        return dict(json.loads((self.folder / "known.json").read_text()))

    @cached_property
    def _unused(self) -> Iterator[Account]:
        return map(account, range(self.size.accounts - 1, self.size.accounts // 2, -1))

    def stranger(self) -> Account:
        """An account that no case has used."""
        return next(self._unused)

    async def call(
        self,
        route: str,
        by: Account | Socket = REGULAR,
        body: object = None,
        polling: bool = False,
        **values: object,
    ) -> Any:
        """`values` go into the path or else the query, and `known` has the rest of the path.

        With `polling` it sends back the path's last `ETag`, as a page does.
        """
        method, pattern = route.split()
        path = pattern.format_map(self.known | values if "{" in pattern else {})
        query = {name: str(value) for name, value in values.items() if f"{{{name}}}" not in pattern}
        data = body if isinstance(body, bytes) or body is None else json.dumps(body).encode()
        headers = {"Authorization": f"Bearer {by.token}", "Content-Type": "application/json"}
        if polling and path in self._etags:
            headers["If-None-Match"] = self._etags[path]
        async with self.http.request(
            method, path, params=query, data=data, headers=headers
        ) as answer:
            text = await answer.read()
        if polling:
            self._etags[path] = answer.headers.get("ETag", "")
        if answer.status >= 300 and answer.status != 304:
            raise BenchFailure(f"{route} was refused: {text.decode()}")
        return json.loads(text) if answer.content_type == "application/json" else text

    async def dial(self) -> Socket:
        return Socket(await self.sockets.enter_async_context(self.http.ws_connect("/ws")))

    async def connect(self, who: Account | None = None) -> Socket:
        """As that account, or as a new guest. It is closed when the case's sample ends."""
        socket = await self.dial()
        await socket.send("hello", token=who and who.token)
        return socket

    async def tournament(self, kind: str, fresh: bool = False) -> Any:
        """One of tournaments.py's, as its page has it. Only a `fresh` one may be left spoiled."""
        if fresh or kind not in self._planted:
            state = read_state((self.folder / f"{kind}.json").read_bytes())
            state.id, state.secret = secrets.token_hex(12), secrets.token_hex(16)
            await plant(self.store, state)
            page = await self.call("GET /api/tournaments/{tournament}", tournament=state.id)
            if fresh:
                return page
            self._planted[kind] = page
        return self._planted[kind]

    async def order(self, order: str) -> float:
        """See node.py."""
        assert self.node.stdin
        assert self.node.stdout
        self.node.stdin.write(f"{order}\n".encode())
        return float(await self.node.stdout.readline())

    async def settle(self) -> None:
        if await self.store.call("EXISTS", EVENTS_KEY, WAITING_KEY):
            await self.order("settle")

    def processes(self) -> list[Process]:
        """The node, Redis and the database, but not the node's workers."""
        pids = [self.node.pid, self.redis]
        if self.postgres:
            server = psutil.Process(self.postgres.process.pid)
            pids += [each.pid for each in (server, *server.children())]
        return list(map(Process, pids))

    def new_database(self) -> str:
        """The URL of an empty one of this site's kind, or none for SQLite."""
        return str(self.postgres.new_database()) if self.postgres else ""

    async def run(self, *arguments: str, until: bytes | None = None) -> bytes:
        return await run(self.folder, self.environment, *arguments, until=until)


async def run(
    folder: Path, environment: dict[str, str], *arguments: str, until: bytes | None = None
) -> bytes:
    """Runs a command to its end, or stops it once it prints `until`."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("DOBLESEIS_")}
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "dobleseis", *arguments),
        cwd=folder,
        env=inherited | environment,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    if until and process.stdout:
        await process.stdout.readuntil(until)
        process.terminate()
    output, complaints = await process.communicate()
    if process.returncode:
        raise BenchFailure(f"{arguments[0]} failed: {(complaints or output).decode()}")
    return output


def cpu_s(processes: list[Process]) -> dict[int, float]:
    """An idle worker that ends would add its whole life to whatever was being timed."""
    used = {}
    for process in processes:
        with suppress(psutil.NoSuchProcess, OSError):
            used[process.pid] = process.own_cpu_s()
    return used


def settings_of(folder: Path) -> Settings:
    """With SQLite. The caller's own `DOBLESEIS_*` could name stores that matter."""
    return Settings(data_dir=folder / "data", redis_url=None, database_url=None)


def environment_of(folder: Path, database_url: str = "", **settings: str) -> dict[str, str]:
    places = {"DATA_DIR": str(folder / "data"), "DATABASE_URL": database_url}
    chosen = _SETTINGS | dict.fromkeys(_WAITS, _WEEK_MS) | places | settings
    return {f"DOBLESEIS_{name}": value for name, value in chosen.items()}


@asynccontextmanager
async def running(
    size: Size, folder: Path, environment: dict[str, str], postgres: PostgresServer | None = None
) -> AsyncIterator[Site]:
    async with AsyncExitStack() as stack:
        # Nobody is sent a notice. If one were, it would go to this port, which takes no calls.
        unanswered = stack.enter_context(tcp_socket())
        unanswered.bind((HOST, 0))
        push_origin = f"http://{HOST}:{unanswered.getsockname()[1]}"
        environment = environment | {"DOBLESEIS_PUSH_ORIGINS": push_origin}
        node = await stack.enter_async_context(child(NODE, environment))
        assert node.stdout
        if not (port := await node.stdout.readline()):
            raise BenchFailure("the node did not start")
        url, settings = f"http://{HOST}:{int(port)}", settings_of(folder)
        store = await stack.enter_async_context(opened(settings, "command"))
        redis = (await store.call("INFO", "server"))["process_id"]
        http = await stack.enter_async_context(
            ClientSession(url, connector=TCPConnector(limit=0), cookie_jar=CookieJar(unsafe=True))
        )
        site = Site(size, folder, environment, node, url, http, store, redis, postgres)
        await stack.enter_async_context(site.sockets)
        yield site
