"""The middle of a rummy phone: slots for melds, the places a card can go, and its questions."""

from msgspec import Struct

from games.rummy import solver
from games.rummy.melds import Meld
from games.rummy.moves import Discard, Lay, Step
from games.rummy.opening import Points
from games.rummy.phases import Playing
from games.rummy.view import RummyView
from lobby.screens.parts import Fragment, fragment
from lobby.screens.rummy import plan, touches
from lobby.screens.rummy.draft import Draft, card_of
from lobby.screens.rummy.plan import Plan, Verdict
from lobby.screens.scene import Name


class Slot(Struct, frozen=True):
    label: str
    verdict: Verdict
    is_active: bool
    is_step: bool


class Place(Struct, frozen=True):
    step: Step
    meld: Meld
    owner: Name
    #: The move, where one tap makes it. Otherwise the tap adds the step to the play.
    lay: Lay | None


def part(view: RummyView, draft: Draft, names: tuple[Name, ...]) -> Fragment | None:
    assert view.mine
    if not view.mine.hand:
        return None
    judged = plan.judge(view, draft)
    if question := _question(view, draft, judged):
        return question
    is_playing = draft.take or (isinstance(view.phase, Playing) and view.seat == view.up)
    lays_singly = bool(view.opening.slots) and view.mine.is_open
    is_whole = bool(judged.steps) and not judged.fault
    lay = Lay(view.mine.seat, judged.steps, draft.take) if is_whole and is_playing else None
    places = (
        ()
        if plan.contract(view)
        else _places(view, draft, judged, names, lays_singly and is_playing)
    )
    return fragment(
        "rummy/bench.html#bench",
        slots=_slots(view, draft, judged),
        is_contract=bool(view.opening.slots),
        is_open=view.mine.is_open,
        lays_singly=lays_singly,
        progress=_progress(view, judged),
        selected=card_of(draft.selected) if draft.selected else None,
        places=places,
        lay=lay,
        turn=view.turn if lay or places else None,
        fault=judged.fault if judged.steps and not view.opening.slots else "",
        asks_joker=draft.asking == "joker",
    )


def second_thought(view: RummyView, draft: Draft, judged: Plan) -> str:
    """Why throwing the selected card deserves a second tap, if it does."""
    assert view.mine and draft.selected
    card = card_of(draft.selected)
    if len(view.mine.hand) == 1:
        return ""
    if judged.steps and not judged.fault:
        return "You have cards ready that you have not put down."
    if card.is_joker:
        return "That is a joker."
    wanted = (view.variant.melding.openings(meld) for meld in view.melds)
    fits = any(card in cards for cards in wanted) or view.mine.places(card)
    return f"The {card.name} fits the table." if fits else ""


def can_open(view: RummyView) -> bool:
    return view.mine is not None and not view.mine.is_open and bool(solver.autofill(view.mine))


def _question(view: RummyView, draft: Draft, judged: Plan) -> Fragment | None:
    assert view.mine
    match draft.asking.partition(" "):
        case ("sort" | "arrange") as question, _, _:
            return fragment(f"rummy/bench.html#{question}", sort=draft.sort)
        case "discard", _, _ if draft.selected and view.seat in view.to_act:
            return fragment(
                "rummy/bench.html#discard",
                reason=second_thought(view, draft, judged),
                throw=Discard(view.mine.seat, card_of(draft.selected)),
                turn=view.turn,
            )
        case "wear", _, n if n.isdecimal() and int(n) < len(judged.verdicts):
            return fragment("rummy/bench.html#wear", slot=int(n), verdict=judged.verdicts[int(n)])
    return None


def _slots(view: RummyView, draft: Draft, judged: Plan) -> tuple[Slot, ...]:
    kinds, slots = plan.contract(view), []
    for n, (item, verdict) in enumerate(zip(draft.items, judged.verdicts, strict=True)):
        label = kinds[n].title() if kinds else "Meld"
        if item.step and item.step.target is not None:
            verb = "Add to" if item.step.add else "Free the joker in"
            melds = view.melds + judged.laying.melds[len(view.melds) :]
            label = f"{verb} the {melds[item.step.target].name}"
        slots.append(Slot(label, verdict, n == draft.active, bool(item.step)))
    return tuple(slots)


def _places(
    view: RummyView, draft: Draft, judged: Plan, names: tuple[Name, ...], at_once: bool
) -> tuple[Place, ...]:
    places = []
    for step in touches.places(view, draft):
        meld = judged.laying.melds[step.target or 0]
        lay = Lay(judged.laying.seat, (step,)) if at_once else None
        places.append(Place(step, meld, names[meld.owner], lay))
    return tuple(places)


def _progress(view: RummyView, judged: Plan) -> str:
    if view.mine is None or view.mine.is_open or view.opening.slots:
        return ""
    if isinstance(view.opening, Points):
        return f"{judged.laying.points} of {view.opening.needed}"
    return f"Open with {view.opening.goal}"
