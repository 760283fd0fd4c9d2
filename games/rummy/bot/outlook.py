"""What the sharp bot makes of one hand: its promise, its points, and what to throw from it."""

from functools import cached_property

from msgspec.structs import replace

from games.cards import JOKER, Card, without
from games.rummy import solver
from games.rummy.bot import style
from games.rummy.bot.company import fitting, ransoms
from games.rummy.bot.contracts import ContractProspects
from games.rummy.bot.reading import Reading
from games.rummy.bot.shedding import SheddingProspects
from games.rummy.laying import Laying
from games.rummy.opening import Points
from games.rummy.scoring import Penalties
from games.rummy.series import FixedHands, most_chips


class Outlook:
    def __init__(self, laying: Laying, reading: Reading) -> None:
        self.laying, self.reading, self.variant = laying, reading, laying.variant
        self.prospects: ContractProspects | SheddingProspects
        if laying.needs_contract:
            self.style = style.BUILDING_A_CONTRACT
            self.prospects = ContractProspects(laying, reading, self.style)
        else:
            self.style = style.LAYING_OFF if laying.opening.slots else style.MELDING_FREELY
            self.prospects = SheddingProspects(laying, reading, self.style)
        series = self.variant.series
        self.points_count = not (isinstance(series, FixedHands) and series.marks is most_chips)
        pressure = self.style.pressed_point * reading.pressure
        #: What each point in the hand costs.
        self.point = (self.style.point + pressure) * self.points_count

    @property
    def one_turn_pays(self) -> bool:
        """Whether going out in one turn does more for winning the game than going out."""
        scoring = self.variant.scoring
        return not (self.points_count and isinstance(scoring, Penalties) and not scoring.bonus)

    def promise(self, hand: tuple[Card, ...]) -> float:
        """Of the hand or a part of it."""
        return self.prospects.promise(hand) - self.style.short * self._short(hand)

    def worth(self, hand: tuple[Card, ...]) -> float:
        return self.promise(hand) - self.point * self.variant.values.total(hand)

    @cached_property
    def throws(self) -> dict[Card, float]:
        """What the hand is worth after each discard. A joker goes only if it is no more use."""
        cards = sorted(self.laying.throwable())
        if not self.jokers_are_useless:
            cards = [card for card in cards if not card.is_joker] or cards
        return {c: self.worth(without(self.laying.hand, (c,))) - self.gift(c) for c in cards}

    @property
    def throw(self) -> Card:
        return max(self.throws, key=self.throws.__getitem__)

    def gift(self, card: Card) -> float:
        """What throwing the card may give away."""
        if card.is_joker:
            return 0
        opened = self.reading.view.opened
        takers = sum(
            free if opened[seat] else free / 2 for seat, free in self.reading.takers.items()
        )
        fits = self.style.fitting_gift * takers * (card in self.fitting)
        return fits + self.style.gift * self.reading.wanted(card)

    def draw(self) -> float:
        """What a draw would add to the hand's worth, on average."""
        value, live = self.variant.values.of, self.reading.live
        worst = value(self.throw) if self.laying.throwable() else 0
        saved = sum(copies * max(0, worst - value(card)) for card, copies in live.items())
        gain = self.point * saved
        if isinstance(self.prospects, SheddingProspects):
            gain += self.prospects.fits * (self.prospects.step + self.point * value(self.throw) / 2)
        far = self.style.draw_when_far * -self.promise(self.laying.hand)
        return self.style.draw + far + gain / self.reading.unseen

    @cached_property
    def fitting(self) -> set[Card]:
        melds = self.laying.melds
        return fitting(self.variant, melds) | ransoms(self.variant, melds)

    @property
    def jokers_are_useless(self) -> bool:
        laying = self.laying
        may_meld = laying.opening.kinds(laying.is_open)
        return not may_meld and JOKER in laying.hand and not laying.places(JOKER)

    def _short(self, hand: tuple[Card, ...]) -> int:
        """The cards that it is short of an opening in points."""
        if self.laying.is_open or not isinstance(self.laying.opening, Points):
            return 0
        if all(hand.count(card) >= self._nearest.cards.count(card) for card in self._nearest.cards):
            return self._nearest.short
        return solver.distance(replace(self.laying, hand=hand)).short

    @cached_property
    def _nearest(self) -> solver.Distance:
        return solver.distance(self.laying)
