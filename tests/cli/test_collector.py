import asyncio
import gc
import sys
import weakref

from dobleseis.cli import collector
from tests.harness.waiting import until


class Knot:
    def __init__(self):
        self.me = self


async def test_young_garbage_goes_soon_and_old_once_the_heap_outgrows_the_sockets(
    monkeypatch,
):
    monkeypatch.setattr(collector, "TICK_S", 0.001)
    monkeypatch.setattr(collector, "WEIGH_EVERY", 1)
    thresholds = gc.get_threshold()
    sockets = 0
    collecting = asyncio.create_task(collector.collect_garbage(lambda: sockets))
    await asyncio.sleep(0)
    try:
        kept = Knot()
        old, young = weakref.ref(kept), weakref.ref(Knot())
        await until(lambda: young() is None)
        del kept
        players = [float(number) for number in range(sys.getallocatedblocks())]
        sockets = len(players) // collector.BLOCKS_A_SOCKET
        young = weakref.ref(Knot())
        await until(lambda: young() is None)
        assert old() is not None

        sockets = 0
        await until(lambda: old() is None)
    finally:
        collecting.cancel()
        await asyncio.wait([collecting])
    assert gc.get_threshold() == thresholds
