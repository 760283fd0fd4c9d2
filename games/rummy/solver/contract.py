"""The best contract in a hand: the fewest jokers, and then the most points."""

from collections.abc import Sequence

from games.cards import Card
from games.rummy.laying import Laying
from games.rummy.melds import Kind
from games.rummy.moves import Steps
from games.rummy.solver.pieces import Piece, shortest_melds
from games.rummy.solver.tally import GUARDS, tally
from games.rummy.variant import Variant

#: More than the points in any contract, so that no points make up for a joker.
_JOKER_COST = 1000


def contract(laying: Laying) -> Steps | None:
    """The melds that the contract still lacks, sets first."""
    slots = list(laying.opening.slots)
    for kind in laying.laid:
        slots.remove(kind)
    pieces = fill(laying.variant, slots, laying.hand, laying.jokers)
    return None if pieces is None else tuple(piece.steps(None)[0] for piece in pieces)


def fill(
    variant: Variant, slots: Sequence[Kind], hand: Sequence[Card], jokers: int
) -> tuple[Piece, ...] | None:
    """A meld for each slot, with up to so many jokers among them."""
    offers = {kind: _priced(variant, kind, hand, jokers) for kind in set(slots)}
    if not all(offers.values()):
        return None
    bound, best = jokers * _JOKER_COST + 1, None

    def visit(have: int, cost: int, start: int, chosen: tuple[Piece, ...]) -> None:
        """Slots of one kind take their melds cheapest first, so no mix is tried twice."""
        nonlocal bound, best
        if len(chosen) == len(slots):
            bound, best = cost, chosen
            return
        kind, *later = slots[len(chosen) :]
        alike = 1 + later.count(kind)
        floor = cost + sum(offers[other][0][0] for other in later if other is not kind)
        for index in range(start, len(offers[kind])):
            price, piece = offers[kind][index]
            if floor + alike * price >= bound:
                return
            if (left := have - piece.need) & GUARDS == GUARDS:
                visit(left, cost + price, index if alike > 1 else 0, (*chosen, piece))

    visit(tally(hand) | GUARDS, 0, 0, ())
    return best


def _priced(
    variant: Variant, kind: Kind, hand: Sequence[Card], jokers: int
) -> list[tuple[int, Piece]]:
    value = {one: variant.values.of(one) for one in hand if not one.is_joker}
    return sorted(
        (piece.jokers * _JOKER_COST - sum([value.get(one, 0) for one in piece.cards]), piece)
        for piece in shortest_melds(variant.melding, kind, hand, jokers)
    )
