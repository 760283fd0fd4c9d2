"""A move on its way to the table, from a person or from the server."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from games.moves import Move, SeatMove
from games.refusal import Refusal
from lobby.snapshot import Snapshot

Tap = Annotated[str, Meta(pattern=r"\A[\w-]{1,32}\Z")]


class FromPerson(Struct, frozen=True):
    """It names the turn that it answers, so it can be tried again after a lost race."""

    device: str
    data: dict[str, Any]
    turn: int
    tap: str

    def move_for(self, snapshot: Snapshot) -> Move | None:
        """The move to make, or None if it has been made already."""
        room, play, me = snapshot.room, snapshot.play, snapshot.room.person(self.device)
        if play is None or room.is_closed:
            raise Refusal("No game is being played here just now.")
        if me is None or me.position is None:
            raise Refusal("You have no cards in this game.")
        if self.tap in play.taps:
            return None
        if room.is_paused:
            raise Refusal("The game is paused.")
        move = play.game.read({"seat": me.position, **self.data})
        if not isinstance(move, SeatMove) or move.seat != me.position:
            raise Refusal("You can play only your own cards.")
        if self.turn != play.state.turn:
            raise Refusal("Too late: the table has moved on, so that did not count.")
        return move


class FromServer(Struct, frozen=True):
    """A bot's, a clock's or luck's. It follows one exact version, and is dropped if it loses."""

    move: Move
    version: int
    tap: None = None

    def move_for(self, snapshot: Snapshot) -> Move | None:
        return self.move if snapshot.version == self.version else None


Offer = FromPerson | FromServer
