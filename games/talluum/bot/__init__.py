"""Talluum's bots."""

from random import Random

from msgspec.structs import replace

from games.game import Advice, Level
from games.talluum.bot import steady
from games.talluum.bot.reckoning import Reckoning
from games.talluum.bot.sharp import Sharp
from games.talluum.view import Memory, TalluumView

#: The chance that the easy bot fails to recall a card.
FORGETFUL = 0.5


def advise(view: TalluumView, level: Level, random: Random) -> Advice:
    memory = view.memory or _blank(view)
    if level is Level.EASY:
        memory = _hazy(memory, random)
    table = Reckoning.of(view, memory)
    if level is Level.SHARP and view.memory:
        return Sharp(view, table).advise()
    return steady.advise(view, table)


def _blank(view: TalluumView) -> Memory:
    """Remembering is the game, so a hint does none of it for the player."""
    faces = tuple((None,) * count for count in view.counts)
    return Memory(faces, frozenset(), (view.top.card,) if view.top else ())


def _hazy(memory: Memory, random: Random) -> Memory:
    faces = tuple(
        tuple(None if random.random() < FORGETFUL else card for card in row) for row in memory.faces
    )
    return replace(memory, faces=faces, kept=frozenset())
