"""The rummy bots. Each decides from one seat's view, and keeps nothing between moves."""

from random import Random

from games.game import Advice, Level
from games.rummy.bot.bot import Bot
from games.rummy.bot.easy import Easy
from games.rummy.bot.sharp import Sharp
from games.rummy.bot.steady import Steady
from games.rummy.view import RummyView

_BOTS: dict[Level, type[Bot]] = {Level.EASY: Easy, Level.STEADY: Steady, Level.SHARP: Sharp}


def advise(view: RummyView, level: Level, random: Random) -> Advice:
    return _BOTS[level](view, random).advise()
