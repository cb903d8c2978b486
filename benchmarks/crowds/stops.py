"""The longest stops of a full node: while its players play, and when they all leave at once.

python -m benchmarks.crowds.stops HEAD
"""

import argparse
import asyncio
import os
import signal
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from benchmarks.move_cost import WORKING_TREE, source_of
from dobleseis.bench import load, run
from dobleseis.bench.foursome import SEATS
from dobleseis.bench.players import Players
from dobleseis.bench.rig import rigged
from dobleseis.cli.bench_run import run_to_the_end
from dobleseis.engine.bots.standings import percentile

STOPWATCH = Path(__file__).parent / "stopwatch"
AFTERMATH_S = 30
"""For the node to drop the tables and look at its heap."""
LONG_S = 0.05


class Stop(NamedTuple):
    """One turn of the event loop. Time beyond its CPU time went to other threads or processes."""

    at: float
    wall_s: float
    cpu_s: float
    collector_s: float


async def measure(name: str, players: int, seconds: float, ahead: int) -> None:
    with tempfile.TemporaryDirectory(prefix="dobleseis-version-") as folder:
        path = os.pathsep.join(map(str, (source_of(name, Path(folder)), STOPWATCH)))
        log = Path(folder, "stops")
        async with rigged("everysec", 1, (), PYTHONPATH=path, STOPS_FILE=str(log)) as rig:
            (node,) = rig.nodes
            tables = [Players(rig.ports) for _ in range(players // SEATS)]
            print(f"{name}: seating {players:,} players", file=sys.stderr)
            async with load.seated(tables, ahead):
                os.kill(node.pid, signal.SIGUSR1)
                print(f"{name}: playing for {seconds:g} s", file=sys.stderr)
                timings = await load.paced(tables, seconds, run.MOVE_EVERY_S)
                left_at, resident = monotonic(), node.resident_bytes()
            await asyncio.sleep(AFTERMATH_S)
            stops = [Stop(*map(float, line.split())) for line in log.read_text().splitlines()]
    p99, worst = percentile(timings.latencies, 99), max(timings.latencies)
    print(f"{name}: a move's p99 {p99 * 1000:.0f} ms, worst {worst * 1000:.0f} ms;", end=" ")
    print(f"{resident / 1e6:.0f} MB")
    _report("playing", [stop for stop in stops if stop.at + stop.wall_s < left_at])
    _report("all leaving", [stop for stop in stops if stop.at + stop.wall_s >= left_at])


def _report(title: str, stops: Sequence[Stop]) -> None:
    by_clock, by_cpu = (sum(s.wall_s > LONG_S for s in stops), sum(s.cpu_s > LONG_S for s in stops))
    print(f"  {title}: {by_clock} stops over {LONG_S * 1000:g} ms, {by_cpu} of them in CPU time")
    longest = sorted(stops, key=lambda stop: stop.wall_s)[-1:]
    busiest = sorted(stops, key=lambda stop: stop.cpu_s)[-3:]
    for stop in sorted({*longest, *busiest}, key=lambda stop: -stop.wall_s):
        print(
            f"    {stop.wall_s * 1000:5.0f} ms, of which CPU {stop.cpu_s * 1000:.0f},"
            f" of which the collector {stop.collector_s * 1000:.0f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("versions", nargs="*", help="git revisions or checkouts, run one by one")
    parser.add_argument("--players", type=int, default=10_000)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument(
        "--ahead", type=int, default=run.MOVES_A_PARTIDA, help="most moves that a table starts with"
    )
    options = parser.parse_args()
    for name in [*options.versions, WORKING_TREE]:
        run_to_the_end(measure(name, options.players, options.seconds, options.ahead))


if __name__ == "__main__":
    main()
