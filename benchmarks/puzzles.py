"""What the next puzzle costs a node with 100,000 solvers, over what it costs with 1,000.

python -m benchmarks.puzzles
"""

import argparse
import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, closing
from pathlib import Path
from random import Random
from statistics import median

from dobleseis.bench.rig import rigged
from dobleseis.bench.wire import HOST
from dobleseis.cli.bench_run import run_to_the_end
from dobleseis.client import Api, Client
from dobleseis.features.puzzles import collection

MODE = "dominicano"
FEW = 1_000
ANSWERS_EACH = 20
CALLERS = 25
ROUNDS = 7


def fill(database: Path, callers: Sequence[str], count: int) -> None:
    """Every player has answers and a rating, and every puzzle's rating has moved."""
    random, problems = Random(0), collection.of_mode(MODE)
    ids = list(problems)
    others = sorted(random.randbytes(12).hex() for _ in range(count - len(callers)))
    everyone = [*callers, *others]
    with closing(sqlite3.connect(database, timeout=60)) as sql:
        sql.executemany("INSERT INTO players (digest, player) VALUES (?1, ?1)", zip(others))
        for first in range(0, count, FEW):
            # The node writes too, and must not wait long for its turn.
            sql.commit()
            some = everyone[first : first + FEW]
            answers = [(each, one) for each in some for one in random.sample(ids, ANSWERS_EACH)]
            sql.executemany(
                f"INSERT INTO puzzle_answers VALUES (?, '{MODE}', ?, '6-2 L', 1, 8, 0)", answers
            )
        sql.executemany(
            f"INSERT INTO puzzle_solvers VALUES (?, '{MODE}', ?, 90, {ANSWERS_EACH}, 10)",
            ((each, round(random.gauss(1500, 200))) for each in everyone),
        )
        sql.executemany(
            f"INSERT INTO puzzle_ratings VALUES ('{MODE}', ?, ?, 60, 8)",
            ((puzzle, problem.rating) for puzzle, problem in problems.items()),
        )
        sql.commit()
        sql.execute("PRAGMA wal_checkpoint(TRUNCATE)")


@asynccontextmanager
async def site_of(players: int, requests: int) -> AsyncIterator[Callable[[], Awaitable[float]]]:
    """Gives a round, which returns the node's CPU seconds a request, SQLite's work included."""
    async with rigged("everysec") as rig:
        url, (node,) = f"http://{HOST}:{rig.ports[0]}", rig.nodes
        callers: dict[str, Api] = {}
        for _ in range(CALLERS):
            async with Client(url) as guest:
                callers[guest.player] = guest.api
                await guest.api.puzzle_of_the_day(MODE)
        await asyncio.to_thread(fill, rig.database, list(callers), players)
        apis = list(callers.values())

        async def one_round() -> float:
            before = node.cpu_s()
            for number in range(requests):
                await apis[number % CALLERS].next_puzzle(MODE)
            return (node.cpu_s() - before) / requests

        yield one_round


async def compare(players: int, requests: int) -> None:
    async with site_of(FEW, requests) as small, site_of(players, requests) as large:
        costs = [(await small(), await large()) for _ in range(ROUNDS)]
    few, many = (median(each) * 1000 for each in zip(*costs, strict=True))
    ratios = [more / less for less, more in costs]
    print(f"The next puzzle: {few:.2f} ms with {FEW:,} players, {many:.2f} with {players:,}")
    print(f"  ratio {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--players", type=int, default=100_000)
    parser.add_argument("--requests", type=int, default=150, help="in each of the rounds")
    options = parser.parse_args()
    run_to_the_end(compare(options.players, options.requests))
