"""The rummies' screens, as a Board."""

from msgspec.structs import replace

from games.moves import Move
from games.rummy.moves import Discard
from games.rummy.series import KnockOut
from games.rummy.view import RummyView
from games.sheet import Sheet
from lobby.screens.board import Board
from lobby.screens.parts import Fragment, Parts, fragment
from lobby.screens.rummy import phone, plan, table, touches
from lobby.screens.rummy.draft import Draft
from lobby.screens.rummy.stance import stance_of
from lobby.screens.scene import Name, Scene


class RummyBoard(Board):
    draft = Draft

    def table(self, view: RummyView, names: tuple[Name, ...]) -> Parts:
        return table.parts(view, names)

    def hand(self, scene: Scene) -> Parts:
        return phone.parts(scene)

    def sheet(self, view: RummyView) -> Sheet:
        return replace(view.sheet, chips=table.winnings(view))

    def question(self, scene: Scene) -> Fragment | None:
        view: RummyView = scene.view
        series, stakes = view.variant.series, view.variant.stakes
        if not (scene.is_asked and isinstance(series, KnockOut) and stakes):
            return None
        return fragment(
            "rummy/hand.html#buy_in",
            limit=series.limit,
            restart=series.restart(view.sheet),
            price=stakes.ante,
            turn=view.turn,
        )

    def farewell(self, scene: Scene) -> Fragment | None:
        seat = scene.view.seat
        return None if seat is None or scene.view.counts[seat] else fragment("rummy/hand.html#out")

    def fit(self, scene: Scene, draft: Draft) -> Draft:
        assert scene.play
        return plan.fit(stance_of(scene.view), draft, (scene.play.match_id, scene.view.deals))

    def point_at(self, draft: Draft, hinted: Move) -> Draft:
        return draft.selecting(hinted.card) if isinstance(hinted, Discard) else draft

    def touch(self, scene: Scene, draft: Draft, what: str, which: str) -> Draft:
        return touches.touch(stance_of(scene.view), draft, what, which)
