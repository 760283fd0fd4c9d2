"""Python's own settings, for a process that holds many sockets."""

import asyncio
import gc
import sys
from itertools import count

YOUNG_SECONDS, FULL_SECONDS = 0.1, 60


def tune() -> None:
    """Call it once everything is imported."""
    # A move gives up the GIL at every query and write, and each time a page may keep it for this
    # long. The default is 5 ms.
    sys.setswitchinterval(0.002)
    # Every table waits while the collector runs, so spare it the modules, and time it ourselves.
    gc.freeze()
    gc.set_threshold(10_000, 1, 1_000_000)


async def keep_collecting() -> None:
    """Little and often. Python counts objects made less those freed, which play keeps near zero,
    so it would let seconds of new ones pile up and then stop every table to look through them."""
    for tick in count(1):
        await asyncio.sleep(YOUNG_SECONDS)
        gc.collect(1 if tick % round(FULL_SECONDS / YOUNG_SECONDS) else 2)
