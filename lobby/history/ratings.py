"""A rating for games of many players: Plackett-Luce, from openskill."""

from collections import defaultdict
from collections.abc import Hashable, Sequence

from openskill.models import PlackettLuce, PlackettLuceRating

from lobby.history.results import Finish, Table

#: Ratings are worked out afresh from this many of the latest games, so a correction counts at once.
GAMES_RATED = 500
FIRST_RATING = 1000
#: Stretches the model's scale, so that one game moves a rating by whole points.
SCALE = 20


class Ratings:
    """Everybody's rating after each game in which people played against people."""

    def __init__(self, tables: Sequence[Table]) -> None:
        self._model = PlackettLuce()
        self._skills: defaultdict[Hashable, PlackettLuceRating] = defaultdict(self._model.rating)
        self.now: dict[Hashable, int] = {}
        #: Match ids, oldest first, with the ratings that each left.
        self.after: list[tuple[int, dict[Hashable, int]]] = []
        for table in tables[-GAMES_RATED:]:
            sides: dict[int, list[Finish]] = {}
            for finish in table:
                sides.setdefault(finish.side, []).append(finish)
            if len(sides) > 1:
                self._rate(list(sides.values()))
                self.after.append((table[0].match, dict(self.now)))

    def _rate(self, sides: list[list[Finish]]) -> None:
        before = [[self._skills[finish.person] for finish in side] for side in sides]
        after = self._model.rate(before, ranks=[side[0].place for side in sides])
        for side, skills in zip(sides, after, strict=True):
            for finish, skill in zip(side, skills, strict=True):
                self._skills[finish.person] = skill
                # The ordinal is a cautious estimate, so one lucky night does not top the table.
                self.now[finish.person] = round(FIRST_RATING + SCALE * skill.ordinal())
