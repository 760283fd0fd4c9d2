"""Melds that a hand is on its way to, each with its chance of being finished."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import combinations
from math import prod
from typing import NamedTuple

from games.cards import Card
from games.rummy.melds import Melding
from games.rummy.solver.ladders import face
from games.rummy.solver.pieces import Piece, most_jokers
from games.rummy.solver.tally import tally

_LIKELIEST = 0.7


class Hope(NamedTuple):
    chance: float
    need: int
    jokers: int
    #: How many cards are still to come.
    holes: int
    #: The tally of all the cards that would fill them.
    wish: int


def hopes(
    melding: Melding,
    pieces: Iterable[Piece],
    chance: Callable[[Card], float],
    jokers: int,
    most_holes: int,
) -> list[Hope]:
    """The likeliest first. In the pieces a joker marks each hole, and ways to fill them add up."""
    fillings: dict[tuple[int, int, int], dict[tuple[Card, ...], None]] = defaultdict(dict)
    for piece in pieces:
        gaps = [face(one) for one in piece.cards if one.is_joker]
        usable = jokers and min(jokers, len(gaps), most_jokers(melding, piece.cards))
        for wild in range(max(0, len(gaps) - most_holes), usable + 1):
            holes = len(gaps) - wild
            fillings[piece.need, wild, holes].update(dict.fromkeys(combinations(gaps, holes)))
    found = []
    for (need, wild, holes), ways in fillings.items():
        likely = min(sum([prod(map(chance, cards)) for cards in ways]), _LIKELIEST) if holes else 1
        found.append(Hope(likely, need, wild, holes, sum(map(tally, ways))))
    return sorted(found, reverse=True)
