from lobby.models.matches import Match, Move, Round, Scoresheet
from lobby.models.nights import GameNight
from lobby.models.rooms import Room, Seat

__all__ = ["GameNight", "Match", "Move", "Room", "Round", "Scoresheet", "Seat"]
