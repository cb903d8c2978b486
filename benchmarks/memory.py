"""The resident memory of `serve` with all that it starts, around a `maestro` match and a review."""

import argparse
import asyncio
import sys
import tempfile
from contextlib import suppress

import psutil

from dobleseis.bench.people import PersonClient
from dobleseis.bench.processes import listening
from dobleseis.bench.wire import HOST
from dobleseis.cli.bench_run import run_to_the_end

NO_PAUSES = {"DOBLESEIS_BOT_DELAY_MS": "0", "DOBLESEIS_HAND_PAUSE_MS": "0"}
IDLE_S = (5, 15, 30)


def report(moment: str, node: int) -> None:
    sizes = []
    for process in (root := psutil.Process(node), *root.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            sizes.append((process.name(), process.memory_info().rss / 1e6))
    parts = ", ".join(f"{name} {size:.0f}" for name, size in sizes)
    print(f"{moment:24} {sum(size for _, size in sizes):4.0f} MB: {parts}", flush=True)


async def run() -> None:
    with tempfile.TemporaryDirectory(prefix="dobleseis-memory-") as folder:
        serve = [sys.executable, "-m", "dobleseis", "serve", "--port", "0", "--data-dir", folder]
        async with listening(serve, NO_PAUSES | {"DOBLESEIS_LOG_LEVEL": "error"}) as node:
            report("started", node.pid)
            async with PersonClient(f"http://{HOST}:{node.port}") as player:
                await player.create_table({"mode": "dominicano"})
                await player.start("maestro")
                table = await player.play(lambda table: table.legal[0])
                report("after the match", node.pid)
                assert table
                assert table.match
                while not await player.api.review(table.match):
                    await asyncio.sleep(0.5)
                report("after its review", node.pid)
                for before, idle_s in zip((0, *IDLE_S), IDLE_S, strict=False):
                    await asyncio.sleep(idle_s - before)
                    report(f"idle for {idle_s} s", node.pid)


if __name__ == "__main__":
    argparse.ArgumentParser("python -m benchmarks.memory", description=__doc__).parse_args()
    run_to_the_end(run())
