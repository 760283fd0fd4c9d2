"""A draft, put to the rules: which slots tick, what is wrong with the rest, and its lay."""

from msgspec import Struct

from games.cards import JOKER, Card, Cards
from games.refusal import Refusal
from games.rummy.laying import Laying
from games.rummy.melds import Kind
from games.rummy.moves import Step
from games.rummy.phases import PickingUp
from games.rummy.view import RummyView
from lobby.screens.rummy.draft import Draft, Item, card_of


class Verdict(Struct, frozen=True):
    #: As they would lie on the table.
    cards: tuple[Card, ...]
    fault: str = ""
    #: Every way that its jokers could be dressed.
    dressings: tuple[tuple[Card, ...], ...] = ()


class Plan(Struct, frozen=True):
    #: The table and the hand as they would be after `steps`.
    laying: Laying
    steps: tuple[Step, ...]
    #: One for each item of the draft.
    verdicts: tuple[Verdict, ...]

    @property
    def fault(self) -> str:
        """Why the steps are not yet a whole lay."""
        try:
            self.laying.check_done()
        except Refusal as refusal:
            return str(refusal)
        return ""


def start(view: RummyView, draft: Draft) -> Laying:
    assert view.mine
    return view.mine.taking(view.pile[-1]) if draft.take else view.mine


def contract(view: RummyView) -> tuple[Kind, ...]:
    """The slots that the player has still to fill, in a game that prescribes them."""
    return () if view.mine is None or view.mine.is_open else view.opening.slots


def may_try_discard(view: RummyView) -> bool:
    is_picking = isinstance(view.phase, PickingUp) and view.seat == view.up
    return is_picking and view.variant.pickup.may_open_with(view.opened[view.up])


def judge(view: RummyView, draft: Draft) -> Plan:
    """Items go down in whatever order works, so a slot may use a joker that a later swap frees."""
    laying, kinds = start(view, draft), contract(view)
    verdicts = [
        _dress(laying, item, kinds[n] if kinds else None) for n, item in enumerate(draft.items)
    ]
    pending = [n for n, verdict in enumerate(verdicts) if verdict.cards and not verdict.fault]
    steps = []
    faults: dict[int, str] = {}
    while len(faults) < len(pending):
        n = next(n for n in pending if n not in faults)
        step = draft.items[n].step or Step(meld=Cards(verdicts[n].cards))
        try:
            laying = laying.step(step)
        except Refusal as refusal:
            faults[n] = str(refusal)
        else:
            pending.remove(n)
            steps.append(step)
            faults.clear()
    for n, fault in faults.items():
        verdicts[n] = Verdict(verdicts[n].cards, fault)
    return Plan(laying, tuple(steps), tuple(verdicts))


def fit(view: RummyView, draft: Draft, match_id: int) -> Draft:
    """The draft, less whatever the game has since made impossible."""
    assert view.mine
    if draft.deal != (match_id, view.deals):
        draft = Draft(
            deal=(match_id, view.deals), sort="suit" if draft.sort == "hand" else draft.sort
        )
    if draft.take and not may_try_discard(view):
        draft = draft.but(take=False)
    while True:
        freed = sum(bool(item.step and item.step.swap) for item in draft.items)
        draft = draft.holding(start(view, draft).hand + (JOKER,) * freed, len(view.mine.hand))
        tidied = _tidy(view, draft)
        if tidied == draft:
            return draft
        draft = tidied


def _tidy(view: RummyView, draft: Draft) -> Draft:
    kinds, unused = contract(view), set(draft.order)
    items = []
    for item in draft.items:
        pieces = tuple(piece for piece in dict.fromkeys(item.pieces) if piece in unused)
        unused -= set(pieces)
        is_whole = not item.step or len(pieces) == len(item.step.cards)
        items.append(Item(pieces, item.step, item.worn) if is_whole else Item())
    if view.opening.slots:
        slots = [*(item for item in items if not item.step), *[Item()] * len(kinds)][: len(kinds)]
        is_active = draft.active is not None and draft.active < len(slots)
        return draft.but(items=tuple(slots), active=draft.active if is_active else None)
    verdicts = judge(view, draft.but(items=tuple(items))).verdicts if items else ()
    kept = [
        n
        for n, item in enumerate(items)
        if (not verdicts[n].fault if item.step else item.pieces or n == draft.active)
    ]
    active = (
        kept.index(draft.active) if draft.active in kept and not items[draft.active].step else None
    )
    return draft.but(items=tuple(items[n] for n in kept), active=active)


def _dress(laying: Laying, item: Item, kind: Kind | None) -> Verdict:
    cards = tuple(map(card_of, item.pieces))
    if item.step or not cards:
        return Verdict(item.step.cards if item.step else ())
    try:
        dressings = tuple(laying.variant.melding.dressings(cards, kind))
    except Refusal as refusal:
        return Verdict(cards, str(refusal))
    chosen = (one for one in dressings if sorted(one) == sorted(item.worn or ()))
    return Verdict(next(chosen, dressings[0]), dressings=dressings)
