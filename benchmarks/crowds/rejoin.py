"""How soon the players of a killed node are back at their tables on another, far from Redis.

python -m benchmarks.crowds.rejoin HEAD
"""

import argparse
import asyncio
import os
import re
import signal
import sys
import tempfile
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

from aiohttp import request
from pydantic_core import from_json, to_json

from benchmarks.crowds.distance import far_away
from benchmarks.move_cost import WORKING_TREE, source_of
from dobleseis.bench import load
from dobleseis.bench.foursome import SEATS
from dobleseis.bench.players import Players
from dobleseis.bench.processes import Process
from dobleseis.bench.rig import Rig, rigged, serving
from dobleseis.bench.wire import HOST, Wire
from dobleseis.cli.bench_run import run_to_the_end

MOVES_AHEAD = 60
"""The new node reads every move of a table's log."""
RETRY_S = 0.25
SETTLE_S = 1.0


class Remembered(Players):
    def __init__(self, ports: Sequence[int]) -> None:
        super().__init__(ports)
        self.tokens: list[str] = []

    async def greet(self, seat: int) -> dict[str, Any]:
        welcome = await super().greet(seat)
        self.tokens.append(welcome["token"])
        return welcome


class Returning:
    """A player who dials again whenever their hello is refused or their socket is closed."""

    def __init__(self, token: str) -> None:
        self.refusals: list[str] = []
        self._hello = to_json({"type": "hello", "token": token})
        self._wire: Wire | None = None
        self._answer: asyncio.Future[str | None]

    async def rejoin(self, port: int) -> None:
        while True:
            self._answer = asyncio.get_running_loop().create_future()
            self._wire = Wire(self._receive, self._settle)
            await self._wire.open(port, "/ws")
            self._wire.send(self._hello)
            if (refusal := await self._answer) is None:
                return
            self.refusals.append(refusal)
            self.close()
            await asyncio.sleep(RETRY_S)

    def close(self) -> None:
        if self._wire:
            self._wire.close()

    def _receive(self, frame: bytes) -> None:
        if b'"type":"snapshot"' in frame:
            self._settle(None)
        elif b'"type":"error"' in frame:
            self._settle(from_json(frame)["message"])

    def _settle(self, refusal: str | None) -> None:
        if not self._answer.done():
            self._answer.set_result(refusal)


@dataclass(frozen=True)
class Storm:
    seconds: float
    """From the kill until the last player has their table's snapshot."""
    node_cpu_s: float
    refused: Counter[str]
    """Players, by why they were first turned away."""
    failed_calls: int
    outage: bool
    """Whether Redis was recorded as having been away, which restarts every turn clock."""


@dataclass
class Site:
    rig: Rig
    source: str
    far_url: str
    node: Process
    tokens: list[str]
    stack: AsyncExitStack

    async def storm(self) -> Storm:
        """Starts a node, and kills the one that has the players."""
        store, doomed = self.rig.store, self.node
        self.node = await self.stack.enter_async_context(
            serving(self.far_url, self.rig.database, PYTHONPATH=self.source)
        )
        await asyncio.sleep(SETTLE_S)
        players = [Returning(token) for token in self.tokens]
        for player in players:
            self.stack.callback(player.close)
        resumed, cpu_s = await store.call("HGET", "pulse", "resumed"), self.node.cpu_s()
        killed_at = perf_counter()
        os.kill(doomed.pid, signal.SIGKILL)
        async with asyncio.timeout(load.PATIENCE_S):
            await asyncio.gather(*(player.rejoin(self.node.port) for player in players))
            seconds, cpu_s = perf_counter() - killed_at, self.node.cpu_s() - cpu_s
            # Clearing away the dead node is part of it, and must not fall in another's turn.
            while await store.call("ZCARD", "leases") > 1:
                await asyncio.sleep(SETTLE_S)
        return Storm(
            seconds,
            cpu_s,
            Counter(player.refusals[0] for player in players if player.refusals),
            await _failed_calls(self.node),
            await store.call("HGET", "pulse", "resumed") != resumed,
        )


async def _failed_calls(node: Process) -> int:
    async with request("GET", f"http://{HOST}:{node.port}/metrics") as response:
        found = re.search(r"^dobleseis_store_failures_total (\S+)", await response.text(), re.M)
    assert found
    return int(float(found[1]))


@asynccontextmanager
async def site_of(name: str, players: int, round_trip_ms: float) -> AsyncIterator[Site]:
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="dobleseis-version-"))
        source = str(source_of(name, Path(folder)))
        rig = await stack.enter_async_context(rigged("everysec", 1, (), PYTHONPATH=source))
        relay = await stack.enter_async_context(far_away(rig.redis_url, round_trip_ms))
        tables = [Remembered(rig.ports) for _ in range(players // SEATS)]
        await stack.enter_async_context(load.seated(tables, MOVES_AHEAD))
        # The four of a table do not dial one after another.
        tokens = [table.tokens[seat] for seat in range(SEATS) for table in tables]
        yield Site(rig, source, f"redis://{HOST}:{relay.port}", rig.nodes[0], tokens, stack)


async def compare(names: Sequence[str], players: int, round_trip_ms: float, kills: int) -> None:
    storms: dict[str, list[Storm]] = {name: [] for name in names}
    async with AsyncExitStack() as stack:
        sites = {
            name: await stack.enter_async_context(site_of(name, players, round_trip_ms))
            for name in names
        }
        for _ in range(kills):
            for name, site in sites.items():
                storms[name].append(await site.storm())
                print(f"{name}: {storms[name][-1]}", file=sys.stderr)
    print(f"{players:,} players, {round_trip_ms:g} ms to Redis and back, {kills} kills")
    for name, own in storms.items():
        pairs = zip(own, storms[names[0]], strict=True)
        print(
            f"  {name:16} all back in {median(storm.seconds for storm in own):.2f} s"
            f" (worst {max(storm.seconds for storm in own):.2f}),"
            f" {median(mine.seconds / base.seconds for mine, base in pairs):.2f} of the first's;"
            f" node CPU {median(storm.node_cpu_s for storm in own):.2f} s;"
            f" in all {sum(storm.refused.total() for storm in own)} refused,"
            f" {sum(storm.failed_calls for storm in own)} failed calls,"
            f" {sum(storm.outage for storm in own)} outages recorded"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("versions", nargs="*", help="git revisions or checkouts, the base first")
    parser.add_argument("--players", type=int, default=2000)
    parser.add_argument("--round-trip-ms", type=float, default=20)
    parser.add_argument("--kills", type=int, default=5)
    options = parser.parse_args()
    names = [*options.versions, WORKING_TREE]
    run_to_the_end(compare(names, options.players, options.round_trip_ms, options.kills))


if __name__ == "__main__":
    main()
