"""What grows with size? A move, a pairing and a lobby update at ten times the tables, tickets and
people online.

python -m benchmarks.growth
"""

import argparse
import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from itertools import pairwise
from statistics import median
from time import time
from typing import TypeAlias

from aiohttp import ClientSession
from rich.console import Console

from dobleseis.bench import load, run
from dobleseis.bench.failure import BenchFailure
from dobleseis.bench.foursome import SEATS
from dobleseis.bench.players import Players
from dobleseis.bench.rig import Rig, rigged
from dobleseis.bench.wire import HOST
from dobleseis.cli.bench_run import run_to_the_end
from dobleseis.encoding import encode
from dobleseis.features.matchmaking.storage import PARTY_TTL_MS
from dobleseis.features.play.storage import NO_PLACES
from dobleseis.features.presence.tickets import Ticket
from dobleseis.identity import Person
from dobleseis.infra.ids import new_id
from dobleseis.infra.redis.store import script

FSYNC = "everysec"
MODE = "dominicano"
ARRIVING_AT_ONCE = 40
VIEWERS = 8
SIZES = {"move": 100, "pairing": 400, "lobby update": 1_000}
"""Tables, tickets and people online."""

Cost: TypeAlias = tuple[float, float]
"""The node's and Redis's CPU seconds for one operation."""
Round: TypeAlias = Callable[[], Awaitable[Cost]]

console = Console(highlight=False, width=150)


async def cost_of(rig: Rig, work: Awaitable[int]) -> Cost:
    """`work` returns how many operations it did."""
    (node,) = rig.nodes
    node_s, redis_s = node.cpu_s(), rig.redis.cpu_s()
    done = await work
    return (node.cpu_s() - node_s) / done, (rig.redis.cpu_s() - redis_s) / done


@asynccontextmanager
async def moves(tables: int, seconds: float) -> AsyncIterator[Round]:
    async with rigged(FSYNC) as rig, run.seated(rig, tables) as players:

        async def play() -> int:
            return len((await load.flat_out(players, seconds)).latencies)

        yield lambda: cost_of(rig, play())


@asynccontextmanager
async def pairings(tickets: int, seconds: float) -> AsyncIterator[Round]:
    """A round is a new node's whole queue, up to each player's snapshot, however long it takes."""

    async def pair() -> Cost:
        async with rigged(FSYNC) as rig:
            groups = [_Queueing(rig.ports) for _ in range(tickets // SEATS)]
            async with asyncio.timeout(load.PATIENCE_S), AsyncExitStack() as stack:
                for group in groups:
                    stack.callback(group.close)
                seats = [(group, seat) for group in groups for seat in range(SEATS)]
                welcomes = [await group.greet(seat) for group, seat in seats]
                snapshots = [group.expect(seat, "snapshot") for group, seat in seats]
                await _queue_at_once(rig, [Person(w["player"], w["name"], False) for w in welcomes])

                async def seat_all() -> int:
                    return len({shown["table"] for shown in await asyncio.gather(*snapshots)})

                return await cost_of(rig, seat_all())

    yield pair


class _Queueing(Players):
    """They do not play, so the deals that fall due during a long round are all that is added."""

    def receive(self, seat: int, frame: bytes) -> None:
        if not frame.startswith(b'{"type":"update"'):
            super().receive(seat, frame)


async def _queue_at_once(rig: Rig, people: list[Person]) -> None:
    """In one transaction. Sent over sockets, they would be seated as fast as they came."""
    digest = await rig.store.call("SCRIPT LOAD", script("matchmaking/queue_join")[0])
    transaction = rig.store.redis.pipeline(transaction=True)
    for person in people:
        ticket = Ticket(new_id(), "rapida", MODE, int(time() * 1000), (person,))
        transaction.evalsha(
            digest, 0, person.player, encode(ticket), NO_PLACES.json(), PARTY_TTL_MS, ""
        )
    await transaction.execute()


@asynccontextmanager
async def lobby_updates(online: int, seconds: float) -> AsyncIterator[Round]:
    """Of every sixteen people, one hosts an open table and one plays with bots."""
    quick = {"DOBLESEIS_BOT_DELAY_MS": "0", "DOBLESEIS_HAND_PAUSE_MS": "0"}
    async with rigged(FSYNC, 1, (), **quick) as rig, AsyncExitStack() as stack:
        groups = [_InTheLobby(rig.ports) for _ in range(online // SEATS)]
        for group in groups:
            stack.callback(group.close)
        for first in range(0, len(groups), ARRIVING_AT_ONCE):
            some = groups[first : first + ARRIVING_AT_ONCE]
            token, *_ = await asyncio.gather(*(group.arrive() for group in some))
            await asyncio.gather(*(group.open_tables() for group in some[::4]))
        headers = {"Authorization": f"Bearer {token}"}
        http = ClientSession(f"http://{HOST}:{rig.ports[0]}", headers=headers)
        await stack.enter_async_context(http)

        async def look() -> int:
            until, looks = time() + seconds, 0
            while time() < until:
                async with http.get("/api/lobby", raise_for_status=True) as response:
                    lobby = await response.json()
                if (lobby["online"], lobby["playing"]) != (online, len(groups[::4])):
                    raise BenchFailure(f"the lobby has {lobby['online']} online, not {online}")
                looks += 1
            return looks

        async def beyond_idle() -> Cost:
            """Less what the node and Redis spend on sockets and tables with nobody looking."""
            (node,) = rig.nodes
            marks = [(time(), node.cpu_s(), rig.redis.cpu_s())]
            await asyncio.sleep(seconds)
            marks.append((time(), node.cpu_s(), rig.redis.cpu_s()))
            looks = sum(await asyncio.gather(*(look() for _ in range(VIEWERS))))
            marks.append((time(), node.cpu_s(), rig.redis.cpu_s()))
            idle, busy = ([b - a for a, b in zip(*pair, strict=True)] for pair in pairwise(marks))
            node_s, redis_s = (busy[n] - idle[n] * busy[0] / idle[0] for n in (1, 2))
            return node_s / looks, redis_s / looks

        yield beyond_idle


class _InTheLobby(_Queueing):
    async def arrive(self) -> str:
        """Returns the token of one who only looks."""
        *_, welcome = [await self.greet(seat) for seat in range(SEATS)]
        return str(welcome["token"])

    async def open_tables(self) -> None:
        await self._request(0, "snapshot", type="table.create", rules={"mode": MODE}, public=True)
        search = {"queue": "rapida", "mode": MODE, "drop_in": True, "with_bots": True}
        await self._request(1, "snapshot", type="queue.join", **search)


WORK: dict[str, Callable[[int, float], AbstractAsyncContextManager[Round]]] = {
    "move": moves,
    "pairing": pairings,
    "lobby update": lobby_updates,
}


async def tenfold(name: str, size: int, rounds: int, seconds: float) -> None:
    async with WORK[name](size, seconds) as small, WORK[name](10 * size, seconds) as large:
        costs = [(await small(), await large()) for _ in range(rounds)]
    for count, measured in zip((size, 10 * size), zip(*costs, strict=True), strict=True):
        node_us, redis_us = (median(part) * 1e6 for part in zip(*measured, strict=True))
        console.print(f"A {name} at {count:,}: node {node_us:.0f} µs, Redis {redis_us:.0f} µs")
    ratios = [sum(large) / sum(small) for small, large in costs]
    console.print(f"  ratio {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})")


def main() -> None:
    parser = argparse.ArgumentParser(description="What grows with size.")
    parser.add_argument("--only", choices=list(SIZES))
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--round-seconds", type=float, default=1.5)
    options = parser.parse_args()
    for name, size in SIZES.items():
        if options.only in (None, name):
            run_to_the_end(tenfold(name, size, options.rounds, options.round_seconds))


if __name__ == "__main__":
    main()
