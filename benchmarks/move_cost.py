"""What a move costs a node in the working tree, beside other versions of the code.

python -m benchmarks.move_cost HEAD
python -m benchmarks.move_cost --instructions HEAD ../another-checkout
"""

import argparse
import asyncio
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random, sample
from statistics import fmean, stdev

from dobleseis.bench import load, run
from dobleseis.bench.failure import BenchFailure
from dobleseis.bench.foursome import SEATS, Foursome
from dobleseis.bench.players import Players
from dobleseis.bench.processes import Process
from dobleseis.bench.rig import rigged
from dobleseis.cli.bench_run import run_to_the_end
from dobleseis.infra.redis.store import RedisStore

ROOT = Path(__file__).parent.parent
FIXED_SEED = ROOT / "benchmarks" / "fixed_seed"
WORKING_TREE = "working tree"
MOVES_A_TABLE = 4
"""In a round flat out. Rounds are short, so that the machine's speed changes little within one."""
ROUNDS_TIMED = 25
ROUNDS_COUNTED = 10


class RepeatablePlayers(Players):
    """Table `number` is dealt the same hands on every node, so that all do the same work."""

    def __init__(self, ports: Sequence[int], number: int) -> None:
        super().__init__(ports)
        self._randoms = [Random(f"{number} {seat}") for seat in range(SEATS)]

    def _send(self, seat: int, **message: object) -> None:
        if "entropy" in message:
            message["entropy"] = self._randoms[seat].randbytes(16).hex()
        super()._send(seat, **message)


@dataclass(frozen=True)
class Version:
    """A running node of one version of the code, and the tables seated on it."""

    node: Process
    store: RedisStore
    tables: Sequence[Foursome]


async def make_moves(tables: Sequence[Foursome], each: int) -> int:
    """Has every table make `each` moves, and returns how many that is in all."""
    made = asyncio.Semaphore(0)
    for table in tables:
        table.on_made = lambda table, asked_at: made.release()
        for _ in range(each):
            table.ask(0)
    try:
        async with asyncio.timeout(load.PATIENCE_S):
            for _ in range(each * len(tables)):
                await made.acquire()
    except TimeoutError:
        faults = {table.fault for table in tables if table.fault}
        raise BenchFailure(f"a move was not made: {faults or 'no answer'}") from None
    return each * len(tables)


async def flat_out(tables: Sequence[Foursome]) -> int:
    """All tables move at once, so that their commits share calls to Redis."""
    return await make_moves(tables, MOVES_A_TABLE)


async def one_at_a_time(tables: Sequence[Foursome]) -> int:
    """Each move has the node, and a call to Redis, to itself."""
    return sum([await make_moves([table], 1) for table in tables])


Load = Callable[[Sequence[Foursome]], Awaitable[int]]
LOADS: dict[str, Load] = {"flat out": flat_out, "one at a time": one_at_a_time}


def source_of(name: str, folder: Path) -> Path:
    """The `server` directory of a checkout, or of a git revision, which is unpacked in `folder`."""
    if name == WORKING_TREE:
        return ROOT / "server"
    if Path(name, "server").is_dir():
        return Path(name, "server").resolve()
    archive = folder / "source.tar"
    if subprocess.run(["git", "archive", "-o", archive, name], cwd=ROOT, check=False).returncode:
        raise BenchFailure(f"{name} is neither a checkout nor a git revision")
    shutil.unpack_archive(archive, folder)
    return folder / "server"


@asynccontextmanager
async def started(name: str, tables: int, launcher: Sequence[str]) -> AsyncIterator[Version]:
    with tempfile.TemporaryDirectory(prefix="dobleseis-version-") as folder:
        path = os.pathsep.join(map(str, (source_of(name, Path(folder)), FIXED_SEED)))
        async with rigged("everysec", 1, launcher, PYTHONPATH=path, PYTHONHASHSEED="0") as rig:
            players = [RepeatablePlayers(rig.ports, number) for number in range(tables)]
            async with load.seated(players):
                # The tables stand at different stages, so that hands and matches end all along.
                await asyncio.gather(
                    *(
                        make_moves([table], number * run.MOVES_A_PARTIDA // tables)
                        for number, table in enumerate(players)
                    )
                )
                yield Version(rig.nodes[0], rig.store, players)


async def compare_cpu(names: Sequence[str], tables: int, runs: int) -> None:
    """Two processes of the same code can differ by a few per cent, so each run starts new ones."""
    results = []
    for number in range(runs):
        results.append(await _cpu_a_move(names, tables))
        print(f"run {number + 1} of {runs}: {results[-1]}", file=sys.stderr)
    for title in results[0]:
        print(f"{title}: CPU a move, and over that of {names[0]}, ± a standard error")
        for place, name in enumerate(names):
            cost = fmean(result[title][place] for result in results)
            ratios = [result[title][place] / result[title][0] for result in results]
            error = stdev(ratios) / runs**0.5
            print(f"  {name:28} {cost:4.0f} µs  {fmean(ratios):.3f} ± {error:.3f}")


async def _cpu_a_move(names: Sequence[str], tables: int) -> dict[str, list[float]]:
    """Microseconds, user and kernel, for each load and version."""
    costs = {}
    async with AsyncExitStack() as stack:
        versions = {
            place: await stack.enter_async_context(started(names[place], tables, ()))
            for place in sample(range(len(names)), len(names))
        }
        in_order = [versions[place] for place in range(len(names))]
        for title, play in LOADS.items():
            costs[title], costs[f"{title}, idle time too"] = await _take_turns(in_order, play)
    return {title: [round(cost, 1) for cost in own] for title, own in costs.items()}


async def _take_turns(versions: Sequence[Version], play: Load) -> tuple[list[float], list[float]]:
    """Each version's microseconds a move in its own turns, and from first to last.

    The first misses the matches that a node stores while it waits for its turn. The second has
    them all, but also the timers of that idle time.
    """
    await asyncio.gather(*map(_stored, versions))
    at_first = [version.node.cpu_s() for version in versions]
    in_turns, moves = [0.0] * len(versions), [0] * len(versions)
    for _ in range(ROUNDS_TIMED):
        for place, version in sample(list(enumerate(versions)), len(versions)):
            before = version.node.cpu_s()
            moves[place] += await play(version.tables)
            in_turns[place] += version.node.cpu_s() - before
    await asyncio.gather(*map(_stored, versions))
    in_all = [each.node.cpu_s() - first for each, first in zip(versions, at_first, strict=True)]
    return (
        [spent * 1e6 / made for spent, made in zip(in_turns, moves, strict=True)],
        [spent * 1e6 / made for spent, made in zip(in_all, moves, strict=True)],
    )


async def _stored(version: Version) -> None:
    """Waits until every finished match has gone from the journal to SQL."""
    try:
        async with asyncio.timeout(load.PATIENCE_S):
            while await version.store.call("EXISTS", "journal"):
                await asyncio.sleep(0.05)
    except TimeoutError:
        raise BenchFailure("the node does not apply its journal") from None


async def compare_instructions(names: Sequence[str], tables: int) -> None:
    """Instructions outside the kernel, counted by callgrind only while moves are made."""
    base: dict[str, float] = {}
    for name in names:
        for title, cost in (await _instructions_a_move(name, tables)).items():
            ratio = cost / base.setdefault(title, cost)
            print(f"{name:28} {title:14} {cost:9,.0f} instructions a move  {ratio:.3f}")


async def _instructions_a_move(name: str, tables: int) -> dict[str, float]:
    costs = {}
    with tempfile.TemporaryDirectory(prefix="dobleseis-callgrind-") as folder:
        dump = Path(folder, "dump")
        callgrind = ["valgrind", "-q", "--tool=callgrind", "--instr-atstart=no"]
        async with started(name, tables, [*callgrind, f"--callgrind-out-file={dump}"]) as version:
            await _tell_callgrind(version.node, "--instr=on")
            for number, (title, play) in enumerate(LOADS.items(), 1):
                await _stored(version)
                await _tell_callgrind(version.node, "--zero")
                moves = sum([await play(version.tables) for _ in range(ROUNDS_COUNTED)])
                await _stored(version)
                await _tell_callgrind(version.node, "--dump")
                total = re.search(r"^totals: (\d+)", Path(f"{dump}.{number}").read_text(), re.M)
                assert total
                costs[title] = int(total[1]) / moves
            await _tell_callgrind(version.node, "--instr=off")
    return costs


async def _tell_callgrind(node: Process, order: str) -> None:
    command = ["callgrind_control", order, str(node.pid)]
    await asyncio.to_thread(subprocess.run, command, check=True, capture_output=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("versions", nargs="+", help="git revisions or checkouts, the base first")
    parser.add_argument("--instructions", action="store_true", help="count them, with valgrind")
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--runs", type=int, default=6, help="for CPU time; at least 2")
    options = parser.parse_args()
    names = [*options.versions, WORKING_TREE]
    if not options.instructions:
        run_to_the_end(compare_cpu(names, options.tables, options.runs))
    elif shutil.which("valgrind"):
        run_to_the_end(compare_instructions(names, options.tables))
    else:
        sys.exit("Counting instructions needs valgrind.")


if __name__ == "__main__":
    main()
