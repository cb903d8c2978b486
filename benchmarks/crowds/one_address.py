"""What one address, asking all that the default limits allow, costs the node's other players.

python -m benchmarks.crowds.one_address
"""

import argparse
import asyncio
import sys
from ipaddress import ip_address
from statistics import median

from benchmarks.crowds.greedy import LOADS
from dobleseis.bench import load, run
from dobleseis.bench.foursome import SEATS
from dobleseis.bench.players import Players
from dobleseis.bench.processes import child, line_from
from dobleseis.bench.rig import rigged
from dobleseis.bench.wire import HOST
from dobleseis.cli.bench_run import run_to_the_end
from dobleseis.engine.bots.standings import percentile

MOVES_AHEAD = 27
REST_S = 2.5
"""Long enough for the visitor to earn a whole burst again."""
NAMED_IN_HEADERS = ip_address("2001:db8::")


async def measure(options: argparse.Namespace) -> None:
    limited = {"DOBLESEIS_RATE_LIMITS": "true", "DOBLESEIS_TRUSTED_PROXIES": HOST}
    async with rigged("everysec", 1, (), **limited) as rig:
        others = [Players(rig.ports) for _ in range(options.players // SEATS)]
        for number, wire in enumerate(wire for table in others for wire in table.wires):
            wire.forwarded_for = str(NAMED_IN_HEADERS + (number << 64))

        async def p99_ms() -> float:
            timings = await load.paced(others, options.seconds, run.MOVE_EVERY_S)
            return percentile(timings.latencies, 99) * 1000

        command = [sys.executable, "-m", "benchmarks.crowds.greedy", str(rig.ports[0])]
        async with child(command) as visitor, load.seated(others, MOVES_AHEAD):
            assert visitor.stdin
            await line_from(visitor, "the visitor")
            print(f"The p99 of {options.players:,} others; medians of {options.rounds} rounds")
            for name in options.loads or LOADS:
                # What is measured is the pace that can be kept up, after the bursts are spent.
                visitor.stdin.write(f"{name} {options.warm_up}\n".encode())
                await line_from(visitor, "the visitor")
                quiet, loaded, served = [], [], []
                for _ in range(options.rounds):
                    await asyncio.sleep(REST_S)
                    quiet.append(await p99_ms())
                    visitor.stdin.write(f"{name} {options.seconds}\n".encode())
                    loaded.append(await p99_ms())
                    served.append(int(await line_from(visitor, "the visitor")))
                ratios = [during / before for before, during in zip(quiet, loaded, strict=True)]
                print(
                    f"  {name:12} {median(quiet):5.1f} ms, then {median(loaded):5.1f} ms:"
                    f" {median(ratios):.2f} times ({min(ratios):.2f} to {max(ratios):.2f});"
                    f" {median(served):,.0f} requests served",
                    flush=True,
                )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("loads", nargs="*", help=f"some of: {', '.join(LOADS)}")
    parser.add_argument("--players", type=int, default=4000, help="at the other tables")
    parser.add_argument("--seconds", type=float, default=5, help="in each stretch")
    parser.add_argument("--warm-up", type=float, default=20, help="seconds, before each load")
    parser.add_argument("--rounds", type=int, default=3)
    run_to_the_end(measure(parser.parse_args()))


if __name__ == "__main__":
    main()
