"""The lobby: people join, and the host sets up the next game."""

from collections.abc import Mapping

from msgspec import Struct

from games import catalog
from games.game import AnyGame, Box
from games.options import Choice, Option
from games.refusal import Refusal, counted
from lobby.screens import people, playing
from lobby.screens.parts import Fragment, Parts, Screen, fragment
from lobby.screens.scene import Scene
from lobby.seating import MOST_PLAYERS


class Rule(Struct, frozen=True):
    """A house rule, and how it is set."""

    option: Option
    chosen: Choice

    @property
    def chosen_name(self) -> str:
        return self.option.name_of(self.chosen)

    @property
    def choices(self) -> list[tuple[Choice, str]]:
        return [(choice, self.option.name_of(choice)) for choice in self.option.offered]


def house_rules(box: Box, chosen: Mapping[str, Choice]) -> tuple[Rule, ...]:
    return tuple(Rule(option, chosen.get(option.key, option.default)) for option in box.options)


def screen(scene: Scene) -> Screen:
    room, game = scene.room, catalog.find(scene.room.game)
    options, is_host = dict(room.options), scene.is_host
    rows = people.rows(scene, game.box.sides)
    players = sum(row.plays for row in rows)
    obstacle = _obstacle(game, players, options)
    host = scene.host
    parts: Parts = {
        "people": fragment(
            "table/lobby.html#people",
            rows=rows,
            is_host=is_host,
            is_tv=scene.desk.is_tv,
            has_sides=bool(game.box.sides),
            expected=room.expected,
            spare=range(players + len(room.expected), max(game.box.players[0], 4)),
        ),
        "setup": fragment(
            "table/lobby.html#setup",
            box=game.box,
            rules=house_rules(game.box, options),
            facts=() if obstacle else game.facts(players, options),
            is_host=is_host,
        ),
        "start": fragment(
            "table/lobby.html#start",
            is_host=is_host,
            host=host and scene.name(host),
            obstacle=obstacle,
            is_full=players >= MOST_PLAYERS,
            watching=bool(scene.me and not scene.me.plays),
            is_locked=room.is_locked,
            is_tv=scene.desk.is_tv,
        ),
        "standings": fragment("table/count.html#standings", standings=room.standings),
    }
    if not scene.desk.is_tv:
        parts["far"] = _far_away(scene)
    layout = fragment(
        "table/lobby.html#tv" if scene.desk.is_tv else "table/lobby.html#phone",
        code=room.code,
        address=scene.desk.address,
        night=room.night,
        has_tv=room.has_tv,
    )
    return Screen(layout, parts)


def _far_away(scene: Scene) -> Fragment | None:
    """A guest who cannot see the room's TV should have the table before the first card."""
    if scene.me is None or scene.is_host or not scene.room.has_tv:
        return None
    return fragment("table/lobby.html#far", shows_table=playing.shows_table(scene))


def _obstacle(game: AnyGame, players: int, options: Mapping[str, object]) -> str:
    """Why the game cannot be dealt yet, if it cannot."""
    if (short := game.box.players[0] - players) > 0:
        return f"{game.box.name} needs {counted(short, 'more player')}. Wait, or add a bot."
    try:
        game.start(players, options)
    except Refusal as refusal:
        return str(refusal)
    return ""
