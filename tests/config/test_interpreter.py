import asyncio
import gc

import pytest

from config import interpreter


@pytest.mark.parametrize(
    ("has_play", "pages", "full"),
    [(True, interpreter.MOST_PAGES - 1, 0), (True, interpreter.MOST_PAGES, 1), (False, 0, 2)],
)
def test_tables_wait_for_a_full_collection_only_after_many_pages(
    monkeypatch, has_play, pages, full
):
    generations = []

    def collect(generation=2):
        generations.append(generation)
        if len(generations) == 2 * interpreter.IDLE_TICKS:
            raise TimeoutError

    monkeypatch.setattr(interpreter, "YOUNG_SECONDS", 0)
    monkeypatch.setattr(gc, "collect", collect)
    with pytest.raises(TimeoutError):
        asyncio.run(interpreter.keep_collecting(lambda: has_play, lambda: pages))
    assert generations.count(2) == full
