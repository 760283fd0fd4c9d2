"""A beginner: it overlooks things, buys on a whim, and throws the wrong card."""

from games.cards import Card
from games.rummy import solver
from games.rummy.bot.steady import Steady

_MISSES_THE_DISCARD = 0.5
_MISSES_A_LAY = 0.3
_THROWS_ANYTHING = 0.5
_BUYS_ON_A_WHIM = 0.25


class Easy(Steady):
    def wants(self, card: Card) -> str | None:
        return None if self._slips(_MISSES_THE_DISCARD) else super().wants(card)

    def open_with(self, card: Card) -> solver.Steps | None:
        return None if self._slips(_MISSES_THE_DISCARD) else super().open_with(card)

    def offer(self, card: Card) -> tuple[int, str] | None:
        matches = any(held.rank == card.rank for held in self.mine.hand)
        if matches and self._slips(_BUYS_ON_A_WHIM):
            return 2, "you have another like it"
        return super().offer(card)

    def lay(self) -> solver.Steps | None:
        return None if self._slips(_MISSES_A_LAY) else super().lay()

    def throw(self) -> tuple[Card, str]:
        plain = sorted(card for card in self.mine.throwable() if not card.is_joker)
        if plain and self._slips(_THROWS_ANYTHING):
            return self.random.choice(plain), "one card has to go"
        return super().throw()

    def _slips(self, chance: float) -> bool:
        return self.random.random() < chance
