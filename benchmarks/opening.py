"""What it costs to open a table that has run for 10,000 changes, over a new one.

    python -m benchmarks.opening

The tables are paused and nobody is at them, so each request loads its table from Redis. There are
several old tables, stopped at different distances from their last checkpoint.
"""

import argparse
import asyncio
from collections.abc import Awaitable, Callable
from statistics import fmean, median
from time import perf_counter

from aiohttp import ClientSession

from dobleseis.bench.people import PersonClient
from dobleseis.bench.rig import rigged
from dobleseis.bench.wire import HOST
from dobleseis.cli.bench_run import run_to_the_end
from dobleseis.engine.protocol.frames import Snapshot
from dobleseis.engine.table.archive import CHECKPOINT_EVERY

ENDLESS = {"mode": "duplas", "scoring": "wins", "goal": 1000}
OLD_TABLES = 4
UNTIL_DROPPED_S = 5


async def paused_after(url: str, changes: int, host_changes: int = 0) -> Snapshot:
    async with PersonClient(url) as host:
        await host.create_table(ENDLESS)
        await host.start()
        async for table in host.turns():
            if table.seq >= changes:
                break
            await host.move(table.legal[0])
        for _ in range(host_changes):
            await host.at_table("table.configure", spectators=True)
        await host.at_table("table.pause", paused=True)
        assert host.table
        return host.table


async def measure(changes: int, rounds: int) -> None:
    pace = {"DOBLESEIS_BOT_DELAY_MS": "0", "DOBLESEIS_HAND_PAUSE_MS": "0"}
    async with rigged("no", 1, (), **pace) as rig, ClientSession() as http:
        url = f"http://{HOST}:{rig.ports[0]}"
        apart = CHECKPOINT_EVERY // OLD_TABLES
        played = (paused_after(url, changes + number * apart) for number in range(OLD_TABLES))
        kinds = {
            "new": [await paused_after(url, 0)],
            f"{changes:,} changes": await asyncio.gather(*played),
            "990 host's changes": [await paused_after(url, 0, 990)],
        }
        await asyncio.sleep(UNTIL_DROPPED_S)

        async def look_up(table: Snapshot) -> float:
            started = perf_counter()
            async with http.get(f"{url}/api/invites/{table.invite}", raise_for_status=True) as got:
                await got.read()
            return perf_counter() - started

        async def watch(table: Snapshot) -> float:
            """Until the snapshot has arrived, unparsed."""
            started = perf_counter()
            await socket.send_json({"type": "table.watch", "table": table.table})
            await receive("snapshot")
            seconds = perf_counter() - started
            await socket.send_json({"type": "table.leave", "table": table.table})
            await receive("left")
            # A lookup drops a table that nobody is at, where a spectator's leaving does not.
            await look_up(table)
            return seconds

        async def receive(kind: str) -> None:
            while f'"type":"{kind}"' not in await socket.receive_str():
                pass

        async with http.ws_connect(f"{url}/ws") as socket:
            await socket.send_json({"type": "hello"})
            for way in (look_up, watch):
                await compare(way, kinds, rounds)
        for kind, (table, *_) in kinds.items():
            _, size = await rig.weigh(f"*:{table.table}")
            print(f"{kind}: {size / 1000:.0f} KB of Redis")


async def compare(
    way: Callable[[Snapshot], Awaitable[float]], kinds: dict[str, list[Snapshot]], rounds: int
) -> None:
    tables = [table for some in kinds.values() for table in some]
    times: dict[str, list[float]] = {table.table: [] for table in tables}
    for _ in range(rounds):
        for table in tables:
            times[table.table].append(await way(table))
    new = median(times[tables[0].table])
    for kind, some in kinds.items():
        medians = [median(times[table.table]) for table in some]
        mean, worst = fmean(medians), max(medians)
        print(
            f"{way.__name__}, {kind}: {mean * 1000:.2f} ms,"
            f" {mean / new:.2f} times a new one, at worst {worst / new:.2f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--changes", type=int, default=10_000)
    parser.add_argument("--rounds", type=int, default=200)
    arguments = parser.parse_args()
    run_to_the_end(measure(arguments.changes, arguments.rounds))


if __name__ == "__main__":
    main()
