"""What a day's table costs with 100,000 players, over what it costs with 1,000.

python -m benchmarks.daily
"""

import argparse
import asyncio
import json
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from random import Random
from statistics import median

from aiohttp import ClientSession
from msgspec.json import decode, encode

from dobleseis.bench.failure import BenchFailure
from dobleseis.bench.rig import Rig, rigged
from dobleseis.bench.wire import HOST
from dobleseis.cli.bench_run import run_to_the_end
from dobleseis.client import Client
from dobleseis.features.daily.field import Field, is_member
from dobleseis.identity import PlayerId
from dobleseis.infra.journal.storage import digest_of

MODE = "dominicano"
SMALL = 1_000
FRIENDS = 50
ROUNDS = 7


def player_id(number: int) -> PlayerId:
    return PlayerId(f"{number:024x}")


def fill(database: Path, players: int) -> None:
    """Playing so many sets would take hours, so all but one player's points are made up."""
    random = Random(0)
    with closing(sqlite3.connect(database, timeout=60)) as sql, sql:
        name, written = sql.execute("SELECT name, field FROM deal_sets").fetchone()
        day, moves, own = sql.execute("SELECT day, moves, points FROM deal_attempts").fetchone()
        field, made = decode(written, type=Field), {}
        for arrival in range(2, players + 1):
            made[arrival] = [round(random.gauss(0, 45)) for _ in field.hands]
            if is_member(arrival):
                field.add(made[arrival])
        field.arrivals = players
        people, attempts = [], []
        for arrival, points in made.items():
            player, score = player_id(arrival), field.score(points, is_member(arrival))
            people.append([digest_of(player), player])
            attempts.append([player, name, day, moves, json.dumps(points), arrival, score])
        sql.execute("UPDATE deal_sets SET field = ?", [encode(field).decode()])
        sql.execute("UPDATE deal_attempts SET score = ?", [field.score(json.loads(own), True)])
        sql.executemany("INSERT INTO players VALUES (?, ?, NULL)", people)
        sql.executemany("INSERT INTO deal_attempts VALUES (?, ?, 0, ?, ?, ?, ?, ?)", attempts)
        sql.execute("DELETE FROM deal_bands")
        sql.execute(
            "INSERT INTO deal_bands SELECT name, score, count(*) FROM deal_attempts GROUP BY 1, 2"
        )


class Site:
    def __init__(self, rig: Rig, http: ClientSession, players: int) -> None:
        self.rig, self.http, self.players = rig, http, players

    async def cost(self, requests: int) -> float:
        """The node's CPU seconds for each request, SQLite's work included."""
        (node,) = self.rig.nodes
        before = node.cpu_s()
        for _ in range(requests):
            async with self.http.get(f"/api/daily/{MODE}") as response:
                table = await response.json()
            if (table["players"], table["friends"]["of"]) != (self.players, FRIENDS + 1):
                raise BenchFailure("the day's table lacks some players")
        return (node.cpu_s() - before) / requests


@asynccontextmanager
async def site_of(players: int) -> AsyncIterator[Site]:
    async with rigged("everysec", DOBLESEIS_BOT_DELAY_MS="0", DOBLESEIS_HAND_PAUSE_MS="0") as rig:
        url = f"http://{HOST}:{rig.ports[0]}"
        async with Client(url) as reader:
            await reader.play_daily(MODE)
            await reader.play(lambda table: table.legal[0])
            await reader.api.daily(MODE)
        await asyncio.to_thread(fill, rig.database, players)
        pipeline = rig.store.redis.pipeline(transaction=False)
        for number in range(2, players + 1):
            pipeline.hset(f"person:{player_id(number)}", mapping={"name": "player", "since": 0})
        friends = Random(1).sample(range(2, players + 1), FRIENDS)
        pipeline.zadd(f"friends:{reader.player}", dict.fromkeys(map(player_id, friends), 0))
        await pipeline.execute()
        headers = {"Authorization": f"Bearer {reader.token}"}
        async with ClientSession(url, headers=headers, raise_for_status=True) as http:
            yield Site(rig, http, players)


async def compare(players: int, requests: int) -> None:
    async with site_of(SMALL) as small, site_of(players) as large:
        costs = [(await small.cost(requests), await large.cost(requests)) for _ in range(ROUNDS)]
    few, many = (median(each) * 1000 for each in zip(*costs, strict=True))
    ratio = median(more / less for less, more in costs)
    print(f"A day's table: {few:.2f} ms at {SMALL:,}, {many:.2f} at {players:,}: {ratio:.2f}x")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--players", type=int, default=100_000)
    parser.add_argument("--requests", type=int, default=100, help="in each of the rounds")
    options = parser.parse_args()
    run_to_the_end(compare(options.players, options.requests))
