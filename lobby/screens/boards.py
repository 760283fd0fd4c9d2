"""The boards, by the name that a game gives in `Game.board`."""

from lobby.screens.board import Board
from lobby.screens.rummy.board import RummyBoard

BOARDS: dict[str, Board] = {"rummy": RummyBoard()}
