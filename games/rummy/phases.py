"""The steps of a hand. Each holds what matters only while it lasts."""

from msgspec import Struct

from games.cards import Card


class Dealing(Struct, frozen=True):
    """A deal is due, from this seat or, at the very start, from any."""

    dealer: int | None = None


class Refilling(Struct, frozen=True):
    """The stock is empty, and a shuffle is due."""

    thrower: int | None


class PickingUp(Struct, frozen=True):
    """The player who is up draws or takes."""


class Auction(Struct, frozen=True):
    #: The seats asked for a bid, in the order that wins ties.
    bidders: tuple[int, ...]
    #: The seats that have yet to answer, the player who is up included.
    waiting: tuple[int, ...]
    #: Secret: (seat, tokens) for each answer so far.
    bids: tuple[tuple[int, int], ...] = ()


class Playing(Struct, frozen=True):
    """The player who is up lays what they like, and discards."""

    was_open: bool
    #: A card that may not be thrown this turn.
    barred: Card | None = None


class BuyingIn(Struct, frozen=True):
    waiting: tuple[int, ...]


class Over(Struct, frozen=True):
    """The game has a winner."""


Phase = Dealing | Refilling | PickingUp | Auction | Playing | BuyingIn | Over
