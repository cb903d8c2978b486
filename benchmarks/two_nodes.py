"""What a move costs two nodes behind a real proxy, over what it costs one, beside another version.

python -m benchmarks.two_nodes HEAD
"""

import argparse
import asyncio
import os
import sys
import tempfile
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from random import sample
from statistics import fmean, stdev

from benchmarks.move_cost import FIXED_SEED, WORKING_TREE, make_moves, source_of
from benchmarks.proxies import PROXIES, proxied
from dobleseis.bench import load, run
from dobleseis.bench.players import Players
from dobleseis.bench.processes import Process
from dobleseis.bench.rig import rigged
from dobleseis.cli.bench_run import run_to_the_end

ROUNDS = 12
MOVES_A_TABLE = 10
"""In a round flat out."""
PACED_ROUND_S = 0.5
PACED_MOVES_A_SECOND = 500
ROOMS_DROPPED_S = 2.5
"""By then a node has let go of the tables that its players have moved away from."""


@dataclass(frozen=True)
class Site:
    nodes: Sequence[Process]
    tables: Sequence[Players]
    seating_us: float
    """The nodes' CPU for each table, from its players' arrival until its first move."""

    def cpu_s(self) -> float:
        return sum(node.cpu_s() for node in self.nodes)


@asynccontextmanager
async def site(source: Path, proxy: str, nodes: int, tables: int) -> AsyncIterator[Site]:
    hinted = nodes > 1
    path = os.pathsep.join(map(str, (source, FIXED_SEED)))
    async with (
        rigged("everysec", nodes, PYTHONPATH=path, PYTHONHASHSEED="0") as rig,
        proxied(proxy, rig.ports) as front,
    ):
        # What a first match loads is not the others'.
        async with load.seated([Players([port]) for port in rig.ports]):
            before = sum(node.cpu_s() for node in rig.nodes)
        async with load.seated([Players([front.port], hinted) for _ in range(tables)]) as seated:
            seating_s = sum(node.cpu_s() for node in rig.nodes) - before
            await asyncio.sleep(ROOMS_DROPPED_S)
            await asyncio.gather(
                *(
                    make_moves([table], number * run.MOVES_A_PARTIDA // tables)
                    for number, table in enumerate(seated)
                )
            )
            yield Site(rig.nodes, seated, seating_s * 1e6 / tables)


async def _flat_out(tables: Sequence[Players]) -> int:
    return await make_moves(tables, MOVES_A_TABLE)


async def _paced(tables: Sequence[Players]) -> int:
    timings = await load.paced(tables, PACED_ROUND_S, len(tables) / PACED_MOVES_A_SECOND)
    return len(timings.latencies)


async def _costs(source: Path, proxy: str, tables: int) -> dict[str, list[float]]:
    """For each load, the microseconds of one node and of two, which take turns."""
    async with AsyncExitStack() as stack:
        sites = [await stack.enter_async_context(site(source, proxy, n, tables)) for n in (1, 2)]
        costs = {"seating a table": [each.seating_us for each in sites]}
        for title, play in (("a move, flat out", _flat_out), ("a move, paced", _paced)):
            spent, moves = [0.0, 0.0], [0, 0]
            for _ in range(ROUNDS):
                for place in sample(range(2), 2):
                    before = sites[place].cpu_s()
                    moves[place] += await play(sites[place].tables)
                    spent[place] += sites[place].cpu_s() - before
            costs[title] = [s * 1e6 / made for s, made in zip(spent, moves, strict=True)]
    costs["a partida, paced"] = [
        each.seating_us + run.MOVES_A_PARTIDA * move_us
        for each, move_us in zip(sites, costs["a move, paced"], strict=True)
    ]
    return costs


async def compare(names: Sequence[str], proxy: str, tables: int, runs: int) -> None:
    results: dict[str, list[dict[str, list[float]]]] = {name: [] for name in names}
    for number in range(runs):
        for name in names:
            with tempfile.TemporaryDirectory(prefix="dobleseis-version-") as folder:
                results[name].append(await _costs(source_of(name, Path(folder)), proxy, tables))
            print(f"run {number + 1} of {runs}, {name}: {results[name][-1]}", file=sys.stderr)
    print(f"{tables} tables behind {proxy}: CPU of one node, of two, and the ratio ± its error")
    for name, own in results.items():
        for title in own[0]:
            one, two = (fmean(result[title][place] for result in own) for place in range(2))
            ratios = [result[title][1] / result[title][0] for result in own]
            ratio = f"{fmean(ratios):.2f} ± {stdev(ratios) / runs**0.5:.2f}"
            print(f"  {name:14} {title:18} {one:6.0f} µs {two:6.0f} µs  {ratio}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("versions", nargs="*", help="git revisions or checkouts")
    parser.add_argument("--proxy", choices=PROXIES, default="caddy")
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--runs", type=int, default=3, help="at least 2")
    options = parser.parse_args()
    names = [*options.versions, WORKING_TREE]
    run_to_the_end(compare(names, options.proxy, options.tables, options.runs))


if __name__ == "__main__":
    main()
