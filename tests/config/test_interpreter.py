import asyncio
import gc

import pytest

from config import interpreter


@pytest.mark.parametrize(
    ("tables", "pages", "full"),
    [(1, 0, 0), (1, interpreter.MOST_PAGES - 1, 0), (1, interpreter.MOST_PAGES, 1), (0, 0, 2)],
)
def test_tables_wait_for_a_full_collection_only_after_many_pages(monkeypatch, tables, pages, full):
    generations = []

    def collect(generation=2):
        generations.append(generation)
        if len(generations) == 2 * interpreter.IDLE_TICKS:
            raise TimeoutError

    monkeypatch.setattr(interpreter, "YOUNG_SECONDS", 0)
    monkeypatch.setattr(gc, "collect", collect)
    with pytest.raises(TimeoutError):
        asyncio.run(interpreter.keep_collecting(lambda: tables, lambda: pages))
    assert generations.count(2) == full
