"""The tables that this process holds, and the sweep that keeps them true."""

import asyncio
import logging
from collections.abc import Coroutine
from contextvars import Context
from itertools import count
from typing import Any

from channels.layers import get_channel_layer
from django.db import Error
from django.dispatch import receiver

from lobby import rooms
from lobby.live import database, presence
from lobby.live.loading import load
from lobby.live.log import Log
from lobby.live.relay import Relay
from lobby.live.table import Table, Watcher
from lobby.models import Room
from lobby.signals import room_changed
from lobby.snapshot import Snapshot

logger = logging.getLogger(__name__)
SWEEP_SECONDS = 2
SWEEPS_BETWEEN_TIDYING = 300


class Hub:
    current: "Hub | None" = None

    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self.tables: dict[int, Table] = {}
        self._log = Log()
        self._tasks: set[asyncio.Task[Any]] = set()
        layer = get_channel_layer()
        self._relay = Relay(layer, self._heard) if layer else None
        self._start(self._keep_sweeping())
        if self._relay:
            self._start(self._relay.listen())
            self._start(self._relay.speak())

    @classmethod
    def running(cls) -> "Hub":
        if cls.current is None or cls.current.loop is not asyncio.get_running_loop():
            cls.current = cls()
        return cls.current

    async def watch(self, room_id: int, watcher: Watcher) -> Table:
        """The room's table, up to date, with the watcher's seat marked as here."""
        snapshot = await database.chores.run(load, room_id, cached(room_id))
        table = self.tables.setdefault(room_id, Table(snapshot, self._log, self._announce))
        table.watchers.add(watcher)
        try:
            await self._arrive(table, snapshot, watcher.device)
        except BaseException:
            table.watchers.discard(watcher)
            raise
        return table

    def changed(self, room_id: int, version: int) -> None:
        self._announce(room_id, version)
        self._heard(room_id, version)

    async def _arrive(self, table: Table, snapshot: Snapshot, device: str) -> None:
        room = snapshot.room
        if me := room.person(device):
            players = [one.id for one in room.players]
            await database.chores.run(presence.arrive, room.id, me.id, players)
        present = await database.chores.run(presence.in_rooms, [room.id])
        await table.catch_up()
        table.present = present[room.id]

    def _announce(self, room_id: int, version: int) -> None:
        if self._relay:
            self._relay.announce(room_id, version)

    def _heard(self, room_id: int, version: int) -> None:
        table = self.tables.get(room_id)
        if table and version > table.snapshot.version:
            self._start(table.catch_up(version))

    async def _keep_sweeping(self) -> None:
        if not self._relay:
            await database.chores.run(presence.end_all)
        for sweeps in count():
            await asyncio.sleep(SWEEP_SECONDS)
            try:
                await self._sweep()
                if sweeps % SWEEPS_BETWEEN_TIDYING == 0:
                    await database.chores.run(rooms.release_idle_codes)
            except Error as fault:
                logger.warning("Cannot reach the database: %s", type(fault).__name__)

    async def _sweep(self) -> None:
        """Let go of empty tables, renew leases, and notice what other processes have done."""
        self.tables = {room_id: table for room_id, table in self.tables.items() if table.watchers}
        tables = dict(self.tables)
        before = {room_id: table.present for room_id, table in tables.items()}
        here = [
            me.id
            for table in tables.values()
            for watcher in table.watchers
            if (me := table.snapshot.room.person(watcher.device))
        ]
        versions, present = await database.chores.run(_renew_and_read, here, list(tables))
        for room_id, version in versions.items():
            self._heard(room_id, version)
            table = tables[room_id]
            if table.present is before[room_id] and table.present != present[room_id]:
                table.present = present[room_id]
                await table.show()

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work, context=Context())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


def cached(room_id: int) -> Snapshot | None:
    """What this process last knew of a room. Snapshots are immutable, so any thread may ask."""
    table = Hub.current.tables.get(room_id) if Hub.current else None
    return table.snapshot if table else None


@receiver(room_changed)
def _pass_on(room_id: int, version: int, **_: object) -> None:
    if (hub := Hub.current) and hub.loop.is_running():
        hub.loop.call_soon_threadsafe(hub.changed, room_id, version)


def _renew_and_read(
    seat_ids: list[int], room_ids: list[int]
) -> tuple[dict[int, int], dict[int, frozenset[int]]]:
    presence.renew(seat_ids)
    versions = Room.objects.filter(pk__in=room_ids).values_list("pk", "version")
    return dict(versions), presence.in_rooms(room_ids)
