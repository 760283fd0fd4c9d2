"""Whole lays: going out, opening, and laying as much as will go."""

from collections.abc import Iterator
from contextlib import suppress

from games.refusal import Refusal
from games.rummy.laying import Laying
from games.rummy.moves import Steps
from games.rummy.solver.choices import Aim
from games.rummy.solver.contract import contract
from games.rummy.solver.ordering import in_order
from games.rummy.solver.pieces import new_melds
from games.rummy.solver.search import Search
from games.rummy.solver.spots import spots
from games.rummy.solver.tally import holds, tally
from games.rummy.variant import FreedJoker


def autofill(laying: Laying) -> Steps | None:
    """A contract; or else a way out, an opening or as much as will go, in that order."""
    if laying.is_open:
        return way_out(laying) or most(laying)
    if laying.opening.slots:
        return contract(laying)
    return way_out(laying) or opening(laying)


def way_out(laying: Laying) -> Steps | None:
    """A lay that leaves nothing, or only the discard. A contract has to be down already."""
    return _solve(laying, Aim(going_out=True))


def opening(laying: Laying) -> Steps | None:
    """An opening that takes the fewest jokers from the hand."""
    if laying.opening.slots:
        return contract(laying)
    for saved in range(laying.jokers, -1, -1):
        if steps := _solve(laying, Aim(saved=saved, swapping=False)):
            return steps
    # A freed joker is no help in opening, but it may be in playing the card that was taken.
    return _solve(laying, Aim()) if laying.owed else None


def most(laying: Laying, saved: int = 0) -> Steps | None:
    """As much as will go, with so many jokers kept back. None if that is nothing."""
    return _solve(laying, Aim(saved=saved)) or None


def _solve(laying: Laying, aim: Aim) -> Steps | None:
    layout = Search(laying, aim).run()
    if layout is None:
        return None
    with suppress(Refusal):
        return in_order(laying, layout)
    # The layout freed a joker too soon, so open first, in every way, and search from there.
    for steps in () if laying.is_open else _bare_openings(laying, aim.saved):
        if (rest := _solve(laying.after(steps), aim)) is not None:
            return steps + rest
    return None


def _bare_openings(laying: Laying, saved: int) -> Iterator[Steps]:
    """Every opening that stops as soon as it is one."""
    variant, hand, jokers = laying.variant, laying.hand, laying.jokers
    if variant.freed_joker is FreedJoker.PLAYED_AT_ONCE:
        jokers -= saved  # No freed one can take the place of those that are to be kept.
    melds = new_melds(variant.melding, hand, jokers, every_outfit=True)
    table = spots(variant, laying.melds, hand, jokers, swapping=False)
    # Each with its target and the number of its spot, which takes only one. A new meld has none.
    offers = [(piece, None, -1) for piece in melds] + [
        (piece, spot.target, number)
        for number, spot in enumerate(table if laying.opening.takes_additions else ())
        for piece in spot.pieces
    ]

    def grow(start: int, have: int, jokers: int, short: int, last: int) -> Iterator[Steps]:
        needs_meld = short == laying.points_short and not laying.laid
        for index in range(start, len(melds) if needs_meld else len(offers)):
            piece, target, spot = offers[index]
            if piece.jokers > jokers or 0 <= spot == last or not holds(have, piece.need):
                continue
            steps, left = tuple(piece.steps(target)), short - sum(map(laying.worth, piece.cards))
            if left <= 0:
                yield steps
            else:
                rests = grow(index, have - piece.need, jokers - piece.jokers, left, spot)
                yield from (steps + rest for rest in rests)

    return grow(0, tally(hand), jokers, laying.points_short, -1)
