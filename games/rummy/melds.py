"""Melds on the table: making one, adding to it, and freeing its jokers."""

from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

from games.cards import PACK, RANK_NAMES, RANKS, Card, joker_as
from games.refusal import Refusal
from games.rummy.runs import Runs
from games.rummy.sets import Sets


class Kind(StrEnum):
    SET = "set"
    RUN = "run"


class Meld(Struct, frozen=True, cache_hash=True):
    kind: Kind
    cards: tuple[Card, ...]
    owner: int

    @property
    def name(self) -> str:
        """As a player would say it: "set of 7s", "run from 5 to 9 of spades"."""
        first, last = self.cards[0], self.cards[-1]
        if self.kind is Kind.SET:
            return f"set of {first.label if first.label.isdecimal() else RANK_NAMES[first.rank]}s"
        return f"run from {first.label} to {last.label} of {last.name.rpartition(' ')[2]}"


class Melding(Struct, frozen=True, cache_hash=True):
    """A game's rules for melds."""

    sets: Sets
    runs: Runs

    def make(self, cards: Sequence[Card], owner: int, kind: Kind | None = None) -> Meld:
        if all(card.is_joker for card in cards):
            raise Refusal("A meld needs at least one real card.")
        kind = kind or _intended(cards)
        return Meld(kind, self._rules(kind).arrange(cards), owner)

    def add(self, meld: Meld, card: Card) -> Meld:
        if meld.kind is Kind.RUN:
            return Meld(meld.kind, self.runs.extend(meld.cards, card), meld.owner)
        return self.make((*meld.cards, card), meld.owner, meld.kind)

    def free_joker(self, meld: Meld, given: Sequence[Card]) -> Meld:
        """The meld with real cards in the place of one joker."""
        jokers = [card for card in meld.cards if card.is_joker]
        if not jokers:
            raise Refusal("There is no joker in that meld.")
        if any(card.is_joker for card in given):
            raise Refusal("Only a real card frees a joker.")
        ransom = self.sets.ransom if meld.kind is Kind.SET else 1
        if len(given) != ransom:
            price = "one card" if ransom == 1 else "two cards, in suits that the set lacks"
            raise Refusal(f"It takes {price} to free that joker.")
        freed = next(
            (j for j in jokers if j in (joker_as(given[0]), joker_as(given[0].rank))), None
        )
        if freed is None:
            raise Refusal(f"That is a {jokers[0].name}, so the {given[0].name} does not free it.")
        kept = list(meld.cards)
        kept.remove(freed)
        return self.make((*kept, *given), meld.owner, meld.kind)

    def dressings(self, cards: Sequence[Card], kind: Kind | None = None) -> list[tuple[Card, ...]]:
        """Every meld that cards from a hand can make, by what its jokers wear. Never empty."""
        real = [card for card in cards if not card.is_joker]
        found = []
        for each in ([kind] if kind else list(Kind)) if real else []:
            for outfit in self._rules(each).outfits(real, len(cards) - len(real)):
                with suppress(Refusal):
                    found.append(self.make((*real, *outfit), 0, each).cards)
        return list(dict.fromkeys(found)) or [self.make(cards, 0, kind).cards]

    def openings(self, meld: Meld) -> tuple[Card, ...]:
        """Every card that can be added to the meld, and every joker as it would be worn."""
        return _openings(self, meld.kind, meld.cards)

    def _rules(self, kind: Kind) -> Sets | Runs:
        return self.sets if kind is Kind.SET else self.runs


def _intended(cards: Sequence[Card]) -> Kind:
    """The kind of meld that these cards come nearest to, so that a refusal fits the attempt."""
    ranks = {card.rank for card in cards if card.rank}
    suits = {card.suit for card in cards if card.suit}
    return Kind.SET if len(ranks) <= len(suits) else Kind.RUN


@lru_cache(maxsize=8192)
def _openings(melding: Melding, kind: Kind, cards: tuple[Card, ...]) -> tuple[Card, ...]:
    meld, first = Meld(kind, cards, 0), cards[0]
    kin = [c for c in PACK if (c.rank == first.rank if kind is Kind.SET else c.suit == first.suit)]
    found = []
    for card in (*kin, *map(joker_as, kin), *map(joker_as, RANKS if kind is Kind.SET else ())):
        with suppress(Refusal):
            melding.add(meld, card)
            found.append(card)
    return tuple(found)
