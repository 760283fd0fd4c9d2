"""How promising a hand is for a contract: the sum of the chances of all its ways to get there."""

from collections import defaultdict
from collections.abc import Sequence
from math import log, prod

from games.cards import JOKER, PACK, Card
from games.rummy.bot.hopes import Hope, hopes
from games.rummy.bot.reading import Reading
from games.rummy.bot.style import Style
from games.rummy.laying import Laying
from games.rummy.melds import Kind
from games.rummy.solver.pieces import shortest_melds
from games.rummy.solver.tally import GUARDS, tally

#: Ways that are this much less likely than the best are left out.
_FAINT = 0.02


class ContractProspects:
    def __init__(self, laying: Laying, reading: Reading, style: Style) -> None:
        self.slots, self.jokers = laying.opening.slots, laying.hand.count(JOKER)
        melding, hand = laying.variant.melding, laying.hand
        # Tables with more packs have more copies of a card, and as many more other cards.
        luck = style.luck * 2 / laying.variant.packs

        chance = {card: luck * reading.chance(card) for card in PACK}.__getitem__

        def hoped(kind: Kind) -> list[Hope]:
            pieces = shortest_melds(melding, kind, hand, 3, every_outfit=True)
            return hopes(melding, pieces, chance, self.jokers, most_holes=3)

        self.hopes = {kind: hoped(kind) for kind in dict.fromkeys(self.slots)}
        #: By the cards wished for and their chance, each tally from the hand that would do.
        self.ways: dict[tuple[int, float], list[int]] = defaultdict(list)
        self.floor = 0.0
        self._fill(tally(hand) | GUARDS, 0, 0, self.jokers, 1.0, 0, 0)

    def promise(self, hand: Sequence[Card]) -> float:
        """For the whole hand, or that hand less a real card."""
        have = tally(hand) | GUARDS
        total = self.floor + 1e-30
        for (_, chance), needs in self.ways.items():
            for need in needs:
                if (have - need) & GUARDS == GUARDS:
                    total += chance
                    break
        return log(total)

    def _fill(
        self, have: int, need: int, wish: int, jokers: int, chance: float, slot: int, start: int
    ) -> None:
        kind, later = self.slots[slot], self.slots[slot + 1 :]
        alike, offered = 1 + later.count(kind), self.hopes[kind]
        at_best = chance * prod([self.hopes[k][0].chance for k in later if k is not kind])
        for index in range(start, len(offered)):
            likely, more, wild, _, missing = offered[index]
            if at_best * likely**alike < self.floor:
                return
            if wild > jokers or (left := have - more) & GUARDS != GUARDS:
                continue
            if later:
                first = index if alike > 1 else 0
                self._fill(
                    left,
                    need + more,
                    wish + missing,
                    jokers - wild,
                    chance * likely,
                    slot + 1,
                    first,
                )
            else:
                joint = chance * likely
                self.ways[wish + missing, joint].append(need + more)
                if joint * _FAINT > self.floor:
                    self.floor = joint * _FAINT
