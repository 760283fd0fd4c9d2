"""The reasons that hints give, in a beginner's words."""

from itertools import groupby

from games.cards import Card
from games.refusal import counted, listed
from games.rummy.laying import Laying
from games.rummy.solver import Steps

#: More cards than this are only counted.
_NAMED = 2


def lay(before: Laying, steps: Steps) -> str:
    after = before.after(steps)
    taking = [f"take the {card.name}" for card in before.owed]
    deeds = ", then ".join([*taking, *_deeds(before, steps)])
    if len(after.hand) <= 1:
        why = "that leaves only your discard, so you go out" if after.hand else "that takes you out"
    elif not before.is_open:
        why = "that is enough to go down"
    elif any(step.swap for step in steps):
        why = "a joker fits where other cards will not"
    else:
        why = "that leaves you fewer cards to get rid of"
    return f"{deeds[0].upper()}{deeds[1:]}: {why}."


def closer(short: int) -> str:
    if not short:
        return "with it you can go down"
    return f"it brings you within {counted(short, 'card')} of going down"


def _deeds(before: Laying, steps: Steps) -> list[str]:
    """In the order of the steps, as one may need a joker that another has freed."""
    kinds = groupby(steps, key=lambda step: (bool(step.meld), bool(step.swap)))
    deeds = []
    for _, group in kinds:
        alike = tuple(group)
        deeds.append(_deed(before, alike))
        before = before.after(alike)
    return deeds


def _deed(before: Laying, alike: Steps) -> str:
    cards = _some([card.bare for step in alike for card in step.cards])
    if alike[0].meld:
        melds = before.after(alike).melds[len(before.melds) :]
        return f"lay {listed(f'the {meld.name}' for meld in melds)}"
    if alike[0].swap:
        jokers = "a joker" if len(alike) == 1 else counted(len(alike), "joker")
        return f"buy back {jokers} with {cards}"
    target, *others = {step.to or 0 for step in alike}
    return f"lay off {cards}" + ("" if others else f" on the {before.melds[target].name}")


def _some(cards: list[Card]) -> str:
    if len(cards) > _NAMED:
        return counted(len(cards), "card")
    if len(cards) == 2 and cards[0] == cards[1]:
        return "two jokers" if cards[0].is_joker else f"the {cards[0].name} and its twin"
    return listed(f"the {card.name}" for card in cards)
