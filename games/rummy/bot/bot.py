"""What every bot does alike: find the question that it is being asked, and answer as a move."""

from abc import ABC, abstractmethod
from random import Random

from msgspec.structs import replace

from games.cards import Card
from games.game import Advice
from games.moves import Draw, Take
from games.rummy import solver
from games.rummy.bot import words
from games.rummy.laying import Laying
from games.rummy.moves import Bid, BuyIn, Discard, Lay
from games.rummy.phases import BuyingIn, Playing
from games.rummy.pickup import HIGHEST_BID
from games.rummy.view import RummyView

#: A bot leaves a card that it has thrown this often, so no table can pass cards round for ever.
TIRED_OF = 2


class Bot(ABC):
    def __init__(self, view: RummyView, random: Random) -> None:
        assert view.mine is not None
        self.view, self.random = view, random
        self.mine, self.seat, self.variant = view.mine, view.mine.seat, view.variant

    def advise(self) -> Advice:
        if isinstance(self.view.phase, BuyingIn):
            return Advice(BuyIn(self.seat), "Buy in: it is the only way you can still win.")
        if isinstance(self.view.phase, Playing):
            return self._play()
        card = self.view.pile[-1]
        return self._pick_up(card) if self.seat == self.view.up else self._bid(card)

    @abstractmethod
    def wants(self, card: Card) -> str | None:
        """Why the discard is better than a draw, if it is."""

    @abstractmethod
    def offer(self, card: Card) -> tuple[int, str] | None:
        """The tokens that the discard is worth, and why, if it is worth any."""

    @abstractmethod
    def lay(self) -> solver.Steps | None:
        """What to put on the table now."""

    @abstractmethod
    def throw(self) -> tuple[Card, str]:
        """The discard, and why."""

    def open_with(self, card: Card) -> solver.Steps | None:
        """An opening that plays the discard."""
        return solver.autofill(self.mine.taking(card))

    def holding(self, card: Card) -> Laying:
        """The hand once the discard has been taken into it."""
        barred = self.variant.pickup.bars(card, self.mine.hand)
        return replace(self.mine, hand=(*self.mine.hand, card), barred=barred)

    def _pick_up(self, card: Card) -> Advice:
        if not self.view.may_take:
            if steps := self.open_with(card):
                reason = words.lay(self.mine.taking(card), steps)
                return Advice(Lay(self.seat, steps, take=True), reason)
            reason = f"Draw: you may take the {card.name} only to go down with it, and you cannot."
            return Advice(Draw(self.seat), reason)
        if self.view.thrown[self.seat].count(card) < TIRED_OF and (why := self.wants(card)):
            return Advice(Take(self.seat), f"Take the {card.name}: {why}.")
        return Advice(Draw(self.seat), f"Draw: the stock looks a better bet than the {card.name}.")

    def _bid(self, card: Card) -> Advice:
        if (offer := self.offer(card)) is None:
            return Advice(Bid(self.seat, 0), f"Pass: the {card.name} does not look worth buying.")
        tokens = min(offer[0], self.view.tokens[self.seat], HIGHEST_BID)
        return Advice(Bid(self.seat, tokens), f"Bid {tokens} for the {card.name}: {offer[1]}.")

    def _play(self) -> Advice:
        if steps := self.lay():
            return Advice(Lay(self.seat, steps), words.lay(self.mine, steps))
        if len(self.mine.hand) == 1:
            (card,), why = self.mine.hand, "it is your last card, so you go out"
        else:
            card, why = self.throw()
        return Advice(Discard(self.seat, card), f"Throw the {card.name}: {why}.")
