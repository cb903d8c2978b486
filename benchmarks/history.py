"""What a long history costs: its pages, Redis's growth, and deleting a player who has one.

python -m benchmarks.history
"""

import argparse
import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter
from typing import TypeAlias

from aiohttp import ClientSession

from dobleseis.bench.failure import BenchFailure
from dobleseis.bench.people import PersonClient
from dobleseis.bench.rig import Rig, rigged
from dobleseis.bench.wire import HOST
from dobleseis.cli.bench_run import run_to_the_end
from dobleseis.client import Client
from dobleseis.features.history.leaderboards import BAND, SETTLED
from dobleseis.features.history.service import LEADERS_A_PAGE, PAGE_SIZE

MODE = "dominicano"
SMALL = 10_000
ROUNDS = 5
MATCHES_A_PLAYER = 40
REGULARS_SHARE = 50
"""One player, the regular, is in every so many matches."""

# Playing a million matches would take hours, so their rows are made in SQL. Each seat goes
# to the players in turn, or to the regular. A record's blob is left out, since no page reads it.
_FILL = f"""
CREATE TEMP TABLE sat AS
WITH RECURSIVE numbers(n) AS
  (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < 4 * :matches - 1)
SELECT printf('%024x', n / 4) AS match, n % 4 AS seat, n / 4 AS at,
  iif(n % (4 * {REGULARS_SHARE}),
    printf('%024x', (n + n / :players) % :players), :regular) AS player
FROM numbers;
INSERT INTO records SELECT match, x'00' FROM sat WHERE seat = 0;
INSERT INTO seats SELECT match, seat, 0, player, 'player', NULL, seat % 2 FROM sat;
INSERT INTO results SELECT player, place, place, match, '{MODE}', 'clasificatoria', at, seat,
  seat % 2, 0, 0, 0, 0, '[212,140]', 8, 0, NULL
FROM (SELECT *, row_number() OVER (PARTITION BY player ORDER BY at) AS place FROM sat);
INSERT INTO histories SELECT player, max(place), max(place), 0 FROM results GROUP BY player;
INSERT INTO totals SELECT player, '{MODE}', matches, 0, 0, 0, 0, 0, 0, 0,
  rating(), 80, matches, NULL FROM histories;
UPDATE totals SET score = mu + {SETTLED};
INSERT INTO bands SELECT mode, score / {BAND}, count(*) FROM totals GROUP BY 1, 2
"""


def fill(database: Path, matches: int, regular: str) -> None:
    random = Random(0)
    values = {"matches": matches, "players": players_in(matches), "regular": regular}
    with closing(sqlite3.connect(database, timeout=60)) as sql:
        sql.create_function("rating", 0, lambda: round(random.gauss(1500, 200)))
        sql.execute("PRAGMA cache_size = -1000000")
        for statement in _FILL.split(";"):
            sql.execute(statement, values)
        sql.commit()
        sql.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def players_in(matches: int) -> int:
    return 4 * matches // MATCHES_A_PLAYER


class Site:
    def __init__(self, rig: Rig, http: ClientSession, regular: Client, matches: int) -> None:
        self.rig, self.http, self.regular, self.matches = rig, http, regular, matches
        self.random = Random(1)

    def anyone(self) -> str:
        return f"{self.random.randrange(players_in(self.matches)):024x}"

    async def cost_of(self, page: "Page", requests: int) -> float:
        """The node's CPU seconds for each request, SQLite's work included."""
        (node,) = self.rig.nodes
        before = node.cpu_s()
        for _ in range(requests):
            path, field, least = page(self)
            async with self.http.get(f"/api/{path}") as response:
                if len((await response.json())[field]) < least:
                    raise BenchFailure(f"{path} is not a full page")
        return (node.cpu_s() - before) / requests


Page: TypeAlias = Callable[[Site], tuple[str, str, int]]
"""Picks a path, the field that its answer lists, and the fewest items that it must have."""


@asynccontextmanager
async def site_of(matches: int) -> AsyncIterator[Site]:
    async with rigged("everysec", DOBLESEIS_BOT_DELAY_MS="0", DOBLESEIS_HAND_PAUSE_MS="0") as rig:
        url = f"http://{HOST}:{rig.ports[0]}"
        async with PersonClient(url) as regular, ClientSession(url, raise_for_status=True) as http:
            await play_one(regular)
            await regular.leave()
            await regular.api.profile(regular.player)
            pipeline = rig.store.redis.pipeline(transaction=False)
            for number in range(players_in(matches)):
                pipeline.hset(f"person:{number:024x}", mapping={"name": "player", "since": 0})
            await pipeline.execute()
            with closing(sqlite3.connect(rig.database)) as sql, sql:
                sql.executescript("DELETE FROM results; DELETE FROM histories")
            await asyncio.to_thread(fill, rig.database, matches, regular.player)
            yield Site(rig, http, regular, matches)


async def play_one(player: Client) -> None:
    await player.create_table({"mode": "duplas", "goal": 1})
    await player.start()
    await player.play(lambda table: table.legal[0])


def _regulars_page(site: Site) -> tuple[str, str, int]:
    page = site.random.randint(1, site.matches // REGULARS_SHARE // PAGE_SIZE)
    return f"players/{site.regular.player}/matches?page={page}", "matches", PAGE_SIZE


def _leaders_page(site: Site) -> tuple[str, str, int]:
    page = site.random.randint(1, players_in(site.matches) // LEADERS_A_PAGE)
    return f"leaderboards/{MODE}?page={page}", "leaders", LEADERS_A_PAGE


PAGES: dict[str, Page] = {
    "anyone's profile": lambda site: (f"players/{site.anyone()}", "modes", 2),
    "anyone's history": lambda site: (f"players/{site.anyone()}/matches", "matches", PAGE_SIZE),
    "any page of the regular's history": _regulars_page,
    "any page of the leaderboard": _leaders_page,
}


async def growth_of(site: Site, matches: int) -> float:
    """The bytes by which Redis's keys grow for each match that one player finishes."""

    async def weigh_after(count: int) -> int:
        await play_one(site.regular)
        for _ in range(count):
            await site.regular.rematch()
            await site.regular.play(lambda table: table.legal[0])
        await site.regular.leave()
        await site.regular.api.profile(site.regular.player)
        return (await site.rig.weigh("*"))[1]

    before = await weigh_after(0)
    return (await weigh_after(matches - 1) - before) / matches


async def deleting(site: Site) -> tuple[float, float]:
    """How long deleting the regular takes, and another player's slowest ping meanwhile."""
    async with PersonClient(f"http://{HOST}:{site.rig.ports[0]}") as other:
        began, slowest = perf_counter(), 0.0
        deletion = asyncio.create_task(site.regular.api.delete_me())
        while not deletion.done():
            sent = perf_counter()
            await other.send("ping")
            slowest = max(slowest, perf_counter() - sent)
        await deletion
        return perf_counter() - began, slowest


async def compare(matches: int, requests: int) -> None:
    async with site_of(SMALL) as small, site_of(matches) as large:
        for name, page in PAGES.items():
            sites = (small, large)
            costs = [[await site.cost_of(page, requests) for site in sites] for _ in range(ROUNDS)]
            few, many = (median(each) * 1000 for each in zip(*costs, strict=True))
            ratio = median(more / less for less, more in costs)
            print(f"{name}: {few:.2f} ms at {SMALL:,}, {many:.2f} at {matches:,}: {ratio:.2f}x")
        print(f"Redis grows by {await growth_of(small, 100):.1f} bytes a finished match")
        seconds, slowest = await deleting(large)
        print(
            f"Deleting a player with {matches // REGULARS_SHARE:,} matches: {seconds:.2f} s;"
            f" the slowest ping meanwhile: {slowest * 1000:.0f} ms"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--matches", type=int, default=1_000_000)
    parser.add_argument("--requests", type=int, default=100, help="in each of the rounds")
    options = parser.parse_args()
    run_to_the_end(compare(options.matches, options.requests))
