"""The search for the pieces that leave least in the hand.

It takes the cards in order, and either plays each in some piece or keeps it. It goes by how the
table ends up, so it may borrow a joker that a later piece frees. That is exact for a player who
is open. For one who is not it is hopeful: a joker cannot really be freed before the opening.
"""

from typing import NamedTuple

from games.cards import JOKER, PACK
from games.rummy.laying import Laying
from games.rummy.opening import Points
from games.rummy.solver.pieces import Piece, new_melds
from games.rummy.solver.spots import Spot, spots
from games.rummy.solver.tally import BITS, ONE, first, guards, tally
from games.rummy.variant import FreedJoker, GoingOut

#: What keeping a card costs on top of its points, so that fewer cards always come first.
_CARD = 1000
#: How many more positions are tried for a better lay, once there is one.
_PATIENCE = 150
_MELDED, _THROWABLE, _JOKER_THROWABLE = 1, 2, 4
_JOKERS = len(PACK)


class Aim(NamedTuple):
    going_out: bool = False
    #: How many of the hand's jokers stay out of it.
    saved: int = 0
    swapping: bool = True


class Layout(NamedTuple):
    #: Each with the meld that it changes, or None.
    pieces: tuple[tuple[Piece, int | None], ...]
    #: Jokers to put on the ends of runs afterwards.
    loose_jokers: int


class _Choice(NamedTuple):
    cost: int
    appeal: int
    need: int
    jokers: int = 0
    points: int = 0
    marks: int = 0
    room: int = 0
    play: tuple[tuple[Piece, int | None], ...] = ()


def points_short(laying: Laying) -> int:
    opening = laying.opening
    wanted = opening.needed if isinstance(opening, Points) and not laying.is_open else 0
    return max(0, wanted - laying.points)


class Search:
    def __init__(self, laying: Laying, aim: Aim) -> None:
        self.laying, self.aim = laying, aim
        self.jokers = laying.hand.count(JOKER) - aim.saved
        self.short = points_short(laying)
        self.have, self.counts, self.room = tally(laying.hand), _JOKERS, 0
        #: By the place of their first real card. Those of jokers alone come last.
        self.choices: dict[int, list[_Choice]] = {_JOKERS: []}
        self.seen: dict[tuple[int, ...], int] = {}
        self.best: Layout | None = None
        self.bound = 2 * _CARD if aim.going_out else 100 * _CARD
        self.patience = 0 if aim.going_out else _PATIENCE

    def run(self) -> Layout | None:
        laying = self.laying
        self._offer_plays()
        if not self._offer_keeping():
            return None
        self._look_ahead()
        marks = _MELDED * bool(laying.is_open or laying.laid)
        if laying.barred != JOKER:
            marks |= _JOKER_THROWABLE | _THROWABLE * bool(self.aim.saved)
        self._visit(self.have, self.jokers, self.short, marks, self.room, 0, ())
        return self.best

    def _offer_plays(self) -> None:
        laying, variant = self.laying, self.laying.variant
        table = spots(variant, laying.melds, laying.hand, self.jokers, self.aim.swapping)
        freed = (max([len(piece.swaps) for piece in spot.pieces], default=0) for spot in table)
        if jokers := sum(freed):
            table = spots(variant, laying.melds, laying.hand, self.jokers + jokers, True)
        for spot in table:
            self._offer_spot(spot)
        if not laying.opening.slots:
            for piece in new_melds(variant.melding, laying.hand, self.jokers + jokers):
                self._offer(piece, None, 0, 0)

    def _offer_spot(self, spot: Spot) -> None:
        # Unless they count toward an opening, jokers on the very end are left until last.
        loose = bool(spot.room) and not (self.short and self.laying.opening.takes_additions)
        self.room += loose * len(spot.room)
        pieces = [piece for piece in spot.pieces if not (loose and piece.cards[-1].is_joker)]
        once = self._allowance(1) if pieces else 0
        for piece in pieces:
            self._offer(piece, spot.target, once, loose * len(piece.cards))

    def _offer(self, piece: Piece, target: int | None, once: int, room: int) -> None:
        counts = self.short and (target is None or self.laying.opening.takes_additions)
        points = sum(map(self.laying.worth, piece.cards)) if counts else 0
        marks = _MELDED if target is None else _JOKER_THROWABLE * bool(piece.swaps)
        appeal = 3 * piece.jokers - len(piece.cards) - bool(points)
        need, play = piece.need + once, ((piece, target),)
        place = first(piece.need) if piece.need else _JOKERS
        choice = _Choice(0, appeal, need, piece.jokers, points, marks, room, play)
        self.choices.setdefault(place, []).append(choice)

    def _offer_keeping(self) -> bool:
        """False if it is plain already that too much would be kept."""
        laying, playable, stuck = self.laying, 0, 0
        for choices in self.choices.values():
            for choice in choices:
                playable |= choice.need
        for card in dict.fromkeys(one for one in laying.hand if not one.is_joker):
            cost, need = _CARD + laying.variant.values.of(card), ONE[card]
            if card in laying.owed:
                copies = laying.hand.count(card) - laying.owed.count(card)
                need += self._allowance(copies)
            if not playable & 7 * ONE[card]:
                stuck += self.bound if card in laying.owed else cost
            keep = _Choice(cost, 0, need, marks=_THROWABLE * (card != laying.barred))
            self.choices.setdefault(first(ONE[card]), []).append(keep)
        return stuck < self.bound

    def _allowance(self, times: int) -> int:
        """A count beside the cards, for something that may be done only so many times."""
        one = 1 << BITS * self.counts
        self.have += times * one
        self.counts += 1
        return one

    def _look_ahead(self) -> None:
        """For each place, what can still matter from there on, and the jokers still to free."""
        self.guards = guards(self.counts)
        self.ahead: dict[int, tuple[int, int]] = {}
        freeing: dict[int, int] = {}
        matters = 0
        for place in sorted(self.choices, reverse=True):
            self.choices[place].sort(key=lambda choice: choice[:2])
            for choice in self.choices[place]:
                matters |= choice.need
                if choice.jokers < 0:
                    spot = choice.need >> BITS * _JOKERS
                    freeing[spot] = max(freeing.get(spot, 0), -choice.jokers)
            ones = (matters | matters >> 1) & self.guards >> BITS - 1
            self.ahead[place] = 7 * ones, sum(freeing.values())

    def _visit(
        self,
        have: int,
        jokers: int,
        short: int,
        marks: int,
        room: int,
        cost: int,
        played: tuple[tuple[Piece, int | None], ...],
    ) -> None:
        place = min(first(have), _JOKERS) if have else _JOKERS
        matters, to_free = self.ahead[place]
        position = have & matters, jokers, short, marks, room
        if jokers + to_free < 0 or self.seen.get(position, cost + 1) <= cost:
            return
        self.seen[position] = cost
        self.patience -= self.best is not None
        if place == _JOKERS and not short and marks & _MELDED:
            self._finish(jokers, marks, room, cost, played)
        guard = self.guards
        guarded = have | guard
        for price, _, need, wild, points, mark, used, play in self.choices[place]:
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
                    played + play,
                )

    def _finish(
        self,
        jokers: int,
        marks: int,
        room: int,
        cost: int,
        played: tuple[tuple[Piece, int | None], ...],
    ) -> None:
        laying, variant = self.laying, self.laying.variant
        kept = max(0, jokers - room)
        must_throw = cost or kept or self.aim.saved or variant.going_out is GoingOut.BY_DISCARD
        if must_throw and not marks & _THROWABLE:
            if not (jokers and marks & _JOKER_THROWABLE):
                return
            kept = max(kept, 1)
        at_once = variant.freed_joker is FreedJoker.PLAYED_AT_ONCE
        if at_once and kept > self.jokers - laying.owed.count(JOKER):
            return
        cost += kept * (_CARD + variant.values.joker)
        if cost < self.bound:
            self.bound, self.best = cost, Layout(played, jokers - kept)
