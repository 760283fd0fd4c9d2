"""A Talluum player's phone: their face-down cards, a look, and the steps of a play."""

from games.cards import Card
from games.talluum.state import Look, Place
from games.talluum.view import TalluumView
from lobby.screens import playing
from lobby.screens.parts import Fragment, Parts, fragment
from lobby.screens.scene import Scene, plain
from lobby.screens.talluum import draft as drafting
from lobby.screens.talluum import table
from lobby.screens.talluum.draft import Draft


def parts(scene: Scene) -> Parts:
    view: TalluumView = scene.view
    draft: Draft = scene.desk.draft
    assert view.seat is not None
    look = open_look(scene)
    is_free = scene.is_asked and not look
    return {
        "me": playing.me(scene, table.title(view)),
        "top": fragment("talluum/hand.html#top", face=_in_question(scene, view)),
        "prompt": _prompt(scene, view, draft, look),
        "answers": _answers(view, draft) if is_free else None,
        "look": _look(scene, view, look) if look else None,
        "recap": _recap(scene, view) if is_free and view.is_choosing and not draft.plan else None,
        "bench": None if look else _bench(scene, view, draft),
        "cards": fragment(
            "talluum/hand.html#places",
            spots=table.spots(view, view.seat, _in_place(look)),
            whose="your",
            what="own",
            picked=view.trading.index if view.trading and scene.is_asked else draft.own,
        ),
        "buttons": _buttons(view, draft, is_free, hints=scene.room.allows_hints),
    }


def open_look(scene: Scene) -> Look | None:
    """The player's look, until they have tapped Got it. No other part is given its faces."""
    look: Look | None = scene.view.look
    assert scene.me
    return look if look and look.number > (scene.me.nod("seen") or 0) else None


def _in_place(look: Look | None) -> dict[Place, Card]:
    """A card that may have moved is not drawn where it was."""
    return dict(look.faces) if look and not look.stale else {}


def _in_question(scene: Scene, view: TalluumView) -> object:
    return view.held.face if view.held and scene.is_asked else view.top


def _prompt(scene: Scene, view: TalluumView, draft: Draft, look: Look | None) -> Fragment:
    if not scene.is_asked:
        return fragment(
            "talluum/hand.html#waiting",
            up=scene.names[view.up],
            caller=None if view.caller is None else scene.names[view.caller],
        )
    step = "look" if look else drafting.missing(view, draft) or draft.plan
    return fragment(
        "talluum/hand.html#prompt",
        step=step or ("choose" if view.is_choosing else "hold"),
        plan=draft.plan,
        verb=_verb(draft, drafting.needs(view, draft.plan)),
        face=_in_question(scene, view),
        is_last=view.caller is not None,
        is_choosing=view.is_choosing,
    )


def _answers(view: TalluumView, draft: Draft) -> Fragment | None:
    must_keep = view.held and view.held.from_pile and drafting.plans(view) == ("keep",)
    if view.trading or must_keep or draft.plan == "call":
        return None
    return fragment("talluum/hand.html#answers", held=view.held, plan=draft.plan, turn=view.turn)


def _look(scene: Scene, view: TalluumView, look: Look) -> Fragment:
    owner = look.faces[0][0].seat
    return fragment(
        "talluum/hand.html#look",
        look=look,
        owner=None if owner == view.seat else scene.names[owner],
        spots=table.spots(view, owner, _in_place(look)),
    )


def _recap(scene: Scene, view: TalluumView) -> Fragment:
    """The buttons cover the news just when the last play matters most."""
    return fragment("talluum/hand.html#recap", told=view.news[-1].text, names=plain(scene.names))


def _bench(scene: Scene, view: TalluumView, draft: Draft) -> Fragment | None:
    if draft.plan == "call":
        return fragment("talluum/hand.html#call", turn=view.turn)
    needs = drafting.needs(view, draft.plan)
    if "player" in needs and drafting.missing(view, draft) != "own":
        return _rivals(scene, view, draft, picks_card="their" in needs)
    if view.held and scene.is_asked:
        return fragment("talluum/hand.html#holding", face=view.held.face)
    return None


def _rivals(scene: Scene, view: TalluumView, draft: Draft, picks_card: bool) -> Fragment:
    rivals = tuple((seat, scene.names[seat]) for seat in drafting.rivals(view))
    if draft.player is None or not picks_card:
        return fragment("talluum/hand.html#rivals", rivals=rivals, picked=draft.player)
    return fragment(
        "talluum/hand.html#theirs",
        rival=scene.names[draft.player],
        has_others=len(rivals) > 1,
        spots=table.spots(view, draft.player, {}),
        picked=draft.their,
    )


def _buttons(view: TalluumView, draft: Draft, is_free: bool, hints: bool) -> Fragment:
    needs = drafting.needs(view, draft.plan) if is_free else ()
    return fragment(
        "talluum/hand.html#buttons",
        verb=_verb(draft, needs) if needs else "",
        made=drafting.move(view, draft) if needs else None,
        turn=view.turn if needs else None,
        may_call=is_free and view.may_call and not draft.plan,
        hints=hints,
    )


def _verb(draft: Draft, needs: tuple[str, ...]) -> str:
    if draft.plan == "keep":
        return "Replace"
    if draft.plan == "trade" or {"own", "their"} <= set(needs):
        return "Trade"
    return "Mix" if needs == ("player",) else "Look"
