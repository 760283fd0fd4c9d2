"""Where a finished game of rummy turned."""

from collections.abc import Sequence

from games.game import Remark
from games.moves import Move
from games.rummy.review import chances, gifts
from games.rummy.review.story import stories
from games.rummy.state import RummyState

_FINDERS = (
    chances.going_down,
    chances.going_out,
    chances.laying_off,
    chances.buying_a_joker,
    chances.better_discard,
    gifts.costly_discard,
    gifts.winning_bid,
)


def review(history: Sequence[tuple[RummyState, Move]]) -> list[Remark]:
    remarks = (
        remark
        for story in stories(history)
        for find in _FINDERS
        if (remark := find(story)) is not None
    )
    return sorted(remarks, key=lambda remark: remark.move)
