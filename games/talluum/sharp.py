"""The sharp bot: it weighs every play by what it gains, what it shows and what it gives away."""

from collections.abc import Iterator
from functools import cached_property
from operator import itemgetter

from games.cards import Card
from games.game import Advice
from games.moves import Draw, Take
from games.position import put
from games.talluum.moves import Call, Discard, Power, Replace, Trade
from games.talluum.pack import COST, Ability
from games.talluum.reckoning import Guess, Reckoning, Row, expected, is_known, saving
from games.talluum.state import Place
from games.talluum.steady import has_dragged_on
from games.talluum.view import Face, TalluumView

# All in points.
#: What it costs not to know one of your own cards, and what it gains to know an opponent's.
FOG = 2.5
SPYING = 0.3
#: What it gains to mix up a card that its owner chose.
MUDDLE = 0.5
#: The share of a known card's count that should yet be paired off or replaced.
HOPE = 0.3
#: An ordinary draw's gain, which a discard must pass to be a gift.
USUAL_GAIN = 1.5
GIFT = 0.4
#: The share of their count that an opponent sheds in a turn.
PACE = 0.1
#: By how much the opponents must be gaining faster, for a call.
URGENCY = 1.0
#: The lead in the game at which the last hand is called.
SAFE_LEAD = 14

Option = tuple[float, Advice]
_worth = itemgetter(0)


def advise(view: TalluumView, table: Reckoning) -> Advice:
    weigher = Weigher(view, table)
    if view.trading:
        _, theirs = weigher.best_trade(view.trading.index, table.mine[view.trading.index])
        move = Trade(view.up, theirs.seat, theirs.index)
        return Advice(move, f"Trade for their {theirs.words}: it is the best bet on the table.")
    if view.held and view.held.face:
        return weigher.best_play(view.held.face, view.held.from_pile)[1]
    return weigher.begin_turn()


class Weigher:
    """Values plays in points gained on the average opponent."""

    def __init__(self, view: TalluumView, table: Reckoning) -> None:
        self.view, self.table, self.seat = view, table, table.seat
        self.places = range(len(table.mine))
        #: Knowing a card is worth something only with a turn still to come.
        self.future = float(view.caller is None)
        self.share = 1 / len(table.rivals)
        self.gifts: dict[Card, float] = {}

    def begin_turn(self) -> Advice:
        view, unseen = self.view, self.table.unseen
        assert view.top
        kinds = {(card.rank, COST[card]): card for card in unseen}
        gains = {kind: self.best_play(Face(card, False), False)[0] for kind, card in kinds.items()}
        draw = sum(gains[card.rank, COST[card]] * n for card, n in unseen.items()) / unseen.total()
        take, _ = self.best_play(view.top, from_pile=True)
        if view.may_call and self._should_call(max(draw, take)):
            return Advice(Call(self.seat), "Call Talluum: more turns would help the others more.")
        if take > draw:
            reason = f"Take the {view.top.card.name}: it should gain more than a draw."
            return Advice(Take(self.seat), reason)
        return Advice(Draw(self.seat), "Draw from the stock: it should gain more than the discard.")

    def best_play(self, held: Face, from_pile: bool) -> Option:
        return max(self._plays(held, from_pile), key=_worth)

    def best_trade(self, own: int, giving: Guess, sees: bool = False) -> tuple[float, Place]:
        table, options = self.table, []
        for place in table.theirs:
            getting = table.at(place)
            harm = -saving(table.rows[place.seat], place.index, giving) * self.share
            shown = FOG * self.future * (sees and not is_known(getting))
            options.append((self._gain(own, getting) + harm + shown, place))
        return max(options, key=_worth)

    def _should_call(self, gain: float) -> bool:
        """A call gives up this turn's gain, and denies the others all turns but one."""
        view, table = self.view, self.table
        if has_dragged_on(view):
            return True
        counts = [expected(row) for row in table.rows]
        if len(view.sheet.rounds) + 1 == view.rules.hands:
            ends = [total + count for total, count in zip(view.sheet.totals, counts, strict=True)]
            lead = min(ends[seat] for seat in table.rivals) - ends[self.seat]
            if not 0 < lead < SAFE_LEAD:
                return lead > 0
        return PACE * self.share * sum(counts[seat] for seat in table.rivals) > gain + URGENCY

    def _plays(self, held: Face, from_pile: bool) -> Iterator[Option]:
        seat, card = self.seat, held.card
        for own in self.places:
            advice = Advice(Replace(seat, own), f"Keep the {card.name}: it gains most here.")
            yield self._gain(own, card) - self._gift(self.table.mine[own]), advice
        if held.power and (use := self._uses.get(held.power)):
            yield use[0] - self._gift(card), use[1]
        if not from_pile:
            advice = Advice(Discard(seat), f"Throw the {card.name}: keeping it would gain nothing.")
            yield -self._gift(card), advice

    @cached_property
    def _uses(self) -> dict[Ability, Option]:
        """The best use of each power."""
        table, seat, mine = self.table, self.seat, self.table.mine
        own = min(self.places, key=lambda index: is_known(mine[index]))
        spied = min(table.theirs, key=lambda place: _mystery(table.at(place)))
        victim = min(table.rivals, key=lambda rival: expected(table.rows[rival]))
        chosen = sum(one != table.average for one in table.rows[victim])
        blind, own_blind, for_blind = self._best_swap(sees=False)
        seen, own_seen, for_seen = self._best_swap(sees=True)
        return {
            Ability.PEEK: (
                FOG * self.future * (not is_known(mine[own])),
                Advice(
                    Power(seat, own), "Look at one of your cards, which also burns out the ten."
                ),
            ),
            Ability.SPY: (
                SPYING * self.future,
                Advice(
                    Power(seat, None, spied.seat, spied.index),
                    "Look at an opponent's card: it may be worth trading for later.",
                ),
            ),
            Ability.MIX: (
                MUDDLE * chosen * self.share * self.future,
                Advice(Power(seat, None, victim), "Mix up the cards of whoever is doing best."),
            ),
            Ability.TRADE_BLIND: (
                blind,
                Advice(Power(seat, own_blind, for_blind.seat, for_blind.index), _TRADING),
            ),
            Ability.TRADE_AND_SEE: (
                seen,
                Advice(Power(seat, own_seen, for_seen.seat, for_seen.index), _TRADING),
            ),
            Ability.SEE_AND_TRADE: (blind, Advice(Power(seat, own_blind), _TRADING)),
        }

    def _best_swap(self, sees: bool) -> tuple[float, int, Place]:
        trades = [self.best_trade(own, self.table.mine[own], sees) for own in self.places]
        own = max(self.places, key=lambda index: trades[index][0])
        return trades[own][0], own, trades[own][1]

    def _gain(self, own: int, new: Guess) -> float:
        mine = self.table.mine
        return self._burden(mine) - self._burden(put(mine, own, new))

    def _burden(self, row: Row) -> float:
        known = [one for one in row if is_known(one)]
        outlook = FOG * (len(row) - len(known)) - HOPE * expected(known)
        return expected(row) + self.future * outlook

    def _gift(self, thrown: Guess) -> float:
        """What the next player would gain by finding this on the pile."""
        rival = self.table.rivals[0]
        if rival == self.view.caller:
            return 0
        if not isinstance(thrown, Card):
            unseen = self.table.unseen
            return sum(self._gift(card) * n for card, n in unseen.items()) / max(1, unseen.total())
        if thrown not in self.gifts:
            best = max(saving(self.table.rows[rival], index, thrown) for index in self.places)
            self.gifts[thrown] = GIFT * self.share * max(0, best - USUAL_GAIN)
        return self.gifts[thrown]


_TRADING = "Trade: it should lower your count, or raise an opponent's by more."


def _mystery(guess: Guess) -> float:
    """Lowest for the card most worth a look: one that is not known, and likely to be cheap."""
    return guess if isinstance(guess, float) else float("inf")
