"""When a node looks for cyclic garbage.

Python walks every object once enough have outlived its young collections. A table's state does,
between two moves, so a busy node would stop every few seconds and find almost nothing to free.
"""

import asyncio
import gc
import sys
from collections.abc import Callable
from itertools import count

TICK_S = 0.1
YOUNG_EVERY = 20
CROWD = 10_000
"""Each socket keeps a few new objects alive. A node with this many walks them at every tick."""
YOUNG_AT_MOST = 20_000
WEIGH_EVERY = 100
GROWTH = 1.5
HEAVY_WEIGHINGS = 3
"""In a row. What a crowd that has just left was using takes some seconds to be freed."""
BLOCKS_A_SOCKET = 200
"""About what a seated player takes."""

_NEVER = 2**31 - 1


async def collect_garbage(sockets: Callable[[], int]) -> None:
    """New objects are walked often, while they are few. All of them are walked, which stops a full
    node for a second, only once the heap has stayed `GROWTH` times the size expected for
    this many sockets.

    Runs until cancelled. What exists when it starts is taken to last as long as the process.
    """
    thresholds = gc.get_threshold()
    gc.collect()
    gc.freeze()
    gc.set_threshold(YOUNG_AT_MOST, 0, _NEVER)
    # The count is always 0 where Python's own allocator is switched off.
    empty = sys.getallocatedblocks() or 1

    def weight() -> float:
        return sys.getallocatedblocks() / (empty + BLOCKS_A_SOCKET * sockets())

    lightest, walked, heavy = weight(), 0, 0
    try:
        for tick in count(1):
            await asyncio.sleep(TICK_S)
            if tick - walked >= min(YOUNG_EVERY, CROWD // (sockets() or 1)):
                gc.collect(1)
                walked = tick
            if tick % WEIGH_EVERY:
                continue
            heavy = heavy + 1 if weight() >= lightest * GROWTH else 0
            if heavy == HEAVY_WEIGHINGS:
                gc.collect()
                lightest, heavy = weight(), 0
            lightest = min(lightest, weight())
    finally:
        gc.set_threshold(*thresholds)
        gc.unfreeze()
