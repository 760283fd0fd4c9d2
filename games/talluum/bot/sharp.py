"""The sharp bot: it weighs every play by what it gains, what it shows and what it gives away."""

from collections.abc import Iterator
from functools import cached_property
from math import inf
from operator import attrgetter
from typing import NamedTuple

from games.game import Advice
from games.moves import Draw, Take
from games.talluum.bot.reckoning import Guess, Reckoning, expected, is_known
from games.talluum.bot.scales import Scales
from games.talluum.bot.steady import has_dragged_on
from games.talluum.moves import Call, Discard, Power, Replace, Trade
from games.talluum.pack import COST, Ability
from games.talluum.state import Place
from games.talluum.view import Face, TalluumView

#: The share of their count that an opponent sheds in a turn.
PACE = 0.1
#: By how many points the opponents must be gaining faster, for a call.
URGENCY = 1.0
#: The lead in the game at which the last hand is called.
SAFE_LEAD = 14


class Play(NamedTuple):
    gain: float
    advice: Advice


class Sharp:
    def __init__(self, view: TalluumView, table: Reckoning) -> None:
        self.view, self.table, self.seat = view, table, table.seat
        self.scales = Scales(table, view.caller)

    def advise(self) -> Advice:
        view = self.view
        if view.trading:
            _, theirs = self.scales.best_trade(view.trading.index)
            reason = f"Trade for their {theirs.words}: it is the best bet on the table."
            return Advice(Trade(self.seat, theirs.seat, theirs.index), reason)
        if view.held and view.held.face:
            return self._best_play(view.held.face, view.held.from_pile).advice
        return self._begin_turn()

    def _begin_turn(self) -> Advice:
        view = self.view
        assert view.top
        draw, take = self._average_draw(), self._best_play(view.top, from_pile=True).gain
        if view.may_call and self._should_call(max(draw, take)):
            return Advice(Call(self.seat), "Call Talluum: more turns would help the others more.")
        if take > draw:
            reason = f"Take the {view.top.card.name}: it should gain more than a draw."
            return Advice(Take(self.seat), reason)
        return Advice(Draw(self.seat), "Draw from the stock: it should gain more than the discard.")

    def _average_draw(self) -> float:
        """Cards of one rank and cost play alike, so one is weighed for them all."""
        unseen = self.table.unseen
        kinds = {(card.rank, COST[card]): Face(card, burnt=False) for card in unseen}
        gains = {kind: self._best_play(face, from_pile=False).gain for kind, face in kinds.items()}
        return sum(gains[card.rank, COST[card]] * n for card, n in unseen.items()) / unseen.total()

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
        theirs = sum(counts[seat] for seat in table.rivals)
        return PACE * self.scales.share * theirs > gain + URGENCY

    def _best_play(self, held: Face, from_pile: bool) -> Play:
        return max(self._plays(held, from_pile), key=attrgetter("gain"))

    def _plays(self, held: Face, from_pile: bool) -> Iterator[Play]:
        seat, card, scales = self.seat, held.card, self.scales
        for own, old in enumerate(self.table.mine):
            advice = Advice(Replace(seat, own), f"Keep the {card.name}: it gains most here.")
            yield Play(scales.keeping(own, card) - scales.gift(old), advice)
        if held.power:
            gain, advice = self._uses[held.power]
            yield Play(gain - scales.gift(card), advice)
        if not from_pile:
            advice = Advice(Discard(seat), f"Throw the {card.name}: keeping it would gain nothing.")
            yield Play(-scales.gift(card), advice)

    @cached_property
    def _uses(self) -> dict[Ability, Play]:
        """The best use of each power. A queen names the opponent's card in a later move."""
        gain, own, theirs = self._best_trade(sees=False)
        return {
            Ability.PEEK: self._peek(),
            Ability.SPY: self._spy(),
            Ability.MIX: self._mix(),
            Ability.TRADE_AND_SEE: self._trade(*self._best_trade(sees=True)),
            Ability.TRADE_BLIND: self._trade(gain, own, theirs),
            Ability.SEE_AND_TRADE: self._trade(gain, own, None),
        }

    def _peek(self) -> Play:
        mine = self.table.mine
        own = min(self.table.places, key=lambda index: is_known(mine[index]))
        reason = "Look at one of your cards, which also burns out the ten."
        return Play(self.scales.seeing(mine[own]), Advice(Power(self.seat, own), reason))

    def _spy(self) -> Play:
        place = min(self.table.theirs, key=lambda place: _mystery(self.table.at(place)))
        move = Power(self.seat, player=place.seat, their=place.index)
        reason = "Look at an opponent's card: it may be worth trading for later."
        return Play(self.scales.spying(), Advice(move, reason))

    def _mix(self) -> Play:
        victim = min(self.table.rivals, key=lambda rival: expected(self.table.rows[rival]))
        reason = "Mix up the cards of whoever is doing best."
        return Play(self.scales.mixing(victim), Advice(Power(self.seat, player=victim), reason))

    def _trade(self, gain: float, own: int, theirs: Place | None) -> Play:
        target = (theirs.seat, theirs.index) if theirs else ()
        reason = "Trade: it should lower your count, or raise an opponent's by more."
        return Play(gain, Advice(Power(self.seat, own, *target), reason))

    def _best_trade(self, sees: bool) -> tuple[float, int, Place]:
        trades = [self.scales.best_trade(own, sees) for own in self.table.places]
        own, (gain, theirs) = max(enumerate(trades), key=lambda trade: trade[1][0])
        return gain, own, theirs


def _mystery(guess: Guess) -> float:
    """Lowest for the card most worth a look: one that is not known, and likely to be cheap."""
    return guess if isinstance(guess, float) else inf
