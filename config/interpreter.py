"""Python's own settings, for a process that holds many sockets. docs/performance.md has figures."""

import gc
import sys


def tune() -> None:
    """Call it once everything is imported."""
    # A move gives up the GIL at every query and write, and each time a busy page or a thinking bot
    # may keep it for this long. The default is ten times as much.
    sys.setswitchinterval(0.0005)
    # Every table waits while the collector runs, so spare it the modules and run it seldom.
    gc.freeze()
    gc.set_threshold(10_000)
