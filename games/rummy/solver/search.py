"""The search for the pieces that leave least in the hand.

It takes the cards in order, and either plays each in some piece or keeps it. It goes by how the
table ends up, so it may borrow a joker that a later piece frees. That is exact for a player who
is open. For one who is not it is hopeful: a joker cannot really be freed before the opening.
"""

from typing import NamedTuple

from games.cards import JOKER
from games.rummy.laying import Laying
from games.rummy.solver.choices import (
    JOKER_THROWABLE,
    KEEPING,
    LAST,
    MELDED,
    THROWABLE,
    Aim,
    Choices,
)
from games.rummy.solver.pieces import Play
from games.rummy.solver.tally import BITS, MOST, first, guards
from games.rummy.variant import FreedJoker, GoingOut

#: How many more positions are tried for a better lay, once there is one.
_PATIENCE = 150


class Layout(NamedTuple):
    plays: tuple[Play, ...]
    #: Jokers to put on the ends of runs afterwards.
    loose_jokers: int


class Search:
    def __init__(self, laying: Laying, aim: Aim) -> None:
        self.laying, self.aim = laying, aim
        self.choices = Choices(laying, aim)
        self.guards = guards(self.choices.counts)
        #: For each place, the counts that still matter from there on, and the jokers still to free.
        self.ahead: dict[int, tuple[int, int]] = {}
        #: The lowest cost at which each position has been reached.
        self.seen: dict[tuple[int, ...], int] = {}
        self.best: Layout | None = None
        #: The cost to beat. Going out keeps one card at most.
        self.bound = 2 * KEEPING if aim.going_out else 100 * KEEPING
        self.patience = 0 if aim.going_out else _PATIENCE

    def run(self) -> Layout | None:
        laying, choices = self.laying, self.choices
        if choices.stuck >= self.bound:
            return None
        self._look_ahead()
        marks = MELDED * bool(laying.is_open or laying.laid)
        if laying.barred != JOKER:
            marks |= JOKER_THROWABLE | THROWABLE * bool(self.aim.saved)
        self._visit(choices.have, choices.jokers, choices.short, marks, choices.room, 0, ())
        return self.best

    def _look_ahead(self) -> None:
        """Put each place's choices in order, and fill in `ahead`."""
        freeing: dict[int, int] = {}
        needed, ones = 0, self.guards >> BITS - 1
        for place, choices in sorted(self.choices.at.items(), reverse=True):
            choices.sort(key=lambda choice: (choice.cost, choice.order))
            for choice in choices:
                needed |= choice.need
                if choice.jokers < 0:
                    spot = choice.need >> BITS * LAST
                    freeing[spot] = max(freeing.get(spot, 0), -choice.jokers)
            # No choice needs more than two of a count, so its two low bits tell if it is needed.
            matters = MOST * ((needed | needed >> 1) & ones)
            self.ahead[place] = matters, sum(freeing.values())

    def _visit(
        self,
        have: int,
        jokers: int,
        short: int,
        marks: int,
        room: int,
        cost: int,
        played: tuple[Play, ...],
    ) -> None:
        """Try each choice for the first card in `have`. Borrowing takes `jokers` below 0."""
        place = min(first(have), LAST) if have else LAST
        matters, to_free = self.ahead[place]
        position = have & matters, jokers, short, marks, room
        if jokers + to_free < 0 or self.seen.get(position, cost + 1) <= cost:
            return
        self.seen[position] = cost
        self.patience -= self.best is not None
        if place == LAST and not short and marks & MELDED:
            self._finish(jokers, marks, room, cost, played)
        guard = self.guards
        guarded = have | guard
        for price, _, need, wild, points, mark, used, plays in self.choices.at[place]:
            if cost + price >= self.bound or (self.best and self.patience <= 0):
                return
            if (guarded - need) & guard == guard and jokers - wild + to_free >= 0:
                self._visit(
                    have - need,
                    jokers - wild,
                    max(0, short - points),
                    marks | mark,
                    room - used,
                    cost + price,
                    played + plays,
                )

    def _finish(
        self, jokers: int, marks: int, room: int, cost: int, played: tuple[Play, ...]
    ) -> None:
        """Settle the jokers that are left, and keep the layout if it is legal and the best yet."""
        laying, variant = self.laying, self.laying.variant
        kept = max(0, jokers - room)
        must_throw = cost or kept or self.aim.saved or variant.going_out is GoingOut.BY_DISCARD
        if must_throw and not marks & THROWABLE:
            if not (jokers and marks & JOKER_THROWABLE):
                return
            kept = max(kept, 1)
        at_once = variant.freed_joker is FreedJoker.PLAYED_AT_ONCE
        if at_once and kept > self.choices.jokers - laying.owed.count(JOKER):
            return
        cost += kept * (KEEPING + variant.values.joker)
        if cost < self.bound:
            self.bound, self.best = cost, Layout(played, jokers - kept)
