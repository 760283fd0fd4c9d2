"""The reasons that hints give, in a beginner's words."""

from games.cards import Card
from games.refusal import counted, listed
from games.rummy.laying import Laying
from games.rummy.solver import Steps


def lay(before: Laying, steps: Steps) -> str:
    after = before.after(steps)
    deeds = listed(_deeds(before, steps))
    if before.owed:
        deeds = f"take the {before.owed[0].name}, then {deeds}"
    if len(after.hand) <= 1:
        why = "then throw your last card to go out" if after.hand else "that takes you out"
    elif not before.is_open:
        why = f"you have the {before.opening.goal} that you need to go down"
    elif any(step.swap for step in steps):
        why = "a joker fits where other cards will not"
    else:
        why = "cards on the table cannot count against you"
    return f"{deeds[0].upper()}{deeds[1:]}: {why}."


def closer(short: int) -> str:
    if not short:
        return "with it you can go down"
    return f"it leaves you only {counted(short, 'card')} short of going down"


def _deeds(before: Laying, steps: Steps) -> list[str]:
    make = before.variant.melding.make
    melds = [f"the {make(step.cards, before.seat).name}" for step in steps if step.meld]
    given = [card for step in steps if step.swap for card in step.cards]
    added = [step.add.bare for step in steps if step.add]
    deeds = [f"lay {listed(melds)}"] if melds else []
    if given:
        deeds.append(f"buy back a joker with {_some(given)}")
    if added:
        deeds.append(f"lay off {_some(added)}")
    return deeds


def _some(cards: list[Card]) -> str:
    if len(cards) > 2:
        return counted(len(cards), "card")
    return listed(f"the {card.name}" for card in cards)
