"""Plays paced players on the guide's set-up, over HTTPS through Caddy, under a cap on memory.

It installs as the guide does, from the registry. The node keeps its limits, and each table dials
from a loopback address of its own. While they play, a backup is taken, and one more person plays
`maestro` and asks for the review. The players themselves are outside the cap. Linux only.
"""

import argparse
import asyncio
import ssl
import sys
import tempfile
from pathlib import Path

from benchmarks.small_machine.machine import Machine
from benchmarks.small_machine.memory import capped_cgroup, kills_in, watched
from dobleseis.bench import load
from dobleseis.bench.foursome import SEATS
from dobleseis.bench.people import PersonClient
from dobleseis.bench.players import Players
from dobleseis.bench.run import MOVE_EVERY_S, MOVES_A_PARTIDA
from dobleseis.cli.bench_run import run_to_the_end
from dobleseis.engine.bots.standings import percentile

REVIEW_WITHIN_S = 300
# Those seated first wait for the rest, and the person with the bots is in a hurry.
SETTINGS = "DOBLESEIS_TURN_MS=3600000\nDOBLESEIS_BOT_DELAY_MS=100\nDOBLESEIS_HAND_PAUSE_MS=1000\n"


def tables_on(machine: Machine, tls: ssl.SSLContext, players: int) -> list[Players]:
    tables = [Players([machine.https]) for _ in range(players // SEATS)]
    for number, table in enumerate(tables):
        for wire in table.wires:
            wire.tls, wire.source = tls, (f"127.1.{number // 200}.{number % 200 + 1}", 0)
    return tables


async def play_maestro_and_review(machine: Machine) -> None:
    url = f"http://127.0.0.1:{machine.node_port}"
    async with asyncio.timeout(REVIEW_WITHIN_S), PersonClient(url) as person:
        table = await person.create_table({"mode": "duplas", "goal": 1}, bot="maestro")
        await person.play(lambda table: table.legal[0])
        while not await person.api.review(table.match or ""):
            await asyncio.sleep(1)


async def play(machine: Machine, players: int, seconds: float) -> None:
    await asyncio.to_thread(machine.follow, "Install")
    with (machine.root / "etc/dobleseis.env").open("a") as settings:
        settings.write(SETTINGS)
    await asyncio.to_thread(machine.run, "systemctl restart dobleseis")
    tables = tables_on(machine, machine.certified(), players)

    def report(title: str, timings: load.Timings) -> None:
        times = [1000 * percentile(timings.latencies, share) for share in (50, 99, 100)]
        line = "{}: {:,} moves, p50 {:.1f} ms, p99 {:.1f} ms, the slowest {:.0f} ms"
        print(line.format(title, len(timings.latencies), *times))

    async with load.seated(tables, MOVES_A_PARTIDA):
        timings, *_ = await asyncio.gather(
            load.paced(tables, seconds, MOVE_EVERY_S),
            play_maestro_and_review(machine),
            asyncio.to_thread(machine.run, "systemctl start dobleseis-backup"),
        )
        report(f"{players:,} players, with a backup and a review", timings)
        report(f"{players:,} players alone", await load.paced(tables, seconds, MOVE_EVERY_S))
    await asyncio.to_thread(machine.follow, "Check")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=60, help="of each of its two stretches")
    parser.add_argument("--cap-mb", type=int, default=1000)
    asked = parser.parse_args()
    cap = asked.cap_mb * 1_000_000
    with (
        capped_cgroup(cap) as cgroup,
        tempfile.TemporaryDirectory(prefix="dobleseis-machine-") as folder,
        Machine(Path(folder), installs=True, cgroup=cgroup) as machine,
        watched(machine.root / "run") as peak,
    ):
        print(f"The cap of {asked.cap_mb:,} MB is {'a cgroup' if cgroup else 'only watched'}.")
        try:
            run_to_the_end(play(machine, asked.players, asked.seconds))
        finally:
            parts = ", ".join(f"{name} {size / 1e6:.0f}" for name, size in peak.most_common())
            print(f"Memory at its highest: {peak.total() / 1e6:.0f} MB ({parts})")
            kills = kills_in(cgroup) if cgroup else 0
            if kills or peak.total() > cap:
                sys.exit(f"That went over the cap. Processes killed: {kills}.")


if __name__ == "__main__":
    main()
