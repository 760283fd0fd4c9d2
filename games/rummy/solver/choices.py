"""What could become of each card in a hand: the pieces that would play it, or staying put."""

from math import inf
from typing import NamedTuple

from games.cards import PACK
from games.rummy.laying import Laying
from games.rummy.solver.pieces import Piece, Play, new_melds
from games.rummy.solver.spots import Spot, spots
from games.rummy.solver.tally import BITS, MOST, ONE, first, tally

#: What keeping a card costs on top of its points, so that fewer cards always come first.
KEEPING = 1000
#: Marks of a lay so far: it has a meld, it has kept a card to throw, or a joker could be thrown.
MELDED, THROWABLE, JOKER_THROWABLE = 1, 2, 4
#: The place that follows all the real cards, for pieces of jokers alone.
LAST = len(PACK)


class Aim(NamedTuple):
    going_out: bool = False
    #: How many of the hand's jokers stay out of it.
    saved: int = 0
    swapping: bool = True


class Choice(NamedTuple):
    #: Above 0 only for keeping a card.
    cost: int
    #: Among those of one cost, the lowest is tried first.
    order: int
    #: The tally that it uses up, allowances included.
    need: int
    jokers: int = 0
    #: Toward an opening.
    points: int = 0
    marks: int = 0
    #: What it takes up of the room for loose jokers.
    room: int = 0
    plays: tuple[Play, ...] = ()


class Choices:
    def __init__(self, laying: Laying, aim: Aim) -> None:
        self.laying, self.jokers = laying, laying.jokers - aim.saved
        self.short = laying.points_short
        #: The tally of the hand and its allowances, and how many counts that has.
        self.have, self.counts = tally(laying.hand), LAST
        #: How many jokers could go on the ends of runs.
        self.room = 0
        #: By the place of their first real card.
        self.at: dict[int, list[Choice]] = {LAST: []}
        #: The cost of the cards that no piece plays.
        self.stuck: float = 0
        self._offer_plays(aim.swapping)
        self._offer_keeping()

    def _offer_plays(self, swapping: bool) -> None:
        laying, variant = self.laying, self.laying.variant
        table = spots(variant, laying.melds, laying.hand, self.jokers, swapping)
        freed = sum(max([len(piece.swaps) for piece in spot.pieces], default=0) for spot in table)
        if freed:
            table = spots(variant, laying.melds, laying.hand, self.jokers + freed, swapping)
        for spot in table:
            self._offer_spot(spot)
        if not laying.opening.slots:
            for piece in new_melds(variant.melding, laying.hand, self.jokers + freed):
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
        helps_open = self.short and (target is None or self.laying.opening.takes_additions)
        points = sum(map(self.laying.worth, piece.cards)) if helps_open else 0
        marks = MELDED if target is None else JOKER_THROWABLE * bool(piece.swaps)
        order = 3 * piece.jokers - len(piece.cards) - bool(points)
        need, plays = piece.need + once, ((piece, target),)
        place = first(piece.need) if piece.need else LAST
        choice = Choice(0, order, need, piece.jokers, points, marks, room, plays)
        self.at.setdefault(place, []).append(choice)

    def _offer_keeping(self) -> None:
        laying, playable = self.laying, 0
        for choices in self.at.values():
            for choice in choices:
                playable |= choice.need
        for card in dict.fromkeys(one for one in laying.hand if not one.is_joker):
            cost, need = KEEPING + laying.variant.values.of(card), ONE[card]
            if card in laying.owed:
                need += self._allowance(laying.hand.count(card) - laying.owed.count(card))
            if not playable & MOST * ONE[card]:
                self.stuck += inf if card in laying.owed else cost
            keep = Choice(cost, 0, need, marks=THROWABLE * (card != laying.barred))
            self.at.setdefault(first(ONE[card]), []).append(keep)

    def _allowance(self, times: int) -> int:
        """A count beside the cards, for something that may be done only so many times."""
        one = 1 << BITS * self.counts
        self.have += times * one
        self.counts += 1
        return one
