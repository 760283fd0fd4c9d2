"""Giving memory back to the system once a crowd has left, where glibc's allocator can."""

import asyncio
import ctypes
import gc
import os
import platform
import sys
from collections.abc import Callable
from functools import _lru_cache_wrapper
from typing import Any

HAS_GLIBC = platform.libc_ver()[0] == "glibc"
LOOK_SECONDS = 3


def restart_on_malloc() -> None:
    """Python's own allocator is a little quicker, but keeps a megabyte for one object in it.

    The choice can be made only as Python starts. Workers end with the tables, so they do without.
    """
    if HAS_GLIBC and not os.environ.pop("PYTHONMALLOC", None):
        words = [sys.executable, *sys.orig_argv[1:]]
        os.execve(sys.executable, words, {**os.environ, "PYTHONMALLOC": "malloc"})


def caches() -> list[Any]:
    """Every bounded `lru_cache`. Ask before `gc.freeze`, which hides them."""
    found = (one for one in gc.get_objects() if type(one) is _lru_cache_wrapper)
    return [cache for cache in found if cache.cache_info().maxsize]


async def keep_giving_back(tables: Callable[[], int], caches: list[Any]) -> None:
    """Whenever nine in ten of the tables have gone."""
    most = 0
    while HAS_GLIBC:
        now = tables()
        await asyncio.sleep(LOOK_SECONDS)  # Daphne lets go of their connections meanwhile.
        most = max(most, now)
        if now < most / 10:
            most = now
            for cache in caches:
                cache.cache_clear()
            gc.collect()
            ctypes.CDLL(None).malloc_trim(0)
