"""Which screen a scene gets."""

from games.game import Advice
from games.refusal import Refusal
from lobby.screens import counting, drafts, gathering, menu, playing
from lobby.screens.board import Board
from lobby.screens.boards import BOARDS
from lobby.screens.parts import Fragment, Parts, Screen, fragment
from lobby.screens.scene import Scene
from lobby.snapshot import Person


def screen(scene: Scene) -> Screen:
    room, me = scene.room, scene.me
    if room.is_closed or not (me or scene.desk.is_tv):
        asked = next((p.name for p in room.people if p.claimant and p.claimant == scene.device), "")
        return Screen(
            fragment("table/outside.html", closed=room.is_closed, asked=asked, code=room.code), {}
        )
    stage = _stage(scene)
    stage.parts.update(_frame(scene))
    return stage


def touch(scene: Scene, what: str, which: str) -> None:
    if not scene.play or scene.view.seat is None or scene.view.between_hands:
        raise Refusal("You have no cards in play just now.")
    board = _board(scene)
    _fit_draft(scene, board)
    scene.desk.draft = board.touch(scene, scene.desk.draft, what, which)


def show_hint(scene: Scene, advice: Advice) -> None:
    scene.desk.hint = (scene.moment, advice)
    scene.desk.draft = _board(scene).point_at(scene.desk.draft, advice.move)


def _stage(scene: Scene) -> Screen:
    if not scene.play or not scene.view.deals:
        return gathering.screen(scene)
    board = _board(scene)
    if scene.view.between_hands:
        return counting.screen(scene, board)
    kept = _fit_draft(scene, board) if scene.view.seat is not None else None
    stage = playing.screen(scene, board)
    stage.parts["kept"] = kept
    return stage


def _board(scene: Scene) -> Board:
    assert scene.play
    return BOARDS[scene.play.game.board]


def _fit_draft(scene: Scene, board: Board) -> Fragment | None:
    desk = scene.desk
    if board.draft is None:
        return None
    if not isinstance(desk.draft, board.draft):
        desk.draft = drafts.unpack(desk.kept, board.draft)
    desk.draft = board.fit(scene, desk.draft)
    return fragment("table/frame.html#kept", draft=drafts.pack(desk.draft))


def _frame(scene: Scene) -> Parts:
    """The parts that every screen in a room has."""
    room, is_host = scene.room, scene.is_host
    claims = tuple(one for one in room.people if one.claimant) if is_host else ()
    stand_in = bool(scene.me and scene.me.level and scene.in_play)
    absent = _absent(scene) if is_host else None
    alerts = room.is_paused or room.is_broken or claims or stand_in or absent
    return {
        "alerts": fragment(
            "table/frame.html#alerts",
            paused=room.is_paused,
            broken=room.is_broken,
            is_host=is_host,
            claims=tuple((scene.name(one), one.id, one.claimant[:8]) for one in claims),
            stand_in=stand_in,
            absent=absent and scene.name(absent),
            absent_seat=absent and absent.id,
            host=scene.host and scene.name(scene.host),
        )
        if alerts
        else None,
        "menu": menu.page(scene) if scene.desk.menu and scene.me else None,
    }


def _absent(scene: Scene) -> Person | None:
    """Somebody who is away, if the table can only wait for them."""
    if not scene.view or scene.is_asked or scene.room.is_paused:
        return None
    away = [seat for seat in scene.view.to_act if scene.names[seat].note == "away"]
    return scene.room.players[away[0]] if away and not scene.clock else None
