"""A node as `dobleseis serve` runs it, which also obeys lines on its standard input.

settle   answers once the events and the journal have been dealt with
watch    starts timing the turns of the event loop
stop     answers with the longest of them, in seconds
"""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from time import monotonic, process_time

from dobleseis.app.server import Server
from dobleseis.cli.collector import collect_garbage
from dobleseis.cli.process import run_until_signalled
from dobleseis.infra.events import EVENTS_KEY
from dobleseis.infra.node import Node
from dobleseis.infra.redis.opening import opened
from dobleseis.settings import Settings

TICK_S = 0.001


class Stopwatch:
    """A turn counts the time that the loop worked or waited for another thread's hold on Python,
    and not the time that it waited for a core. It is exact to about `TICK_S`.
    """

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._scheduling = os.open("/proc/thread-self/schedstat", os.O_RDONLY)
        self._longest_s = 0.0
        self._last = self._clocks()
        self._timer = self._loop.call_later(TICK_S, self._tick)

    def stop(self) -> float:
        self._tick()
        self._timer.cancel()
        os.close(self._scheduling)
        return self._longest_s

    def _clocks(self) -> tuple[float, float]:
        queued_s = int(os.pread(self._scheduling, 100, 0).split()[1]) / 1e9
        return monotonic() - queued_s, process_time()

    def _tick(self) -> None:
        before, self._last = self._last, self._clocks()
        turn_s = min(now - then for now, then in zip(self._last, before, strict=True))
        self._longest_s = max(self._longest_s, turn_s)
        self._timer.cancel()
        self._timer = self._loop.call_later(TICK_S, self._tick)


async def settle(node: Node) -> None:
    while await node.store.call("EXISTS", EVENTS_KEY):
        await node.events.deliver_due()
        await asyncio.sleep(0.02)
    await node.journal.drain()


async def obey(node: Node) -> None:
    orders = asyncio.StreamReader()
    await asyncio.get_running_loop().connect_read_pipe(
        lambda: asyncio.StreamReaderProtocol(orders), sys.stdin
    )
    async for order in orders:
        answer = 0.0
        if order == b"settle\n":
            await settle(node)
        elif order == b"watch\n":
            stopwatch = Stopwatch()
        else:
            answer = stopwatch.stop()
        print(answer, flush=True)


async def serve() -> None:
    settings = Settings()
    async with opened(settings, "serve") as store:
        server = Server(settings, store)
        port = await server.start()
        try:
            server.node.tasks.spawn(collect_garbage(server.sockets.count))
            print(port, flush=True)
            await obey(server.node)
        finally:
            await server.stop()


if __name__ == "__main__":
    with suppress(asyncio.CancelledError):
        run_until_signalled(serve(), signal.SIGTERM)
