"""When a node looks for cyclic garbage.

Python walks every object once enough have outlived its young collections. A table's state does,
between two moves, so a busy node would stop every few seconds and find almost nothing to free.
"""

import asyncio
import gc
import sys
from itertools import count

YOUNG_EVERY_S = 0.1
YOUNG_AT_MOST = 20_000
WEIGH_EVERY = 100
GROWTH = 1.5

_NEVER = 2**31 - 1


async def collect_garbage() -> None:
    """New objects are walked often, while they are few; all of them only once the heap has grown.

    Runs until cancelled. What exists when it starts is taken to last as long as the process.
    """
    thresholds = gc.get_threshold()
    gc.collect()
    gc.freeze()
    gc.set_threshold(YOUNG_AT_MOST, 0, _NEVER)
    smallest = sys.getallocatedblocks()
    try:
        for tick in count(1):
            await asyncio.sleep(YOUNG_EVERY_S)
            gc.collect(1)
            if tick % WEIGH_EVERY == 0:
                smallest = collect_if_grown(smallest)
    finally:
        gc.set_threshold(*thresholds)
        gc.unfreeze()


def collect_if_grown(smallest: int) -> int:
    """Takes and returns the heap's smallest size since it was last walked, in blocks."""
    blocks = sys.getallocatedblocks()
    # The count is always 0 where Python's own allocator is switched off.
    if blocks < smallest * GROWTH:
        return min(blocks, smallest)
    gc.collect()
    return sys.getallocatedblocks()
