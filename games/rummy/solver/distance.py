"""How many cards a hand is short of opening."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from games.cards import PACK, Card, joker_as
from games.rummy.laying import Laying
from games.rummy.sets import SMALLEST
from games.rummy.solver.contract import fill
from games.rummy.solver.pieces import Piece, lenient, most_jokers, new_melds
from games.rummy.solver.spots import spots
from games.rummy.solver.tally import BITS, guards, tally

#: Stands for the melds that have no card from the hand, as none counts more for its size.
_ACES_TO_COME = Piece.of((joker_as("A"),) * SMALLEST)


class Distance(NamedTuple):
    short: int
    #: The real cards of one nearest opening.
    cards: tuple[Card, ...]


class _Offer(NamedTuple):
    points: int
    need: int
    missing: int
    jokers: int
    is_meld: bool
    cards: tuple[Card, ...]


def distance(laying: Laying) -> Distance:
    """The fewest cards that would have to join the hand, whether or not they can still be had."""
    if slots := laying.opening.slots:
        pieces = fill(laying.variant, slots, laying.hand, jokers=100) or ()
        short = sum(piece.jokers for piece in pieces) - laying.jokers
        return Distance(max(0, short), _real([one for piece in pieces for one in piece.cards]))
    found = ((short, _opening_with(laying, short)) for short in count())
    return next(Distance(short, _real(cards)) for short, cards in found if cards)


def _real(cards: Sequence[Card]) -> tuple[Card, ...]:
    return tuple(one for one in cards if not one.is_joker)


def _opening_with(laying: Laying, missing: int) -> tuple[Card, ...]:
    """The cards of an opening in which so many are still to come, if there is one."""
    variant, hand, jokers = laying.variant, laying.hand, laying.jokers
    have, counts = tally(hand), len(PACK)
    melds = new_melds(lenient(variant.melding), hand, jokers + missing)
    pieces = [(piece, 0) for piece in (*melds, _ACES_TO_COME)]
    if laying.opening.takes_additions:
        for spot in spots(variant, laying.melds, hand, jokers + missing, swapping=False):
            # A count beside the cards, so that the spot takes only one of its pieces.
            once = 1 << BITS * counts
            pieces += [(piece, once) for piece in spot.pieces]
            have, counts = have + once, counts + 1
    offers = [
        offer for piece, once in pieces for offer in _offers(laying, piece, once, jokers, missing)
    ]
    offers.sort(key=lambda offer: (not offer.is_meld, -offer.points))
    guard, wanted = guards(counts), laying.points_short

    def grow(start: int, have: int, jokers: int, missing: int, short: int) -> tuple[Card, ...]:
        for index in range(start, len(offers)):
            points, need, lacks, wild, is_meld, cards = offers[index]
            # An opening needs a new meld, and those come first.
            if not is_meld and short == wanted:
                break
            if lacks <= missing and wild <= jokers and (have - need) & guard == guard:
                if points >= short:
                    return cards
                if rest := grow(index, have - need, jokers - wild, missing - lacks, short - points):
                    return cards + rest
        return ()

    return grow(0, have | guard, jokers, missing, wanted)


def _offers(laying: Laying, piece: Piece, once: int, jokers: int, missing: int) -> Iterator[_Offer]:
    """The piece with jokers in its cheapest holes, and cards still to come in the rest."""
    room = 0 if piece is _ACES_TO_COME else most_jokers(laying.variant.melding, piece.cards)
    value = laying.variant.values.of_rank
    holes = sorted((one for one in piece.cards if one.is_joker), key=lambda one: value(one.rank))
    for wild in range(max(0, len(holes) - missing), min(jokers, room, len(holes)) + 1):
        points = sum([value(one.rank) for one in piece.cards])
        points += sum([laying.worth(one) - value(one.rank) for one in holes[:wild]])
        yield _Offer(points, piece.need + once, len(holes) - wild, wild, not once, piece.cards)
