"""What a club's pages cost after twenty evenings, in a usual club and in one ten times as large.

python -m benchmarks.clubs
"""

import argparse
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from itertools import chain
from random import Random
from statistics import median

from aiohttp import ClientSession

from dobleseis.bench.failure import BenchFailure
from dobleseis.bench.rig import Rig, rigged
from dobleseis.bench.wire import HOST
from dobleseis.cli.bench_run import run_to_the_end
from dobleseis.client import Client
from dobleseis.client.club import ClubApi

EVENINGS = 20
ROUNDS_AN_EVENING = 5
SAMPLES = 3
PAGES = {
    "the club": "",
    "its tables": "/tables",
    "its tournaments": "/tournaments",
    "its people": "/people",
    "the season by player": "/seasons/1/players",
    "the season by pair": "/seasons/1/pairs",
    "the season's results": "/seasons/1/results?page=2",
}

# Entering every result would take minutes. Each evening ends after one, and the rest are made here.
_SIDE = "INSERT OR IGNORE INTO club_sides VALUES (?, ?, ?, NULL, 1, ?, ?, ?, 0, ?, ?)"
_CORRECTION = """
UPDATE club_sources SET version = version + 1 WHERE at = (SELECT max(at) FROM club_sources)
"""


@dataclass
class Site:
    rig: Rig
    http: ClientSession
    club: ClubApi

    async def cost_of(self, page: str, requests: int, changing: bool = False) -> float:
        """The CPU of the node and Redis for each request, in ms."""
        before = self._cpu_s()
        for number in range(requests):
            if changing:
                self.run_sql("UPDATE club_stamps SET stamp = stamp || ?", (number,))
                self.run_sql(_CORRECTION, ())
            async with self.http.get(f"/api/clubs/{self.club.id}{page}") as response:
                await response.read()
        return 1000 * (self._cpu_s() - before) / requests

    def run_sql(self, statement: str, *rows: tuple[object, ...]) -> None:
        with closing(sqlite3.connect(self.rig.database, timeout=60)) as sql, sql:
            sql.executemany(statement, rows)

    def _cpu_s(self) -> float:
        return self.rig.nodes[0].cpu_s() + self.rig.redis.cpu_s()


async def hold_evening(club: ClubApi, names: list[str], random: Random) -> list[tuple[object, ...]]:
    """Everyone plays, with a new partner. Returns the sides of all its matches."""
    drawn = random.sample(names, len(names))
    cup = await club.create_tournament(name="Jueves", venue="in_person")
    entered = await cup.enter_list(list(zip(drawn[::2], drawn[1::2], strict=True)))
    await cup.next_round()
    await cup.set_result(1, 1, score=[200, 100])
    await cup.finish()
    pairs = [entrant.roster for entrant in entered.entrants]
    rounds = (random.sample(pairs, len(pairs) // 2 * 2) for _ in range(ROUNDS_AN_EVENING))
    return [
        (cup.id, place // 2, place % 2, *pair, place % 2, *[(100, 200), (200, 100)][place % 2])
        for place, pair in enumerate(chain.from_iterable(rounds))
    ]


@asynccontextmanager
async def site_of(members: int) -> AsyncIterator[Site]:
    async with rigged("everysec") as rig:
        url, random = f"http://{HOST}:{rig.ports[0]}", Random(0)
        async with Client(url) as first:
            await first.api.register("Olga", "a long enough password")
            owner = first.api
        club = await owner.create_club("La Esquina")
        for _ in range(members - 1):
            async with Client(url) as member:
                await member.api.club(club.id).join()
        names = [f"Socio {n}" for n in range(members)]
        evenings = [await hold_evening(club, names, random) for _ in range(EVENINGS)]
        while await rig.store.call("EXISTS", "events"):
            await club.read()
        headers = {"Authorization": f"Bearer {owner.token}"}
        async with ClientSession(url, headers=headers, raise_for_status=True) as http:
            site = Site(rig, http, club)
            site.run_sql(_SIDE, *chain.from_iterable(evenings))
            site.run_sql(
                "UPDATE club_sources SET matches = ?, version = version + 1",
                (len(evenings[0]) // 2,),
            )
            best = (await club.season_table(1)).rows[0]
            if best.played < (EVENINGS - 5) * ROUNDS_AN_EVENING:
                raise BenchFailure("the season has not counted every evening")
            yield site


async def compare(requests: int) -> None:
    cases = [(title, page, False) for title, page in PAGES.items()]
    cases += [
        (f"{title}, just corrected", page, True) for title, page, _ in cases if " by " in title
    ]
    async with site_of(50) as usual, site_of(500) as large:
        for title, page, changing in cases:
            count = requests // 5 if changing else requests
            costs = [
                [await site.cost_of(page, count, changing) for site in (usual, large)]
                for _ in range(SAMPLES)
            ]
            few, many = (median(each) for each in zip(*costs, strict=True))
            print(f"{title:40}{few:6.1f} ms {many:6.1f} ms {many / few:5.2f}x")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--requests", type=int, default=50, help="in each sample")
    run_to_the_end(compare(parser.parse_args().requests))
