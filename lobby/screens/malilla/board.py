"""Malilla's screens, as a Board."""

from games.malilla.state import Play
from games.malilla.view import MalillaView
from games.moves import Move
from lobby.screens.board import Board
from lobby.screens.malilla import phone, table
from lobby.screens.malilla.phone import Draft
from lobby.screens.parts import Fragment, Parts
from lobby.screens.scene import Name, Scene


class MalillaBoard(Board):
    draft = Draft

    def table(self, view: MalillaView, names: tuple[Name, ...]) -> Parts:
        return table.parts(view, names)

    def hand(self, scene: Scene) -> Parts:
        return phone.parts(scene)

    def tally(self, view: MalillaView, names: tuple[Name, ...]) -> Fragment:
        return table.tally(view, names)

    def fit(self, scene: Scene, draft: Draft) -> Draft:
        return phone.fit(scene.view, draft)

    def point_at(self, draft: Draft, hinted: Move) -> Draft:
        return Draft(hinted.card) if isinstance(hinted, Play) else draft

    def touch(self, scene: Scene, draft: Draft, what: str, which: str) -> Draft:
        return phone.touch(scene.view, draft, which)
