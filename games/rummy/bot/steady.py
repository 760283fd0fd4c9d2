"""The baseline: it counts the cards that it is short, and plays whatever it can at once."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.cards import Card, without
from games.rummy import solver
from games.rummy.bot import words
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
        cards = sorted(self.mine.throwable(), key=self._promise)
        if self.mine.is_open:
            return cards[0], "it is the dearest card that you have no use for"
        nearest = solver.distance(self.mine)
        spare = without(self.mine.hand, nearest.cards)
        for card in cards:
            rest = replace(self.mine, hand=without(self.mine.hand, (card,)))
            if not card.is_joker and (
                card in spare or solver.distance(rest).short == nearest.short
            ):
                return card, "it is the dearest card that you do not need to go down"
        return cards[0], "it is the card that you can best spare"

    def _promise(self, card: Card) -> tuple[bool, bool, int]:
        """Where new melds may be laid, jokers and pairs have a use beyond the opening."""
        melds_freely = not self.mine.opening.slots
        is_paired = melds_freely and self._is_paired(card, self.mine.hand)
        return melds_freely and card.is_joker, is_paired, -self.variant.values.of(card)

    def _is_paired(self, card: Card, hand: Sequence[Card]) -> bool:
        if card.is_joker:
            return False
        ladder = self.variant.melding.runs.aces.ladder
        neighbours = (ladder[rung : rung + 3] for rung in range(len(ladder)))
        near = {card.rank}.union(*(ranks for ranks in neighbours if card.rank in ranks))
        return hand.count(card) == 1 and any(
            other.rank == card.rank or (other.suit == card.suit and other.rank in near)
            for other in hand
            if other != card
        )
