"""The lays that the sharp bot chooses between."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from games.cards import JOKER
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
    for saved in range(laying.hand.count(JOKER) + 1):
        if not (steps := solver.most(laying, saved)):
            continue
        lays.append(steps)
        if laying.variant.pickup.may_open_with(laying.is_open):
            lays += islice(_legal(laying, (steps[:n] for n in range(len(steps)))), 1)
        if len(laying.after(steps).hand) <= _FEW:
            lays += _legal(laying, (steps[:n] + steps[n + 1 :] for n in range(len(steps))))
    return list(dict.fromkeys([*lays, *_legal(laying, _swaps(laying))]))


def contracts(laying: Laying) -> list[Steps]:
    """Some of the ways to lay the contract, those that spare jokers first."""
    melding, slots, hand = laying.variant.melding, laying.opening.slots, laying.hand
    melds = {
        kind: sorted(
            shortest_melds(melding, kind, hand, hand.count(JOKER), every_outfit=True),
            key=lambda piece: piece.jokers,
        )
        for kind in slots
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

    return list(islice(fill(0, 0, tally(hand), hand.count(JOKER)), _CONTRACTS))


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
