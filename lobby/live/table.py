"""One room in this process: its snapshot, its screens, and the one way that a move gets in."""

import asyncio
import logging
from collections.abc import Callable
from typing import Protocol

from django.utils import timezone

from games.refusal import Refusal
from lobby.live import database, duties
from lobby.live.loading import load
from lobby.live.log import Entry, Log
from lobby.live.offers import FromServer, Offer
from lobby.snapshot import Snapshot

logger = logging.getLogger(__name__)
#: How long a move waits for a room that another transaction is holding.
TRIES, RETRY_SECONDS = 100, 0.02


class Watcher(Protocol):
    device: str

    async def refresh(self) -> None: ...


class Table:
    def __init__(self, snapshot: Snapshot, log: Log, announce: Callable[[int, int], None]) -> None:
        self.snapshot = snapshot
        #: The seats that hold a lease, on any server.
        self.present: frozenset[int] = frozenset()
        self.watchers: set[Watcher] = set()
        self._log = log
        self._announce = announce
        self._queue = asyncio.Lock()
        self._alarm: asyncio.TimerHandle | None = None
        self._duty: asyncio.Task[None] | None = None

    async def submit(self, offer: Offer) -> None:
        """Judge a move, commit it, and only then show it. People, bots and clocks all come here."""
        async with self._queue:
            for _ in range(TRIES):
                try:
                    entry = self._judge(offer)
                except Refusal:
                    if await self._reload():  # This process may merely have been behind.
                        continue
                    raise
                if entry is None:
                    return
                if await self._log.append(entry):
                    self.snapshot = Snapshot(entry.version + 1, self.snapshot.room, entry.play)
                    self._announce(entry.room_id, self.snapshot.version)
                    return await self.show()
                if not await self._reload():
                    await asyncio.sleep(RETRY_SECONDS)
            raise Refusal("The table is busy, so that did not count. Try again.")

    async def catch_up(self, version: int | None = None) -> None:
        """Read what has changed, unless this version is known already."""
        async with self._queue:
            if version is None or version > self.snapshot.version:
                await self._reload()

    async def show(self) -> None:
        for watcher in tuple(self.watchers):
            try:
                await watcher.refresh()
            except Exception:
                logger.exception("Could not draw a screen of room %s", self.snapshot.room.id)
        self.plan()

    def plan(self) -> None:
        """Set the alarm for the server's next move."""
        if self._alarm:
            self._alarm.cancel()
        if duty := duties.next_duty(self.snapshot, self.present if self.watchers else frozenset()):
            wait = (duty.due - timezone.now()).total_seconds()
            self._alarm = asyncio.get_running_loop().call_later(
                wait, self._ring, duty, self.snapshot
            )

    def _ring(self, duty: duties.Duty, snapshot: Snapshot) -> None:
        if self._duty is None:
            self._duty = asyncio.create_task(self._do(duty, snapshot))

    async def _do(self, duty: duties.Duty, snapshot: Snapshot) -> None:
        assert snapshot.play
        try:
            await self.submit(FromServer(await duty.move(snapshot.play), snapshot.version))
        except Exception as fault:
            # Only the kind of fault: its text might name a card.
            logger.error("The server's move in room %s failed: %s", snapshot.room.id, type(fault))
            await asyncio.sleep(1)
        self._duty = None
        self.plan()

    def _judge(self, offer: Offer) -> Entry | None:
        before = self.snapshot
        move = offer.move_for(before)
        if move is None or before.play is None:
            return None
        play = before.play.after(move, timezone.now(), offer.tap)
        sheet = None if play.state.sheet is before.play.state.sheet else play.state.sheet
        return Entry(before.room.id, before.version, move, play, sheet)

    async def _reload(self) -> bool:
        known = self.snapshot
        self.snapshot = await database.chores.run(load, known.room.id, known)
        if self.snapshot is not known:
            await self.show()
        return self.snapshot is not known
