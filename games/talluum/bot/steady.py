"""The baseline: keep what lowers the count, use powers for what they show or win, call when low."""

from games.cards import Card
from games.game import Advice
from games.moves import Draw, Take
from games.talluum.bot.reckoning import Reckoning, expected, is_known, saving
from games.talluum.moves import Call, Discard, Power, Replace, Trade
from games.talluum.pack import Ability
from games.talluum.state import Place
from games.talluum.view import Face, TalluumView

#: It calls on a tableau that should count this much a card,
LOW_ENOUGH = 2.0
#: or when it has had this many turns a card, so that a hand always ends.
PATIENCE = 4
#: The points that a discard must save to be better than a draw.
WORTH_TAKING = 3


def advise(view: TalluumView, table: Reckoning) -> Advice:
    seat = view.up
    if view.trading:
        _, theirs = _best_trade(table, view.trading.index)
        reason = f"Trade for their {theirs.words}, unless you remember a cheaper one."
        return Advice(Trade(seat, theirs.seat, theirs.index), reason)
    if view.held and view.held.face:
        return _play(table, view.held.face, view.held.from_pile)
    if view.may_call and expected(table.mine) <= LOW_ENOUGH * len(table.mine):
        return Advice(Call(seat), "Call Talluum: your cards should count very little.")
    if view.may_call and has_dragged_on(view):
        return Advice(Call(seat), "Call Talluum: this hand has gone on long enough.")
    if view.top and _best_place(table, view.top.card)[0] >= WORTH_TAKING:
        return Advice(Take(seat), f"Take the {view.top.card.name}: it should lower your count.")
    return Advice(Draw(seat), "Draw: the discard looks too dear, unless you remember its pair.")


def has_dragged_on(view: TalluumView) -> bool:
    return view.turns_played >= PATIENCE * sum(view.counts)


def _play(table: Reckoning, held: Face, from_pile: bool) -> Advice:
    saved, index = _best_place(table, held.card)
    worth, power = _power(table, held.power)
    if power and worth > saved:
        return power
    if saved > 0 or from_pile:
        reason = f"Keep the {held.card.name}, in place of your dearest card or an unknown one."
        return Advice(Replace(table.seat, index), reason)
    reason = f"Throw the {held.card.name}, unless you remember its pair or a dearer card of yours."
    return Advice(Discard(table.seat), reason)


def _power(table: Reckoning, power: Ability | None) -> tuple[float, Advice | None]:
    """The power's best use, and the points that it should save. A look saves none by itself."""
    seat = table.seat
    unknown = [index for index in table.places if not is_known(table.mine[index])]
    hidden = [place for place in table.theirs if not is_known(table.at(place))]
    if power is Ability.PEEK and unknown:
        return 0, Advice(Power(seat, unknown[0]), "Look at one of your cards that you do not know.")
    if power is Ability.SPY and hidden:
        move = Power(seat, player=hidden[0].seat, their=hidden[0].index)
        return 0, Advice(move, "Look at an opponent's card: it may be worth trading for later.")
    if power in (Ability.TRADE_AND_SEE, Ability.SEE_AND_TRADE, Ability.TRADE_BLIND):
        own = max(table.places, key=lambda index: _best_trade(table, index)[0])
        saved, theirs = _best_trade(table, own)
        target = (theirs.seat, theirs.index) if "player" in power.needs else ()
        if saved > 0:
            return saved, Advice(Power(seat, own, *target), "Trade: it should lower your count.")
    return 0, None


def _best_place(table: Reckoning, card: Card) -> tuple[float, int]:
    return max((saving(table.mine, index, card), index) for index in table.places)


def _best_trade(table: Reckoning, own: int) -> tuple[float, Place]:
    trades = ((saving(table.mine, own, table.at(place)), place) for place in table.theirs)
    return max(trades, key=lambda trade: trade[0])
