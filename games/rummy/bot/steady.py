"""The baseline: it counts the cards that it is short, and plays whatever it can at once."""

from games.cards import Card, without
from games.rummy import solver
from games.rummy.bot import company, words
from games.rummy.bot.bot import Bot


class Steady(Bot):
    def wants(self, card: Card) -> str | None:
        holding = self.holding(card)
        if self.mine.is_open:
            left = holding.after(solver.autofill(holding) or ()).hand
            is_played = left.count(card) < holding.hand.count(card)
            return "you can play it at once" if is_played else None
        short = solver.distance(holding).short
        return words.closer(short) if short < solver.distance(self.mine).short else None

    def offer(self, card: Card) -> tuple[int, str] | None:
        why = None if self.mine.is_open else self.wants(card)
        return (1, why) if why else None

    def lay(self) -> solver.Steps | None:
        return solver.autofill(self.mine)

    def throw(self) -> tuple[Card, str]:
        cards = sorted(self.mine.throwable(), key=self._attachment)
        if self.mine.is_open:
            return cards[0], "it is the dearest card that you have no use for"
        nearest = solver.distance(self.mine)
        spare = without(self.mine.hand, nearest.cards)
        for card in cards:
            if not card.is_joker and (
                card in spare or solver.distance(self.mine.lacking(card)).short == nearest.short
            ):
                return card, "it is the dearest card that you do not need to go down"
        return cards[0], "it is the card that you can best spare"

    def _attachment(self, card: Card) -> tuple[bool, bool, int]:
        """Lowest for the card to throw first. Without a contract, jokers and pairs are kept."""
        cheapness = -self.variant.values.of(card)
        if self.mine.opening.slots:
            return False, False, cheapness
        is_single = not card.is_joker and self.mine.hand.count(card) == 1
        return card.is_joker, is_single and bool(company.friend(card, self.mine)), cheapness
