"""Processes for long work, which in a thread would hold the GIL while moves waited for it."""

import asyncio
import gc
import logging
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from threading import Thread
from typing import TypeVar, TypeVarTuple

logger = logging.getLogger(__name__)
Ts = TypeVarTuple("Ts")
T = TypeVar("T")
MOST_PROCESSES = 2
IDLE_SECONDS = 120


class Workers:
    """They start when first needed and stop when idle. A thread stands in until they are up."""

    def __init__(self, prepare: Callable[[], object] | None = None) -> None:
        self._prepare = prepare
        self._pool: ProcessPoolExecutor | None = None
        self._alarm: asyncio.TimerHandle | None = None

    async def run(self, work: Callable[[*Ts], T], *args: *Ts) -> T:
        """The work must be safe to do twice."""
        loop, pool = asyncio.get_running_loop(), self._pool
        try:
            if pool and self._first_answer.done():
                try:
                    return await loop.run_in_executor(pool, work, *args)
                except BrokenExecutor:
                    logger.warning("A worker process has died. Another will take its place.")
                    self._stop(pool)
            return await asyncio.to_thread(work, *args)
        finally:
            loop.call_soon(self._keep_up)  # Afterwards, so that the first job is no slower for it.

    def _keep_up(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        pool = self._pool or self._start()
        self._alarm = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._stop, pool)

    def _start(self) -> ProcessPoolExecutor:
        # If the server is killed, Python clears up after it, and would call that a leak.
        os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
        afresh = multiprocessing.get_context("spawn")  # A fork would share sockets and locks.
        pool = ProcessPoolExecutor(MOST_PROCESSES, afresh, _begin, (self._prepare,))
        self._pool, self._first_answer = pool, pool.submit(os.getpid)
        return pool

    def _stop(self, pool: ProcessPoolExecutor) -> None:
        pool.shutdown(wait=False)
        if pool is self._pool:
            self._pool = None


def _begin(prepare: Callable[[], object] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which ends us.
    Thread(target=_end_with_the_server, daemon=True).start()
    if sys.platform != "win32":
        os.nice(10)
    if prepare:
        prepare()
    gc.freeze()


def _end_with_the_server() -> None:
    """Even if it is killed."""
    server = multiprocessing.parent_process()
    assert server
    server.join()
    os._exit(0)
