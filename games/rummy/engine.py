"""Which move may be made in which phase."""

from games.moves import Deal, Draw, Move, SeatMove, Shuffle, Take
from games.refusal import Refusal
from games.rummy import auction, hand, knockout, turn
from games.rummy.moves import Bid, BuyIn, Count, Discard, Lay, Retire, Timeout
from games.rummy.phases import Auction, BuyingIn, Dealing, PickingUp, Playing, Refilling
from games.rummy.state import RummyState


def play(state: RummyState, move: Move) -> RummyState:
    if isinstance(move, SeatMove) and move.seat not in state.to_act:
        raise Refusal(_not_asked(state, move))
    match state.phase, move:
        case Auction() as phase, Bid() | Draw() | Take() | Timeout() | Count():
            return auction.play(state, phase, move)
        case Playing() as phase, Discard():
            return turn.discard(state, phase, move.card)
        case Playing() as phase, Lay(take=False):
            return turn.lay(state, phase, move.steps)
        case PickingUp(), Draw():
            return turn.draw(state)
        case PickingUp(), Take():
            return turn.take(state)
        case PickingUp(), Lay(take=True):
            return turn.open_with_discard(state, move.steps)
        case Dealing() as phase, Deal():
            return hand.deal(state, phase, move)
        case Refilling() as phase, Shuffle():
            return hand.refill(state, phase, move)
        case BuyingIn() as phase, BuyIn() | Retire():
            return knockout.answer(state, phase, move)
    raise Refusal(_WANTED[type(state.phase)])


_WANTED: dict[type, str] = {
    Dealing: "The cards have to be dealt first.",
    Refilling: "The stock has to be refilled first.",
    PickingUp: "The turn begins with drawing a card or taking the discard.",
    Auction: "The auction has to close first.",
    Playing: "This turn's card has been picked up: now lay cards or discard.",
    BuyingIn: "First, whoever has passed the limit must buy in or retire.",
}


def _not_asked(state: RummyState, move: SeatMove) -> str:
    phase = state.phase
    if isinstance(phase, Auction) and isinstance(move, Bid | Draw | Take):
        return auction.not_asked(state, phase, move.seat)
    if isinstance(move, Bid):
        return "No auction is open, so that bid does not count."
    if isinstance(phase, PickingUp | Playing | Auction):
        return "It is not your turn."
    return _WANTED[type(phase)]
