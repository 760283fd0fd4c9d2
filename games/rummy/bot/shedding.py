"""How promising a hand is for going out.

A way out sorts the hand into melds, cards to lay off, melds with holes, and loose cards. Each
hole is filled by a card to come, for which a loose one is thrown. Any other loose card has to be
exchanged for one that fits. The promise comes from the sum of the chances of all such ways.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import log

from games.cards import JOKER, Card
from games.rummy.bot.hopes import Hope, hopes
from games.rummy.bot.reading import Reading
from games.rummy.bot.style import Style
from games.rummy.laying import Laying
from games.rummy.melds import Kind, Meld
from games.rummy.solver.pieces import Piece, lenient, new_melds, shortest_melds
from games.rummy.solver.spots import ends, face, spots
from games.rummy.solver.tally import GUARDS, ONE, first, tally
from games.rummy.variant import FreedJoker, GoingOut, Variant

#: More loose cards than this make no difference to which holes can be filled.
_PLENTY = 2


class SheddingProspects:
    def __init__(self, laying: Laying, reading: Reading, style: Style) -> None:
        self.laying, variant = laying, laying.variant
        self.luck, self.reading = style.luck * 2 / variant.packs, reading
        self.wild = {JOKER, *ransoms(variant, laying.melds)}
        real = [one for one in laying.hand if one not in self.wild]
        self.jokers = len(laying.hand) - len(real)
        whole = [] if laying.opening.slots else new_melds(variant.melding, real, 0)
        melds = [*laying.melds, *(variant.melding.make(piece.cards, 0) for piece in whole)]
        fits = fitting(variant, melds)
        #: How many unseen cards could be laid off.
        self.fits = reading.copies(fits | self.wild)
        self.loose = min(0.6, style.shedding + self.luck * self.fits)
        #: The promise that one loose card fewer brings.
        self.step = -log(self.loose)
        self.alone = {
            first(ONE[one]): self.loose * (1 + style.company * (reading.company(one) - 1))
            for one in real
        }
        self.hopes: dict[int, list[Hope]] = defaultdict(list)
        for hope in self._hopes(real, whole):
            self.hopes[first(hope.need)].append(hope)
        self.known: dict[tuple[int, int, int], float] = {}

    def promise(self, hand: Sequence[Card]) -> float:
        """For the whole hand, or any part of it."""
        real = [one for one in hand if one not in self.wild]
        return log(self._chance(tally(real), len(hand) - len(real), 0) + 1e-30)

    def _hopes(self, real: list[Card], whole: list[Piece]) -> Iterator[Hope]:
        laying, melding = self.laying, self.laying.variant.melding
        table = spots(laying.variant, laying.melds, real, 0, swapping=False)
        pieces = [*whole, *(piece for spot in table for piece in spot.pieces)]
        pieces += self._beyond_runs(real)
        if not laying.opening.slots:
            marked, holes = lenient(melding), self.jokers + melding.runs.shortest - 2
            for kind in Kind:
                pieces += shortest_melds(marked, kind, real, holes, every_outfit=True)
            pieces += [
                piece
                for piece in new_melds(marked, real, 1)
                if len(piece.cards) > melding.runs.shortest
                and any(one.is_joker for one in piece.cards[1:-1])
                and piece.cards[0].rank != piece.cards[1].rank
            ]
        for hope in hopes(melding, pieces, self._comes, self.jokers, most_holes=2):
            if hope.holes < 2 or hope.need.bit_count() > 1 or laying.opening.slots:
                yield hope

    def _beyond_runs(self, real: list[Card]) -> Iterator[Piece]:
        """Cards that could be laid off, but for a gap."""
        runs = self.laying.variant.melding.runs
        for meld in self.laying.melds:
            for end in ends(runs, meld) if meld.kind is Kind.RUN else ():
                cards = tuple(face(one) if face(one) in real else one for one in end)
                for length in range(2, len(cards) + 1):
                    if not cards[length - 1].is_joker:
                        yield Piece.of(cards[:length])

    def _comes(self, missing: Card) -> float:
        return self.luck * self.reading.chance(missing)

    def _chance(self, have: int, jokers: int, spare: int) -> float:
        """`spare` is the loose cards so far, less the holes."""
        if not have:
            needs_no_discard = self.laying.variant.going_out is GoingOut.ANY_WAY
            return 1 if spare >= 0 else self.loose * (spare == -1 and needs_no_discard)
        if spare < -_PLENTY:
            return 0
        if (chance := self.known.get((have, jokers, spare))) is not None:
            return chance
        place, sure = first(have), 0.0
        chance = self.alone[place] * self._chance(
            have - (1 << 4 * place), jokers, min(spare + 1, _PLENTY)
        )
        for likely, need, wild, holes, _ in self.hopes[place]:
            if wild <= jokers and ((have | GUARDS) - need) & GUARDS == GUARDS:
                rest = self._chance(have - need, jokers - wild, spare - holes)
                if holes:
                    chance += rest * likely / self.loose**holes
                elif rest > sure:
                    sure = rest
        self.known[have, jokers, spare] = chance + sure
        return chance + sure


def fitting(variant: Variant, melds: Sequence[Meld]) -> set[Card]:
    """The real cards that can be added to these melds."""
    return {one for meld in melds for one in variant.melding.openings(meld) if not one.is_joker}


def ransoms(variant: Variant, melds: Sequence[Meld]) -> set[Card]:
    """The cards that jokers on the table wear, where such a card frees its joker."""
    if variant.freed_joker is FreedJoker.NEVER:
        return set()
    return {face(one) for meld in melds for one in meld.cards if one.is_joker and one.suit}
