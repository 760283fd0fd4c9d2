"""A suit as the ladder that its runs lie on, with a joker to wear each rung."""

from functools import cache, lru_cache

from games.cards import Card, card, joker_as
from games.rummy.melds import Meld
from games.rummy.runs import Runs


@lru_cache(maxsize=64)
def ladder(rules: Runs, suit: str) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """The cards of a suit from the bottom of a run to the top, and jokers wearing them."""
    reals = tuple(card(rank + suit) for rank in rules.aces.ladder)
    return reals, tuple(map(joker_as, reals))


@lru_cache(maxsize=256)
def ends(rules: Runs, run: Meld) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """Jokers wearing the cards below a run, and those above it, nearest first."""
    _, worn = ladder(rules, run.cards[0].suit)
    start = rules.aces.ladder.index("".join(one.rank for one in run.cards))
    return worn[:start][::-1], worn[start + len(run.cards) :]


@cache
def face(joker: Card) -> Card:
    """The real card that a joker wears."""
    return card(joker.rank + joker.suit)
