"""One visitor who asks all that the limits allow, in a process that delays no timing.

Each line on its input names a load and its seconds. It answers with how many requests were served.
"""

import asyncio
import os
import secrets
import sys
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from itertools import count
from time import perf_counter

from aiohttp import ClientSession, TCPConnector
from pydantic_core import from_json, to_json

from dobleseis.bench import load
from dobleseis.bench.people import PersonClient
from dobleseis.bench.players import Players
from dobleseis.bench.wire import HOST, Wire
from dobleseis.client import Api
from dobleseis.infra.workers import LOWEST_PRIORITY

CONNECTIONS = 50
SOCKETS = 150
TABLES = 25
PAIRS = 512
LOADS = ("lobby", "codes", "tournament", "lists", "junk", "corrections", "pings", "moves")


class Visitor:
    def __init__(self, port: int, http: ClientSession, api: Api, tournament: str) -> None:
        self._port = port
        self._http = http
        self._signed = {"Authorization": f"Bearer {api.token}"}
        self._page = f"/api/tournaments/{tournament}"
        self._tokens: list[str] = []
        self._served = 0

    async def run(self, name: str, seconds: float, tables: Sequence[Players]) -> int:
        self._served, numbers = 0, count()
        listed = to_json({"text": "\n".join(f"Ana {n} y Beto {n}" for n in range(2000))})
        junk = to_json({f"k{n}": 0 for n in range(20_000)})
        requests: dict[str, Callable[[], Awaitable[None]]] = {
            "lobby": lambda: self._ask("GET", "/api/lobby"),
            "codes": lambda: self._ask("GET", f"/qr/j/{secrets.token_hex(24)}"),
            "tournament": lambda: self._ask("GET", f"{self._page}/standings.csv"),
            "lists": lambda: self._ask("POST", f"{self._page}/entrants/preview", listed),
            "junk": lambda: self._ask("POST", f"{self._page}/entrants/list", junk),
            "corrections": lambda: self._ask(
                "PUT",
                f"{self._page}/rounds/1/tables/1",
                to_json({"score": [200, 20 + next(numbers) % 150]}),
            ),
        }
        if name == "moves":
            return len((await load.flat_out(tables, seconds)).latencies)
        if name == "pings":
            await self._ping(seconds)
            return self._served
        # Each waits for its last answer, so that nothing is left for the next stretch.
        end = perf_counter() + seconds
        await asyncio.gather(*(self._repeat(requests[name], end) for _ in range(CONNECTIONS)))
        return self._served

    async def _repeat(self, request: Callable[[], Awaitable[None]], end: float) -> None:
        while perf_counter() < end:
            await request()

    async def _ask(self, method: str, path: str, body: bytes | None = None) -> None:
        async with self._http.request(method, path, data=body, headers=self._signed) as response:
            await response.read()
            self._served += response.status != 429

    async def _ping(self, seconds: float) -> None:
        async def ping(number: int) -> None:
            frames: asyncio.Queue[bytes] = asyncio.Queue()
            wire = Wire(frames.put_nowait, lambda reason: None)
            await wire.open(self._port, "/ws")
            known = self._tokens[number] if number < len(self._tokens) else None
            wire.send(to_json({"type": "hello", "token": known}))
            token = from_json(await frames.get())["token"]
            self._tokens += [] if known else [token]
            with suppress(TimeoutError):
                async with asyncio.timeout_at(end):
                    while True:
                        wire.send(b'{"type":"ping"}')
                        await asyncio.gather(frames.get(), asyncio.sleep(1 / 40))
                        self._served += 1
            wire.close()

        end = asyncio.get_running_loop().time() + seconds
        await asyncio.gather(*map(ping, range(SOCKETS)))


async def serve(port: int) -> None:
    url = f"http://{HOST}:{port}"
    async with PersonClient(url) as organiser:
        await organiser.api.register("Greedy", secrets.token_hex(8))
    cup = await organiser.api.create_tournament(name="Copa", venue="in_person")
    await cup.enter_list([[f"Ana {n}", f"Beto {n}"] for n in range(PAIRS)])
    await cup.next_round()
    async with (
        ClientSession(url, connector=TCPConnector(limit=0)) as http,
        load.seated([Players([port]) for _ in range(TABLES)]) as tables,
    ):
        visitor = Visitor(port, http, organiser.api, cup.id)
        print("ready", flush=True)
        while order := (await asyncio.to_thread(sys.stdin.readline)).split():
            print(await visitor.run(order[0], float(order[1]), tables), flush=True)


if __name__ == "__main__":
    os.nice(LOWEST_PRIORITY)
    asyncio.run(serve(int(sys.argv[1])))
