"""How the top discard may be had."""

from collections.abc import Sequence

from msgspec import Struct

from games.cards import Card
from games.rummy.phases import Auction, PickingUp

HIGHEST_BID = 5


class Free(Struct, frozen=True):
    """The player who is up may always take it."""

    @property
    def purse(self) -> int:
        """The tokens that each player gets at every deal."""
        return 0

    def first_phase(
        self, up: int, thrower: int | None, tokens: Sequence[int]
    ) -> PickingUp | Auction:
        return PickingUp()

    def may_take(self, is_open: bool, first_turn: bool) -> bool:
        return True

    def may_open_with(self, is_open: bool) -> bool:
        """Whether the player may `lay` with `take`."""
        return False

    def bars(self, taken: Card, hand: Sequence[Card]) -> Card | None:
        """The card that taking it stops the player from throwing."""
        return None


class NoThrowBack(Free, frozen=True):
    def bars(self, taken: Card, hand: Sequence[Card]) -> Card | None:
        return None if taken in hand else taken


class Restricted(Free, frozen=True):
    """Until a player is open, it may be had only as part of their opening."""

    def may_take(self, is_open: bool, first_turn: bool) -> bool:
        return is_open

    def may_open_with(self, is_open: bool) -> bool:
        return not is_open


class RestrictedAfterFirstTurn(Restricted, frozen=True):
    def may_take(self, is_open: bool, first_turn: bool) -> bool:
        return is_open or first_turn


class Auctioned(Free, frozen=True):
    """If the player who is up lets it go, the others may buy it."""

    tokens: int

    @property
    def purse(self) -> int:
        return self.tokens

    def first_phase(self, up: int, thrower: int | None, tokens: Sequence[int]) -> Auction:
        others = ((up + step) % len(tokens) for step in range(1, len(tokens)))
        bidders = tuple(seat for seat in others if seat != thrower and tokens[seat])
        return Auction(bidders, waiting=tuple(sorted((up, *bidders))))
