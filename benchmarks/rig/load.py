"""Two ways to load a server: at a human pace, and flat out."""

import asyncio
from collections import deque
from collections.abc import Sequence
from random import random
from time import perf_counter, process_time

from benchmarks.rig.processes import Process
from benchmarks.rig.tables import Table
from benchmarks.rig.wire import Socket

Figures = dict[str, float]
#: A move that was refused is never shown, so a run that overstays this long has failed.
PATIENCE = 30
#: Once the TV has a move, the other screens get this long to hear of it before it is timed.
GRACE = 0.05
IN_FLIGHT = 50


async def paced(tables: Sequence[Table], seconds: float, gap: float = 1) -> list[float]:
    """A move from each table in every `gap`. Gives each move's milliseconds to its last screen."""
    began, times = perf_counter(), []

    async def play(table: Table) -> None:
        for beat in range(round(seconds / gap)):
            await asyncio.sleep(began + (beat + random()) * gap - perf_counter())
            sent_at = await table.move()
            await asyncio.sleep(GRACE)
            times.append(1000 * (table.heard_at - sent_at))
            await table.settle()

    async with asyncio.timeout(seconds + PATIENCE):
        await asyncio.gather(*map(play, tables))
    return sorted(times)


async def flat_out(tables: Sequence[Table], seconds: float) -> int:
    """The tables take turns to have a move in flight. Gives the number of moves made."""
    waiting, end = deque(tables), perf_counter() + seconds

    async def play() -> int:
        moves = 0
        while waiting and perf_counter() < end:
            if (table := waiting.popleft()).steps:
                await table.move()
                await table.settle()
                waiting.append(table)
                moves += 1
        return moves

    async with asyncio.timeout(seconds + PATIENCE):
        return sum(await asyncio.gather(*(play() for _ in range(IN_FLIGHT))))


async def costs(
    tables: Sequence[Table], seconds: float, server: Process, cluster: Process | None = None
) -> Figures:
    """Moves a second when flat out, and the milliseconds of CPU and the bytes of each."""

    def spent() -> Figures:
        return {
            "cpu": 1000 * server.cpu_seconds(),
            "cpu_postgres": 1000 * cluster.cpu_seconds() if cluster else 0,
            "cpu_client": 1000 * process_time(),
            "bytes": Socket.received,
        }

    before, began = spent(), perf_counter()
    moves = await flat_out(tables, seconds)
    rate = moves / (perf_counter() - began)
    return {"moves": rate, **{name: (now - before[name]) / moves for name, now in spent().items()}}


def percentile(ordered: Sequence[float], share: float) -> float:
    return ordered[min(len(ordered) - 1, int(len(ordered) * share))]


def spread(ordered: Sequence[float]) -> str:
    return f"median {percentile(ordered, 0.5):.1f} ms, p99 {percentile(ordered, 0.99):.1f} ms"
