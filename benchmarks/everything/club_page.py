"""The share of a core that a node uses while all 500 members of a club have its page open.

    python -m benchmarks.everything.club_page

Each member does what client_web/clubs does, from an address of their own and with the limits on.
All arrive in the same instant, one in ten on the season's tab and one in ten on the roster's. Then
somebody sits down or gets up at a table every two seconds, and the club is changed every minute.
"""

import argparse
import asyncio
import time
from collections import Counter
from contextlib import suppress
from itertools import count
from random import Random

from benchmarks.everything.keeping import site_of
from benchmarks.everything.site import Site, Socket, cpu_s
from benchmarks.everything.sizes import LARGE, account
from dobleseis.bench.failure import BenchFailure
from dobleseis.cli.bench_run import run_to_the_end

PARTS = {"club": "", "tournaments": "/tournaments"}
POLLED_EVERY_S = {"": 5, "/tables": 5, "/tournaments": 15}
"""By a page that has no socket."""
TABS = {1: "/seasons/1/players", 2: "/people"}
TAB_EVERY_S = 30
SPREAD_S = 5
SEAT_EVERY_S = 2
CLUB_EVERY_S = 60


class Member:
    def __init__(self, site: Site, number: int, seen: Counter[object]) -> None:
        self._site, self._account, self._seen = site, account(number), seen
        self._address = {"X-Forwarded-For": f"10.0.{number // 250}.{number % 250 + 1}"}
        self._random = Random(number)
        self._etags: dict[str, str] = {}
        self._tab = TABS.get(number % 10)

    async def stay(self, tasks: asyncio.TaskGroup, told: bool) -> None:
        parts = [""] if self._tab else list(POLLED_EVERY_S)
        for part in [*parts, *filter(None, [self._tab])]:
            await self._read(part)
        self._seen["arrived"] += 1
        if self._tab:
            tasks.create_task(self._poll(self._tab, TAB_EVERY_S))
        if told:
            await self._follow(tasks, parts)
        else:
            await asyncio.gather(*(self._poll(part, POLLED_EVERY_S[part]) for part in parts))

    async def _follow(self, tasks: asyncio.TaskGroup, shown: list[str]) -> None:
        async with self._site.http.ws_connect("/ws", headers=self._address) as link:
            socket = Socket(link)
            await socket.send("hello", token=self._account.token)
            await socket.send("club.follow", club=self._site.known["club"])
            while frame := await socket.expect("club_changed"):
                self._seen["frames"] += 1
                for part in (PARTS[name] for name in frame["parts"] if PARTS[name] in shown):
                    tasks.create_task(self._read(part, self._random.uniform(0, SPREAD_S)))

    async def _poll(self, part: str, every_s: float) -> None:
        await self._read(part, self._random.uniform(0, every_s))
        while True:
            await self._read(part, every_s)

    async def _read(self, part: str, after_s: float = 0) -> None:
        await asyncio.sleep(after_s)
        headers = self._address | {"Authorization": f"Bearer {self._account.token}"}
        if part in self._etags:
            headers["If-None-Match"] = self._etags[part]
        path = f"/api/clubs/{self._site.known['club']}{part}"
        async with self._site.http.get(path, headers=headers) as answer:
            await answer.read()
        if answer.status not in (200, 304):
            raise BenchFailure(f"a page was answered with {answer.status}")
        self._etags[part] = answer.headers["ETag"]
        self._seen[answer.status] += 1


async def keep_sitting_down(site: Site) -> None:
    socket, random = await site.connect(site.stranger()), Random(0)
    tables = (await site.call("GET /api/clubs/{club}/tables"))["tables"]
    await site.call("POST /api/clubs/{club}/members", socket)
    while True:
        await socket.send("table.join", invite=random.choice(tables)["invite"])
        await asyncio.sleep(SEAT_EVERY_S)
        await socket.at_table("table.leave")
        await asyncio.sleep(SEAT_EVERY_S)


async def keep_changing_the_club(site: Site) -> None:
    for number in count():
        await asyncio.sleep(CLUB_EVERY_S / 2)
        await site.call("PATCH /api/clubs/{club}", body={"description": f"Mesa {number}"})
        await asyncio.sleep(CLUB_EVERY_S / 2)


async def measure(told: bool) -> None:
    seen: Counter[object] = Counter()
    async with site_of(LARGE, RATE_LIMITS="true", TRUSTED_PROXIES="127.0.0.1") as site:
        with suppress(TimeoutError):
            async with asyncio.timeout(None) as end, asyncio.TaskGroup() as tasks:
                tasks.create_task(keep_sitting_down(site))
                for number in range(LARGE.members - 1):
                    tasks.create_task(Member(site, number, seen).stay(tasks, told))
                while seen["arrived"] < LARGE.members - 1:
                    await asyncio.sleep(1)
                await asyncio.sleep(4 * SPREAD_S)
                tasks.create_task(keep_changing_the_club(site))
                seen.clear()
                processes = site.processes()
                began, before = time.monotonic(), cpu_s(processes)
                await asyncio.sleep(CLUB_EVERY_S)
                after, seconds = cpu_s(processes), time.monotonic() - began
                end.reschedule(0)
    node, redis = ((after[pid] - before[pid]) / seconds for pid in after)
    print(
        f"The node used {node:.1%} of a core, and Redis {redis:.1%}, for {seen['frames']:,} frames,"
        f" {seen[200]:,} answers and {seen[304]:,} unchanged ones in {seconds:.0f} s"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--polling", action="store_true", help="as if no page had a socket")
    run_to_the_end(measure(not parser.parse_args().polling))
