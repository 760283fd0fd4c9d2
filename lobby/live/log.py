"""Appending moves. Those that arrive while one commit is under way share the next."""

import asyncio

from django.db import IntegrityError, transaction
from django.db.models import F
from msgspec import Struct

from games import moves
from games.sheet import Sheet
from lobby import scores
from lobby.live import database
from lobby.models import Move, Room
from lobby.snapshot import Play


class Entry(Struct, frozen=True):
    """A move, the version of the room that it follows, and the game after it."""

    room_id: int
    version: int
    move: moves.Move
    play: Play
    #: The score, if the move changed it.
    sheet: Sheet | None


class Log:
    def __init__(self) -> None:
        self._waiting: list[tuple[Entry, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def append(self, entry: Entry) -> bool:
        """True once the move is committed, False if another change has its room."""
        outcome = asyncio.get_running_loop().create_future()
        self._waiting.append((entry, outcome))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_all())
        committed: bool = await asyncio.shield(outcome)
        return committed

    async def _write_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._write(batch)

    async def _write(self, batch: list[tuple[Entry, asyncio.Future[bool]]]) -> None:
        try:
            won = await database.moves.run(commit, [entry for entry, _ in batch])
        except Exception as fault:
            is_locked = database.met_a_lock(fault)
            if (is_locked or isinstance(fault, IntegrityError)) and len(batch) > 1:
                for one in batch:  # Only the table at fault should hear of it.
                    await self._write([one])
            elif is_locked:
                batch[0][1].set_result(False)
            else:
                for _, outcome in batch:
                    outcome.set_exception(fault)
        else:
            for entry, outcome in batch:
                outcome.set_result(entry.room_id in won)


@transaction.atomic
def commit(entries: list[Entry]) -> set[int]:
    """Save each move whose room is still at the version it follows, and name those rooms."""
    database.wait_for_no_row()
    rooms = Room.objects.filter(pk__in=[entry.room_id for entry in entries])
    versions = dict(rooms.select_for_update(skip_locked=True).values_list("pk", "version"))
    won = [entry for entry in entries if versions.get(entry.room_id) == entry.version]
    room_ids = {entry.room_id for entry in won}
    Room.objects.filter(pk__in=room_ids).update(version=F("version") + 1)
    Move.objects.bulk_create(map(_row, won))
    for entry in won:
        if entry.sheet:
            play = entry.play
            scores.save(play.match_id, entry.sheet, play.dealt_by, play.moves - 1, play.moved_at)
    return room_ids


def _row(entry: Entry) -> Move:
    play = entry.play
    return Move(
        match_id=play.match_id,
        number=play.moves - 1,
        data=moves.write(entry.move),
        tap=play.taps[-1],
        made_at=play.moved_at,
    )
