"""The phone's menu: scores, the last moves, the rules, the people, and settings."""

from games import catalog
from games.game import Level
from lobby.models import Room
from lobby.screens import counting, gathering, people, playing
from lobby.screens.boards import BOARDS
from lobby.screens.parts import Fragment, fragment
from lobby.screens.scene import Scene


def page(scene: Scene) -> Fragment:
    name, _, seat_id = scene.desk.menu.partition(" ")
    room, play, is_host = scene.room, scene.play, scene.is_host
    in_play = scene.in_play
    box = (play.game if play else catalog.find(room.game)).box
    values: dict[str, object]
    match name:
        case "scores" if play:
            values = {
                "scores": counting.scores(BOARDS[play.game.board].sheet(scene.view), scene.names),
                "events": scene.view.news[::-1],
                "names": scene.names,
                "match_id": None if scene.view.seat is None else play.match_id,
            }
        case "rules":
            chosen = dict(play.options if play else room.options)
            values = {"box": box, "rules": gathering.house_rules(box, chosen)}
        case "games" if is_host and not in_play:
            values = {
                "boxes": tuple(game.box for game in catalog.GAMES.values()),
                "chosen": None if play else room.game,
                "players": sum(one.plays for one in room.people),
            }
        case "people":
            rows = people.rows(scene)
            opened = next((row for row in rows if str(row.id) == seat_id), None)
            values = {
                "rows": rows,
                "opened": opened,
                "levels": tuple(Level),
                "is_locked": room.is_locked,
            }
        case "abandon" if is_host and in_play:
            values = {}
        case _:
            name = "settings"
            values = {
                "clock": room.clock,
                "clocks": tuple(Room.Clock.choices) if box.is_timed else (),
                "allows_hints": room.allows_hints,
                "is_paused": room.is_paused,
                "has_cards": in_play and scene.view.seat is not None,
                "shows_table": playing.shows_table(scene),
            }
    return fragment(
        "table/menu.html",
        page=name,
        is_host=is_host,
        has_game=bool(play),
        in_play=in_play,
        code=room.code,
        address=scene.desk.address,
        **values,
    )
