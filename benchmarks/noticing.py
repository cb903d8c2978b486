"""How soon a dead connection and a lost notification are noticed, and what noticing costs.

python -m benchmarks.noticing HEAD
"""

import argparse
import asyncio
import json
import shutil
import sys
import tempfile
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from random import uniform
from statistics import median
from time import perf_counter

from playwright.async_api import Browser, Page

from benchmarks.move_cost import WORKING_TREE, make_moves, source_of
from benchmarks.page.link import SlowLink, slow_link
from benchmarks.page.rig import SITE, new_phone, side_by_side
from dobleseis.bench import load
from dobleseis.bench.figures import metered
from dobleseis.bench.foursome import SEATS
from dobleseis.bench.people import PersonClient
from dobleseis.bench.players import Players
from dobleseis.bench.processes import child, line_from
from dobleseis.bench.rig import Rig, rigged
from dobleseis.bench.wire import HOST
from dobleseis.cli.bench_run import run_to_the_end
from dobleseis.client import Client

ROUND_TRIP_S = 0.3
BITS_A_SECOND = 700_000
NEVER_S = 3600
QUEUES_S = (1, 2, 3)
"""How much of a download a router holds, ahead of the socket's frames."""
SPELLS = 5
LOSSES = 12
TABLES = 100
LISTENERS = "> own_subscriptions"
SETTLE_S = 3
QUIET_S = 15

PYTHON_PLAYER = """
import asyncio, sys
from dobleseis.bench.people import PersonClient
from dobleseis.client import Refused

async def main():
    async with PersonClient(sys.argv[1], token=sys.argv[2]) as client:
        await client.send("ping")
        print("connected", flush=True)
        await asyncio.to_thread(input)
        try:
            await client.send("ping")
        except Refused:
            print("lost", flush=True)

asyncio.run(main())
"""
DOWNLOAD = """() => {
    const one = () => fetch(`/static/icons/preview.jpg?${Math.random()}`).then((r) => r.blob());
    for (let n = 0; n < 4; n++) (async () => { for (;;) await one(); })().catch(() => {});
}"""


@asynccontextmanager
async def _match(port: int) -> AsyncIterator[tuple[Client, SlowLink]]:
    """A match with no clock, whose player is to come back over a slow link."""
    async with (
        PersonClient(f"http://{HOST}:{port}") as player,
        slow_link(port, ROUND_TRIP_S, BITS_A_SECOND, handshake=True) as link,
    ):
        await player.create_table({"mode": "compra"}, clock=False)
        await player.start()
        await player.until(lambda: player.table and player.table.legal)
        yield player, link


@asynccontextmanager
async def _page(browser: Browser, player: Client, link: SlowLink) -> AsyncIterator[Page]:
    async with await new_phone(browser) as phone:
        token = json.dumps(json.dumps(player.token))
        await phone.add_init_script(f"localStorage['dobleseis.v1.token'] = {token}")
        page = await phone.new_page()
        await page.goto(f"http://{SITE}:{link.port}")
        await page.locator(".rack-slot[data-tile]").first.wait_for()
        yield page


def _go_dead(link: SlowLink) -> float:
    link.up.delay_s = link.down.delay_s = NEVER_S
    return perf_counter()


async def _page_notices(browser: Browser, port: int) -> float:
    """The link dies just behind a frame, which is the worst moment."""
    async with _match(port) as (player, link), _page(browser, player, link) as page:
        await player.at_table("table.say", text="hola")
        await asyncio.sleep(ROUND_TRIP_S / 2)
        died = _go_dead(link)
        await page.wait_for_function("() => document.querySelector('.link-banner')")
        return perf_counter() - died


async def _program_notices(name: str, port: int) -> float:
    with tempfile.TemporaryDirectory(prefix="dobleseis-version-") as folder:
        environment = {"PYTHONPATH": str(source_of(name, Path(folder)))}
        async with _match(port) as (player, link):
            url, token = f"http://{HOST}:{link.port}", player.token or ""
            command = [sys.executable, "-c", PYTHON_PLAYER, url, token]
            async with child(command, environment) as program:
                assert program.stdin is not None
                await line_from(program, "the Python client")
                died = _go_dead(link)
                program.stdin.write(b"\n")
                await line_from(program, "the Python client")
                return perf_counter() - died


async def _false_alarms(browser: Browser, port: int, queue_s: float) -> int:
    """The page fills the link with downloads, and the queue is by turns empty and full."""
    async with _match(port) as (player, link), _page(browser, player, link) as page:
        dialled: list[object] = []
        page.on("websocket", dialled.append)
        await page.evaluate(DOWNLOAD)
        for _ in range(SPELLS):
            await asyncio.sleep(uniform(3, 5))
            link.down.delay_s += queue_s
            await asyncio.sleep(5)
            # A queue drains, so that nothing overtakes what is in it.
            for _ in range(100):
                await asyncio.sleep(queue_s / 50)
                link.down.delay_s -= queue_s / 100
        return len(dialled)


async def dead_connections(versions: Sequence[str]) -> None:
    async with side_by_side(versions) as (browser, ports):
        for name, port in ports.items():
            page_s, program_s = await asyncio.gather(
                _page_notices(browser, port), _program_notices(name, port)
            )
            print(f"{name:14} the page notices in {page_s:.2f} s, a program in {program_s:.2f} s")


async def false_alarms() -> None:
    async with side_by_side([]) as (browser, ports):
        alarms = await asyncio.gather(
            *(_false_alarms(browser, ports[WORKING_TREE], queue_s) for queue_s in QUEUES_S)
        )
        for queue_s, count in zip(QUEUES_S, alarms, strict=True):
            print(f"{SPELLS} spells behind a queue of {queue_s} s: {count} sockets dialled again")


@asynccontextmanager
async def _rig_of(name: str, nodes: int) -> AsyncIterator[Rig]:
    """A copy of the version, which publishes no commit while the key `unpublished` exists."""
    with tempfile.TemporaryDirectory(prefix="dobleseis-version-") as folder:
        source, copy = source_of(name, Path(folder)), Path(folder, "copy")
        for part in ("server", "client_web"):
            shutil.copytree(source.parent / part, copy / part)
        (script,) = (path for path in copy.rglob("*.lua") if LISTENERS in path.read_text())
        unless = " and redis.call('EXISTS', 'unpublished') == 0"
        script.write_text(script.read_text().replace(LISTENERS, LISTENERS + unless))
        async with rigged("everysec", nodes, PYTHONPATH=str(copy / "server")) as rig:
            yield rig


async def lost_notifications(name: str) -> None:
    waits = []
    async with (
        _rig_of(name, 2) as rig,
        load.seated([Players(rig.ports) for _ in range(TABLES)]) as tables,
    ):
        await rig.store.call("SET", "unpublished", 1)
        for _ in range(LOSSES):
            await asyncio.sleep(uniform(0, 1))
            asked = perf_counter()
            await make_moves(tables[:1], 1)
            waits.append(perf_counter() - asked)
    print(f"{name:14} an unpublished move takes {median(waits):.2f} s, at worst {max(waits):.2f} s")


async def quiet_house(name: str, players: int) -> None:
    """Everyone is in a match and nobody moves, which is when most `alive` frames are sent."""
    async with (
        _rig_of(name, 1) as rig,
        load.seated([Players(rig.ports) for _ in range(players // SEATS)]),
    ):
        await asyncio.sleep(SETTLE_S)
        quiet = await metered(asyncio.sleep(QUIET_S, load.Timings()), rig.nodes, rig.redis)
    node, redis = quiet.server_s / quiet.seconds, quiet.redis_s / quiet.seconds
    print(f"{name:14} {players:,} quiet players take {node:.1%} of a core, and Redis {redis:.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("versions", nargs="*", help="git revisions or checkouts")
    parser.add_argument("--only", choices=["connection", "alarms", "notification", "cost"])
    parser.add_argument("--players", type=int, default=10_000)
    options = parser.parse_args()
    if options.only in (None, "connection"):
        run_to_the_end(dead_connections(options.versions))
    if options.only in (None, "alarms"):
        run_to_the_end(false_alarms())
    for name in [*options.versions, WORKING_TREE]:
        if options.only in (None, "notification"):
            run_to_the_end(lost_notifications(name))
        if options.only in (None, "cost"):
            run_to_the_end(quiet_house(name, options.players))


if __name__ == "__main__":
    main()
