"""Python's own settings, for a process that holds many sockets."""

import gc
import sys


def tune() -> None:
    """Call it once everything is imported."""
    # A move gives up the GIL at every query and write, and each time a page may keep it for this
    # long. The default is 5 ms.
    sys.setswitchinterval(0.002)
    # Every table waits while the collector runs, so spare it the modules, and time it ourselves.
    gc.freeze()
    gc.set_threshold(10_000, 1_000_000, 1_000_000)
