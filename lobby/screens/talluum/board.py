"""Talluum's screens, as a Board."""

from games.refusal import Refusal
from games.talluum.view import TalluumView
from lobby.screens.board import Board
from lobby.screens.parts import Fragment, Parts
from lobby.screens.scene import Name, Scene
from lobby.screens.talluum import phone, table
from lobby.screens.talluum.draft import Draft, fit, touch


class TalluumBoard(Board):
    draft = Draft
    tallied = "Hands won"

    def table(self, view: TalluumView, names: tuple[Name, ...]) -> Parts:
        return table.parts(view, names)

    def hand(self, scene: Scene) -> Parts:
        return phone.parts(scene)

    def tally(self, view: TalluumView, names: tuple[Name, ...]) -> Fragment:
        return table.tally(view, names)

    def fit(self, scene: Scene, draft: Draft) -> Draft:
        assert scene.play
        return fit(scene.view, draft, scene.play.match_id)

    def touch(self, scene: Scene, draft: Draft, what: str, which: str) -> Draft:
        if phone.open_look(scene):
            raise Refusal("Remember what you see, then tap Got it.")
        return touch(scene.view, draft, what, which)
