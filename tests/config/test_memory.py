import asyncio
from functools import cache, lru_cache
from pathlib import Path

import pytest

from config import memory

pytestmark = pytest.mark.skipif(not memory.HAS_GLIBC, reason="it takes glibc")


def test_the_server_runs_on_the_allocator_that_can_give_memory_back(rigged):
    assert "PYTHONMALLOC" not in rigged.environment
    assert "PYTHONMALLOC=malloc" in Path(f"/proc/{rigged.process.pid}/environ").read_text()


def test_bounded_caches_are_emptied_once_nine_tables_in_ten_have_gone(monkeypatch):
    monkeypatch.setattr(memory, "LOOK_SECONDS", 0)
    bounded, unbounded = lru_cache(maxsize=8)(str), cache(str)
    assert bounded in memory.caches()
    assert unbounded not in memory.caches()
    counts, was_emptied = [0, 100, 10, 9, 9, 0, 0], []

    def tables():
        was_emptied.append(bounded.cache_info().currsize == 0)
        bounded(1)
        return counts.pop(0)

    with pytest.raises(IndexError):
        asyncio.run(memory.keep_giving_back(tables, [bounded]))
    assert was_emptied[1:] == [False, False, False, True, False, True, False]
