"""The threads on which the live table talks to the database."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.db import Error, connection

P = ParamSpec("P")
T = TypeVar("T")


class Lane:
    """One thread that keeps its connection, where `database_sync_to_async` would reopen one."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix=name)

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        def attempt() -> T:
            try:
                return work(*args, **kwargs)
            except Error:
                connection.close()  # It may be broken; the next query opens another.
                raise

        return await asyncio.get_running_loop().run_in_executor(self._thread, attempt)


#: Moves have a lane to themselves, so that reopening a long game holds up no other table.
moves = Lane("moves")
chores = Lane("chores")
