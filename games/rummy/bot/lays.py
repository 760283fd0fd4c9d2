"""The lays that the sharp bot chooses between."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from games.refusal import Refusal
from games.rummy import solver
from games.rummy.laying import Laying
from games.rummy.solver import Steps
from games.rummy.solver.pieces import shortest_melds
from games.rummy.solver.tally import holds, tally

#: With so few cards left, it can be better to keep one more: three can become a meld.
_FEW = 3
_CONTRACTS = 12


def worth_weighing(laying: Laying) -> list[Steps]:
    """No lay; all that will go, with each number of jokers; the least that opens; a swap alone."""
    lays: list[Steps] = [] if laying.owed else [()]
    for saved in range(laying.jokers + 1):
        if not (steps := solver.most(laying, saved)):
            continue
        lays.append(steps)
        if laying.variant.pickup.may_open_with(laying.is_open):
            lays += islice(_legal(laying, (steps[:n] for n in range(len(steps)))), 1)
        if len(laying.after(steps).hand) <= _FEW:
            lays += _legal(laying, (steps[:n] + steps[n + 1 :] for n in range(len(steps))))
    lays += _legal(laying, ((step,) for step in laying.swaps()))
    return list(dict.fromkeys(lays))


def contracts(laying: Laying) -> list[Steps]:
    """Some of the ways to lay the contract, those that spare jokers first."""
    melding, slots, hand = laying.variant.melding, laying.opening.slots, laying.hand
    melds = {
        kind: sorted(
            shortest_melds(melding, kind, hand, laying.jokers, every_outfit=True),
            key=lambda piece: piece.jokers,
        )
        for kind in laying.opening.kinds(is_open=False)
    }

    def fill(slot: int, start: int, have: int, jokers: int) -> Iterator[Steps]:
        if slot == len(slots):
            yield ()
            return
        start = start if slot and slots[slot] is slots[slot - 1] else 0
        for index, piece in enumerate(melds[slots[slot]][start:], start):
            if piece.jokers <= jokers and holds(have, piece.need):
                for rest in fill(slot + 1, index, have - piece.need, jokers - piece.jokers):
                    yield (*piece.steps(None), *rest)

    return list(islice(fill(0, 0, tally(hand), laying.jokers), _CONTRACTS))


def _legal(laying: Laying, lays: Iterable[Steps]) -> Iterator[Steps]:
    for steps in filter(None, lays):
        with suppress(Refusal):
            laying.after(steps).check_done()
            yield steps
