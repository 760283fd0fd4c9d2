"""Whole lays: going out, opening, and laying as much as will go."""

from collections.abc import Iterator
from contextlib import suppress

from games.cards import JOKER
from games.refusal import Refusal
from games.rummy.laying import Laying
from games.rummy.melds import Kind
from games.rummy.moves import Step
from games.rummy.solver.contract import contract
from games.rummy.solver.pieces import new_melds
from games.rummy.solver.search import Aim, Layout, Search, points_short
from games.rummy.solver.spots import ends, spots
from games.rummy.solver.tally import holds, tally

Steps = tuple[Step, ...]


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
    for saved in range(laying.hand.count(JOKER), -1, -1):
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
        return _in_order(laying, layout)
    # The layout freed a joker too soon, so open first, in every way, and search from there.
    for steps in () if laying.is_open else _bare_openings(laying):
        if (rest := _solve(laying.after(steps), aim)) is not None:
            return steps + rest
    return None


def _in_order(laying: Laying, layout: Layout) -> Steps:
    """Free jokers as early as the rules allow, and spend them as late."""
    pieces = sorted(layout.pieces, key=lambda play: (play[1] is not None, play[0].jokers))
    waiting = [step for piece, target in pieces for step in piece.steps(target)]
    waiting.sort(key=lambda step: not step.swap)
    done = []
    while waiting:
        step, laying = _first_legal(laying, waiting)
        waiting.remove(step)
        done.append(step)
    for _ in range(layout.loose_jokers):
        step, laying = _first_legal(laying, _run_ends(laying))
        done.append(step)
    laying.check_done()
    return tuple(done)


def _first_legal(laying: Laying, steps: list[Step]) -> tuple[Step, Laying]:
    for step in steps:
        with suppress(Refusal):
            return step, laying.step(step)
    raise Refusal("These steps cannot be made in any order.")


def _run_ends(laying: Laying) -> list[Step]:
    return [
        Step(add=end[0], to=target)
        for target, meld in enumerate(laying.melds)
        if meld.kind is Kind.RUN
        for end in ends(laying.variant.melding.runs, meld)
        if end
    ]


def _bare_openings(laying: Laying) -> Iterator[Steps]:
    """Every opening that stops as soon as it is one."""
    variant, hand, jokers = laying.variant, laying.hand, laying.hand.count(JOKER)
    melds = new_melds(variant.melding, hand, jokers, every_outfit=True)
    table = spots(variant, laying.melds, hand, jokers, swapping=False)
    offers = [(piece, None, -1) for piece in melds] + [
        (piece, spot.target, number)
        for number, spot in enumerate(table if laying.opening.takes_additions else ())
        for piece in spot.pieces
    ]

    def grow(start: int, have: int, jokers: int, short: int, last: int) -> Iterator[Steps]:
        needs_meld = short == points_short(laying) and not laying.laid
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

    return grow(0, tally(hand), jokers, points_short(laying), -1)
