"""Python's own settings, for a process that holds many sockets."""

import asyncio
import gc
import sys
from collections.abc import Callable
from itertools import count

YOUNG_SECONDS, IDLE_TICKS = 0.1, 600
#: On average they leave 3 to 8 kB each.
MOST_PAGES = 10_000


def tune() -> None:
    """Call it once everything is imported."""
    # A move gives up the GIL at every query and write, and each time a page may keep it for this
    # long. The default is 5 ms.
    sys.setswitchinterval(0.002)
    # Every table waits while the collector runs, so spare it the modules, and time it ourselves.
    gc.freeze()
    gc.set_threshold(10_000, 1, 1_000_000)


async def keep_collecting(has_play: Callable[[], bool], pages: Callable[[], int]) -> None:
    """Little and often. Python counts objects made less those freed, which play keeps near zero,
    so it would let seconds of new ones pile up and then stop every table to look through them.

    Only pages leave old garbage, so a full collection waits for many of those, or for a moment
    with no game in play.
    """
    cleared = 0
    for tick in count(1):
        await asyncio.sleep(YOUNG_SECONDS)
        if pages() - cleared >= MOST_PAGES or not (tick % IDLE_TICKS or has_play()):
            cleared = pages()
            gc.collect()
        else:
            gc.collect(1)
