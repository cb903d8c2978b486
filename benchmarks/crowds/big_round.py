"""What a tournament's round of 128 tables, opened at once, costs the node's other tables.

python -m benchmarks.crowds.big_round
"""

import argparse
import asyncio
import sys
import tempfile
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from benchmarks.move_cost import WORKING_TREE, source_of
from dobleseis.bench import load, run
from dobleseis.bench.foursome import SEATS
from dobleseis.bench.players import Players
from dobleseis.bench.processes import child, line_from
from dobleseis.bench.rig import rigged
from dobleseis.cli.bench_run import run_to_the_end
from dobleseis.engine.bots.standings import percentile

MOVES_AHEAD = 27
SETTLE_S = 6
"""Longer than a change of the tournament can wait to be told to its followers."""


@dataclass(frozen=True)
class Trial:
    """Latencies are the other tables', over equally long stretches."""

    before_ms: float
    opening_ms: float
    worst_ms: float
    seated_s: float
    """From the organiser's request until the last of the round's players is at their table."""


@dataclass(frozen=True)
class Site:
    others: Sequence[Players]
    entrants: asyncio.subprocess.Process

    async def trial(self, seconds: float) -> Trial:
        await asyncio.sleep(SETTLE_S)
        before = await load.paced(self.others, seconds, run.MOVE_EVERY_S)
        opening, seated_s = await asyncio.gather(
            load.paced(self.others, seconds, run.MOVE_EVERY_S), self._order("start")
        )
        await self._order("take back")
        p99s = (percentile(timings.latencies, 99) * 1000 for timings in (before, opening))
        return Trial(next(p99s), next(p99s), max(opening.latencies) * 1000, seated_s)

    async def _order(self, order: str) -> float:
        assert self.entrants.stdin
        self.entrants.stdin.write(f"{order}\n".encode())
        return float(await line_from(self.entrants, "the tournament's players"))


@asynccontextmanager
async def site_of(name: str, options: argparse.Namespace) -> AsyncIterator[Site]:
    with tempfile.TemporaryDirectory(prefix="dobleseis-version-") as folder:
        source = str(source_of(name, Path(folder)))
        async with rigged("everysec", 1, (), PYTHONPATH=source) as rig:
            module = [sys.executable, "-m", "benchmarks.crowds.entrants"]
            habit = "elsewhere" if options.no_followers else "following"
            others = [Players(rig.ports) for _ in range(options.players // SEATS)]
            async with child([*module, str(rig.ports[0]), str(options.tables), habit]) as entrants:
                await line_from(entrants, "the tournament's players")
                async with load.seated(others, MOVES_AHEAD):
                    yield Site(others, entrants)


async def compare(names: Sequence[str], options: argparse.Namespace) -> None:
    trials: dict[str, list[Trial]] = {name: [] for name in names}
    async with AsyncExitStack() as stack:
        sites = {name: await stack.enter_async_context(site_of(name, options)) for name in names}
        for _ in range(options.rounds):
            for name, site in sites.items():
                trials[name].append(await site.trial(options.seconds))
                print(f"{name}: {trials[name][-1]}", file=sys.stderr)
    print(
        f"The p99 of {options.players:,} other players, in the {options.seconds:g} s before and"
        f" after {options.tables} tables are asked for; medians of {options.rounds} rounds"
    )
    for name, own in trials.items():
        ratios = [trial.opening_ms / trial.before_ms for trial in own]
        print(
            f"  {name:16} {median(trial.before_ms for trial in own):.1f} ms,"
            f" then {median(trial.opening_ms for trial in own):.1f} ms:"
            f" {median(ratios):.2f} times ({min(ratios):.2f} to {max(ratios):.2f});"
            f" slowest move {median(trial.worst_ms for trial in own):.0f} ms;"
            f" all seated in {median(trial.seated_s for trial in own):.1f} s"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("versions", nargs="*", help="git revisions or checkouts with tournaments")
    parser.add_argument("--tables", type=int, default=128, help="in the round")
    parser.add_argument("--players", type=int, default=4000, help="at the other tables")
    parser.add_argument("--seconds", type=float, default=5, help="in each stretch")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument(
        "--no-followers", action="store_true", help="nobody has the tournament's page open"
    )
    options = parser.parse_args()
    run_to_the_end(compare([*options.versions, WORKING_TREE], options))


if __name__ == "__main__":
    main()
