"""What a seat can work out from all that it has seen."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from games.cards import JOKER, Card
from games.rummy.bot.company import partners
from games.rummy.melds import Kind
from games.rummy.view import RummyView

#: The chance that an open player goes out in their next turn, by the cards that they hold, as
#: counted in games between bots. Three cards can become a meld and a discard, and two cannot.
_GOES_OUT = {1: 0.2, 2: 0.025, 3: 0.14, 4: 0.02, 5: 0.005}
_LAYS_OFF_ALL = {1: 0.35, 2: 0.05, 3: 0.01}
#: Anybody may be holding melds back, so that chance rises by this with each of their first turns.
_WITH_EACH_TURN = 0.001
#: How much less likely a player is to hold the neighbours of a card that they threw.
_SHUNNED = 0.4


class Reading:
    def __init__(self, view: RummyView) -> None:
        assert view.mine is not None
        self.view, self.seat = view, view.mine.seat
        self.runs = view.variant.melding.runs
        self.others = [seat for seat, held in enumerate(view.counts) if held and seat != self.seat]
        laid = [one.bare for meld in view.melds for one in meld.cards]
        known = [one for seat in self.others for one in view.known[seat]]
        #: The copies of each card that may be in the stock.
        self.live = Counter(view.variant.deck)
        self.live.subtract([*view.mine.hand, *view.pile, *laid, *known])
        self.unseen = max(1, self.live.total())

    @cached_property
    def danger(self) -> float:
        """The chance that somebody goes out before this seat's next turn."""
        view = self.view
        by_count = _LAYS_OFF_ALL if view.opening.slots else _GOES_OUT
        return sum(
            by_count.get(view.counts[seat], 0) * view.opened[seat]
            + _WITH_EACH_TURN * min(10, len(view.thrown[seat]))
            for seat in self.others
        )

    @cached_property
    def pressure(self) -> float:
        """How near the hand is to its end: about 1 when an opponent holds a single card."""
        view = self.view
        return sum(view.opened[seat] / view.counts[seat] ** 0.7 for seat in self.others)

    def copies(self, cards: Iterable[Card]) -> int:
        return sum(self.live[one] for one in cards)

    @cached_property
    def takers(self) -> dict[int, float]:
        """Who could get this seat's discard, and how freely."""
        view = self.view
        left = next((seat for seat in self.others if seat > self.seat), self.others[0])
        bidders = {seat: 0.5 for seat in self.others if view.tokens[seat]}
        return bidders | {left: 1.0}

    def wanted(self, thrown: Card) -> float:
        """Roughly, how many melds the card would make for whoever could get it."""
        view, total = self.view, 0.0
        for seat, freedom in self.takers.items():
            for kind in view.opening.kinds(view.opened[seat]):
                for pair in partners(self.runs, thrown, kind):
                    chance = self._holds(seat, pair[0]) * self._holds(seat, pair[1])
                    shunned = any(one in view.thrown[seat] for one in (thrown, *pair))
                    total += freedom * chance * (_SHUNNED if shunned else 1)
        return total

    def company(self, held: Card) -> float:
        """About 1 for a middling card whose neighbours are all still to come."""
        pairs = (pair for kind in Kind for pair in partners(self.runs, held, kind))
        return sum(self.live[one] * self.live[other] for one, other in pairs) / 24

    def _holds(self, seat: int, one: Card) -> float:
        known = self.view.known[seat]
        if one in known:
            return 1.0
        # Players keep cards that go together, so a hand holds more pairs than chance would deal.
        return min(1.0, 1.5 * self.live[one] * (self.view.counts[seat] - len(known)) / self.unseen)

    def chance(self, missing: Card) -> float:
        """The copies of a card that are still to come, with a little for the jokers."""
        return self.live[missing] + 0.2 * self.live[JOKER] + 0.02
