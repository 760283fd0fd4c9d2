"""The lays that the sharp bot chooses between."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from games.cards import JOKER
from games.refusal import Refusal
from games.rummy import solver
from games.rummy.laying import Laying
from games.rummy.solver import Steps

#: With so few cards left, it can be better to keep one more: three can become a meld.
_FEW = 3


def worth_weighing(laying: Laying) -> list[Steps]:
    """No lay; all that will go, with each number of jokers; the least that opens; a swap alone."""
    lays: list[Steps] = [] if laying.owed else [()]
    for saved in range(laying.hand.count(JOKER) + 1):
        if not (steps := solver.most(laying, saved)):
            continue
        lays.append(steps)
        if laying.variant.pickup.may_open_with(laying.is_open):
            lays += islice(_legal(laying, (steps[:n] for n in range(len(steps)))), 1)
        if len(laying.after(steps).hand) <= _FEW:
            lays += _legal(laying, (steps[:n] + steps[n + 1 :] for n in range(len(steps))))
    return list(dict.fromkeys([*lays, *_legal(laying, _swaps(laying))]))


def _swaps(laying: Laying) -> Iterator[Steps]:
    worn = {one.rank for meld in laying.melds for one in meld.cards if one.is_joker}
    for card in laying.hand if laying.is_open else ():
        if card.rank in worn:
            yield from ((step,) for step in laying.places(card) if step.swap)


def _legal(laying: Laying, lays: Iterable[Steps]) -> Iterator[Steps]:
    for steps in filter(None, lays):
        with suppress(Refusal):
            laying.after(steps).check_done()
            yield steps
