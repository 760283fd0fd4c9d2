"""How promising a hand is for going out.

A way out sorts the hand into melds, cards to lay off, melds with holes, and loose cards. Each
hole is filled by a card to come, for which a loose one is thrown. Any other loose card has to be
exchanged for one that fits. The promise comes from the sum of the chances of all such ways.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import log

from games.cards import JOKER, Card
from games.rummy.bot.company import fitting, ransoms
from games.rummy.bot.hopes import Hope, hopes
from games.rummy.bot.reading import Reading
from games.rummy.bot.style import Style
from games.rummy.laying import Laying
from games.rummy.melds import Kind
from games.rummy.solver.ladders import ends, face
from games.rummy.solver.pieces import Piece, lenient, new_melds, shortest_melds
from games.rummy.solver.spots import spots
from games.rummy.solver.tally import BITS, GUARDS, ONE, first, tally
from games.rummy.variant import GoingOut

#: More loose cards than this make no difference to which holes can be filled.
_PLENTY = 2


class SheddingProspects:
    def __init__(self, laying: Laying, reading: Reading, style: Style) -> None:
        self.laying, variant = laying, laying.variant
        self.luck, self.reading = style.luck_with(variant.packs), reading
        #: A card that frees a joker is as good as one.
        self.wild = {JOKER, *ransoms(variant, laying.melds)}
        real = [one for one in laying.hand if one not in self.wild]
        self.jokers = len(laying.hand) - len(real)
        whole = [] if laying.opening.slots else new_melds(variant.melding, real, 0)
        melds = [*laying.melds, *(variant.melding.make(piece.cards, 0) for piece in whole)]
        fits = fitting(variant, melds)
        #: How many unseen cards could be laid off.
        self.fits = reading.copies(fits | self.wild)
        #: The chance of getting rid of a loose card.
        self.loose = min(0.6, style.shedding + self.luck * self.fits)
        #: The promise that one loose card fewer brings.
        self.step = -log(self.loose)
        #: That chance for each card, by its place in a tally.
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
            pieces += self._with_holes(real)
        for hope in hopes(melding, pieces, self._comes, self.jokers, most_holes=2):
            if hope.holes < 2 or hope.need.bit_count() > 1 or laying.opening.slots:
                yield hope

    def _with_holes(self, real: list[Card]) -> Iterator[Piece]:
        """The shortest melds that have been begun, and longer runs with one gap inside."""
        marked = lenient(self.laying.variant.melding)
        shortest = marked.runs.shortest
        for kind in Kind:
            yield from shortest_melds(
                marked, kind, real, self.jokers + shortest - 2, every_outfit=True
            )
        for piece in new_melds(marked, real, 1):
            cards = piece.cards
            is_long_run = len(cards) > shortest and cards[0].rank != cards[1].rank
            if is_long_run and any(one.is_joker for one in cards[1:-1]):
                yield piece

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
        """Sum the ways for the first card, but of those with no hole take only the best.

        `spare` is the loose cards so far, less the holes.
        """
        if not have:
            needs_no_discard = self.laying.variant.going_out is GoingOut.ANY_WAY
            return 1 if spare >= 0 else self.loose * (spare == -1 and needs_no_discard)
        if spare < -_PLENTY:
            return 0
        if (chance := self.known.get((have, jokers, spare))) is not None:
            return chance
        place, sure = first(have), 0.0
        others = have - (1 << BITS * place)
        chance = self.alone[place] * self._chance(others, jokers, min(spare + 1, _PLENTY))
        for likely, need, wild, holes, _ in self.hopes[place]:
            if wild <= jokers and ((have | GUARDS) - need) & GUARDS == GUARDS:
                rest = self._chance(have - need, jokers - wild, spare - holes)
                if holes:
                    chance += rest * likely / self.loose**holes
                elif rest > sure:
                    sure = rest
        self.known[have, jokers, spare] = chance + sure
        return chance + sure
