"""How each tap on a rummy phone changes the draft."""

from collections.abc import Sequence
from typing import TypeVar

from games.cards import Cards
from games.position import put
from games.refusal import Refusal
from games.rummy import solver
from games.rummy.moves import Step
from lobby.screens.rummy import plan
from lobby.screens.rummy.draft import Draft, Item, card_of, in_order
from lobby.screens.rummy.stance import Stance

T = TypeVar("T")


def touch(stance: Stance, draft: Draft, what: str, which: str) -> Draft:
    asked, draft = draft.asking, draft.but(asking="")
    match what, which:
        case "card", piece if piece in draft.order:
            return _arrange(draft, piece) if asked == "arrange" else _card(stance, draft, piece)
        case "slot", "new" if not stance.mine.opening.slots:
            return _slot(stance, draft.but(items=(*draft.items, Item())), len(draft.items))
        case "slot", number:
            return _slot(stance, draft, _pick(range(len(draft.items)), number))
        case "wear", choice:
            return _wear(stance, draft, *choice.partition(" ")[::2])
        case "place", number:
            return _staging(draft, _pick(places(stance, draft), number)).but(selected=None)
        case "autofill", _:
            return _autofill(stance, draft, may_spend_joker=asked == "joker")
        case "back", _:
            return draft.but(items=draft.items[:-1], active=None)
        case "clear", _:
            return draft.but(items=(), active=None, take=False)
        case "try", _:
            return draft.but(take=not draft.take)
        case "sort", "suit" | "rank" as sort:
            return draft.but(sort=sort, order=in_order(draft.order, sort))
        case "sort", "hand":
            return draft.but(sort="hand", asking="arrange", selected=None, active=None)
        case "ask", question:
            return draft.but(asking="" if question == asked else question)
    raise Refusal("That is no longer there to tap.")


def places(stance: Stance, draft: Draft) -> list[Step]:
    """Everywhere that the selected card can go, after what is prepared already."""
    if draft.selected is None:
        return []
    spare = [card_of(piece) for piece in draft.order if piece not in draft.staged]
    steps = plan.judge(stance, draft).laying.places(card_of(draft.selected))
    return [step for step in steps if all(card.bare in spare for card in step.cards)]


def _card(stance: Stance, draft: Draft, piece: str) -> Draft:
    for n, item in enumerate(draft.items):
        if piece in item.pieces:
            rest = Item(tuple(other for other in item.pieces if other != piece))
            return draft.but(items=put(draft.items, n, Item() if item.step else rest))
    if draft.active is None:
        return draft.but(selected=None if piece == draft.selected else piece)
    return _drop(stance, draft, draft.active, piece)


def _slot(stance: Stance, draft: Draft, n: int) -> Draft:
    if draft.selected and not draft.items[n].step:
        return _drop(stance, draft, n, draft.selected)
    return draft.but(active=None if n == draft.active else n)


def _drop(stance: Stance, draft: Draft, n: int, piece: str) -> Draft:
    """A slot keeps taking cards until it ticks, so that the next tap can choose a discard."""
    filled = put(draft.items, n, Item((*draft.items[n].pieces, piece)))
    draft = draft.but(items=filled, selected=None)
    return draft.but(active=n if plan.judge(stance, draft).verdicts[n].fault else None)


def _wear(stance: Stance, draft: Draft, slot: str, choice: str) -> Draft:
    n = _pick(range(len(draft.items)), slot)
    worn = Cards(_pick(plan.judge(stance, draft).verdicts[n].dressings, choice))
    return draft.but(items=put(draft.items, n, Item(draft.items[n].pieces, worn=worn)))


def _arrange(draft: Draft, piece: str) -> Draft:
    """The first tap lifts a card, and the second says whose place it takes."""
    draft, lifted = draft.but(asking="arrange"), draft.selected
    if lifted is None or lifted not in draft.order:
        return draft.but(selected=piece)
    order = [other for other in draft.order if other != lifted]
    order.insert(draft.order.index(piece), lifted)
    return draft.but(order=tuple(order), selected=None)


def _autofill(stance: Stance, draft: Draft, may_spend_joker: bool) -> Draft:
    laying = plan.start(stance, draft)
    steps = solver.autofill(laying)
    if not steps:
        goal = "nothing to lay" if laying.is_open else f"no way to lay {stance.mine.opening.goal}"
        raise Refusal(f"Your hand has {goal} yet.")
    if not may_spend_joker and any(card.is_joker for step in steps for card in step.cards):
        return draft.but(asking="joker")
    draft = draft.but(items=(), selected=None, active=None)
    for step in steps:
        draft = _staging(draft, step)
        if step.swap:  # Fitting puts the freed joker into the hand, for a later step.
            draft = plan.fit(stance, draft, draft.deal)
    return draft


def _staging(draft: Draft, step: Step) -> Draft:
    spare = sorted(set(draft.order) - draft.staged, key=lambda p: (p != draft.selected, p))
    pieces = []
    for card in step.cards:
        pieces.append(next(piece for piece in spare if card_of(piece) == card.bare))
        spare.remove(pieces[-1])
    item = Item(tuple(pieces), worn=step.meld) if step.meld else Item(tuple(pieces), step)
    return draft.but(items=(*draft.items, item))


def _pick(choices: Sequence[T], number: str) -> T:
    if not (number.isdecimal() and int(number) < len(choices)):
        raise Refusal("That is no longer there to tap.")
    return choices[int(number)]
