"""Real cards counted in one integer, four bits each, so that a search subtracts to play them.

The top bit of a count is its guard: subtracting more copies than there are borrows it.
"""

from collections.abc import Iterable

from games.cards import PACK, Card

BITS = 4
#: The most that a count can hold, which is also the mask of its bits.
MOST = 7
#: The tally of each single card. Its place is its index in the pack.
ONE = {card: 1 << BITS * place for place, card in enumerate(PACK)}


def guards(counts: int) -> int:
    """The guards of a tally with so many counts."""
    return int("8" * counts, 16)


GUARDS = guards(len(PACK))


def tally(cards: Iterable[Card]) -> int:
    """Jokers are left out."""
    return sum([ONE.get(card, 0) for card in cards])


def holds(have: int, need: int) -> bool:
    return ((have | GUARDS) - need) & GUARDS == GUARDS


def first(have: int) -> int:
    """The place of the lowest count that is not zero, or -1."""
    return ((have & -have).bit_length() - 1) // BITS
