"""The cards of Talluum: what they cost, and what they can do."""

from collections.abc import Sequence
from enum import Enum

from games.cards import JOKER, PACK, RANKS, Card, packs

COST = {card: min(10, RANKS.index(card.rank) + 1) for card in PACK}
COST |= {card: 0 if card.suit in "DH" else 15 for card in PACK if card.rank == "K"} | {JOKER: 1}


class Ability(Enum):
    """A card's power: the fields that its move needs, and what it does."""

    SPY = (("player", "their"), "See one of an opponent's cards.")
    PEEK = (("own",), "See one of your own cards.")
    TRADE_AND_SEE = (
        ("own", "player", "their"),
        "Trade one of your cards for an opponent's, then see what you got.",
    )
    SEE_AND_TRADE = (("own",), "See one of your cards, then trade it for an opponent's.")
    TRADE_BLIND = (
        ("own", "player", "their"),
        "Trade one of your cards for an opponent's, and see neither.",
    )
    MIX = (("player",), "Mix up an opponent's cards.")

    def __init__(self, needs: tuple[str, ...], text: str) -> None:
        self.needs = needs
        self.text = text


_BY_RANK = {
    **dict.fromkeys("789", Ability.SPY),
    "T": Ability.PEEK,
    "J": Ability.TRADE_AND_SEE,
    "Q": Ability.SEE_AND_TRADE,
    "K": Ability.TRADE_BLIND,
}


def ability(card: Card) -> Ability | None:
    return Ability.MIX if card.is_joker else _BY_RANK.get(card.rank)


def deck(players: int) -> tuple[Card, ...]:
    return packs(2, 4) if players == 8 else packs(1, 2)


def costs(cards: Sequence[Card]) -> tuple[int, ...]:
    """What each card counts. Pairs cancel, the dearest first; jokers pair as a rank does."""
    counted = [COST[card] for card in cards]
    single: dict[str, int] = {}
    for index in sorted(range(len(cards)), key=counted.__getitem__, reverse=True):
        rank = cards[index].rank
        if rank in single:
            counted[index] = counted[single.pop(rank)] = 0
        else:
            single[rank] = index
    return tuple(counted)
