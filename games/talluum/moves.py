"""The moves of Talluum."""

from games.moves import Deal, Draw, Index, Move, SeatMove, Shuffle, Take


class Replace(SeatMove, frozen=True):
    own: Index


class Discard(SeatMove, frozen=True):
    pass


class Power(SeatMove, frozen=True):
    """It names only what the held card's power needs."""

    own: Index | None = None
    player: Index | None = None
    their: Index | None = None


class Trade(SeatMove, frozen=True):
    player: Index
    their: Index


class Mix(Move, frozen=True):
    #: Place `i` gets the card from place `order[i]`.
    order: tuple[Index, ...]


class Call(SeatMove, frozen=True):
    pass


TalluumMove = Deal | Shuffle | Draw | Take | Replace | Discard | Power | Trade | Mix | Call
