"""A hand in play: the table, a player's own cards, or both."""

from functools import lru_cache

from games.position import Event, View
from lobby.screens.board import Board
from lobby.screens.parts import Fragment, Parts, Screen, Several, fragment
from lobby.screens.scene import Name, Scene, plain
from lobby.templatetags.cards import Suits


def screen(scene: Scene, board: Board) -> Screen:
    assert scene.play
    game, farewell = scene.play.game, board.farewell(scene)
    has_hand = scene.view.seat is not None and not farewell
    has_table = not has_hand or shows_table(scene)
    parts: Parts = {"news": news(scene.view, scene.names), "clock": scene.clock}
    if has_table:
        parts |= board.table(scene.view, scene.names)
    if has_hand:
        parts |= board.hand(scene)
        parts["my_clock"] = parts["clock"] if has_table else parts.pop("clock")
        advice = scene.advice
        parts["hint"] = fragment("table/frame.html#hint", hint=advice.reason) if advice else None
    elif scene.me:
        parts["watching"] = farewell or fragment("table/frame.html#watching", plays=scene.me.plays)
    layout = fragment(
        "table/play.html",
        code=scene.room.code,
        game=game.box.name,
        seats=range(len(scene.names)),
        seat=scene.view.seat,
        is_tv=scene.desk.is_tv,
        board=game.board,
        has_table=has_table,
        has_hand=has_hand,
    )
    return Screen(layout, parts)


def shows_table(scene: Scene) -> bool:
    """A phone shows the table too where there is no TV, unless its player has chosen."""
    chosen = scene.me.nod("table") if scene.me else True
    return not scene.room.has_tv if chosen is None else bool(chosen)


def me(scene: Scene, title: str, tokens: int | None = None) -> Fragment:
    """The heading of a player's own place."""
    seat = scene.view.seat
    name, total = scene.names[seat], scene.view.sheet.totals[seat]
    return fragment("table/player.html#me", name=name, title=title, tokens=tokens, total=total)


def news(view: View, names: tuple[Name, ...], suits: Suits | None = None) -> Several:
    """The last two events, since one move can make two."""
    return _news(view.news[-2:], names, suits)


@lru_cache(maxsize=256)
def _news(events: tuple[Event, ...], names: tuple[Name, ...], suits: Suits | None) -> Several:
    template, names = "table/frame.html#event", plain(names)
    return Several(tuple(fragment(template, event=one, names=names, suits=suits) for one in events))
