"""The strongest bot: it weighs each choice by the hand that it leaves, and what it gives away."""

from functools import cached_property
from math import inf

from games.cards import Card, without
from games.rummy import solver
from games.rummy.bot import lays, reasons, words
from games.rummy.bot.bot import Bot
from games.rummy.bot.outlook import Outlook
from games.rummy.bot.reading import Reading
from games.rummy.laying import Laying
from games.rummy.solver import Steps


class Sharp(Bot):
    @cached_property
    def reading(self) -> Reading:
        return Reading(self.view)

    @cached_property
    def outlook(self) -> Outlook:
        return Outlook(self.mine, self.reading)

    def wants(self, card: Card) -> str | None:
        holding = self.holding(card)
        if self.mine.needs_contract:
            if solver.opening(holding) and not solver.opening(self.mine):
                return words.closer(0)
        elif solver.way_out(holding) is not None:
            return "with it you can go out"
        richer = Outlook(holding, self.reading)
        if card.is_joker and not richer.jokers_are_useless:
            return reasons.to_keep(card, richer)
        if richer.throw == card:
            return None
        gain = richer.worth(without(holding.hand, (richer.throw,))) - richer.worth(self.mine.hand)
        return reasons.to_keep(card, richer) if gain > richer.draw() else None

    def open_with(self, card: Card) -> Steps | None:
        taking = self.mine.taking(card)
        if not (steps := solver.autofill(taking)):
            return None
        return steps if len(taking.after(steps).hand) <= 1 else self._best_lay(taking) or steps

    def offer(self, card: Card) -> tuple[int, str] | None:
        holding = self.holding(card)
        richer = Outlook(holding, self.reading)
        # An outlook can judge its own hand less a real card, but not less a joker.
        style, poorer = richer.style, self.outlook if card.is_joker else richer
        gain = richer.promise(holding.hand) - poorer.promise(self.mine.hand)
        if gain < style.first_token:
            return None
        # A token is kept for each card that would still be missing.
        short = 1 if self.mine.is_open else solver.distance(holding).short
        affordable = max(1, self.view.tokens[self.seat] - short)
        keenness = 1 + int((gain - style.first_token) / style.next_token) + (not short)
        return min(keenness, affordable), reasons.to_keep(card, richer)

    def lay(self) -> Steps | None:
        if self.mine.needs_contract:
            return self._best_contract()
        way_out = solver.way_out(self.mine)
        return self._best_lay(self.mine) if way_out is None else way_out

    def throw(self) -> tuple[Card, str]:
        return self.outlook.throw, reasons.to_throw(self.outlook.throw, self.outlook)

    def _best_contract(self) -> Steps | None:
        """The one after which the rest of the hand does best."""
        choices = lays.contracts(self.mine) if solver.opening(self.mine) else []
        return max(choices, key=self._what_is_left, default=None)

    def _what_is_left(self, contract: Steps) -> float:
        down = self.mine.after(contract)
        left = down.after(solver.most(down) or ())
        if len(left.hand) <= 1:
            return inf
        return max(Outlook(left, self.reading).throws.values())

    def _best_lay(self, laying: Laying) -> Steps | None:
        choices = lays.worth_weighing(laying)
        if len(choices) > 1:
            return max(choices, key=lambda steps: self._merit(laying, steps))
        return next(iter(choices), None)

    def _merit(self, laying: Laying, steps: Steps) -> float:
        after = laying.after(steps)
        outlook = Outlook(after, self.reading) if steps else self.outlook
        style, kept = outlook.style, without(after.hand, (outlook.throw,))
        risk = style.unlaid_point * self.reading.danger * outlook.points_count
        return (
            outlook.promise(kept)
            - risk * self.variant.values.total(kept)
            + style.laid * (len(laying.hand) - len(after.hand))
            - style.showing * self.reading.copies(outlook.fitting)
            - style.being_open * self.variant.pickup.may_open_with(after.is_open)
            + style.one_turn * (outlook.one_turn_pays and not after.is_open)
            + style.swapping * any(step.swap for step in steps)
        )
