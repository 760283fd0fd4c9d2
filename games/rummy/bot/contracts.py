"""How promising a hand is for a contract: the sum of the chances of all its ways to get there."""

from collections import defaultdict
from collections.abc import Sequence
from math import log, prod

from games.cards import PACK, Card
from games.rummy.bot.hopes import Hope, hopes
from games.rummy.bot.reading import Reading
from games.rummy.bot.style import Style
from games.rummy.laying import Laying
from games.rummy.melds import Kind
from games.rummy.solver.pieces import shortest_melds
from games.rummy.solver.tally import GUARDS, tally

#: Ways that are this much less likely than the best are left out.
_FAINT = 0.02
_MOST_HOLES = 3


class ContractProspects:
    def __init__(self, laying: Laying, reading: Reading, style: Style) -> None:
        self.slots, melding, hand = laying.opening.slots, laying.variant.melding, laying.hand
        luck = style.luck_with(laying.variant.packs)
        chances = {card: luck * reading.chance(card) for card in PACK}

        def hoped(kind: Kind) -> list[Hope]:
            pieces = shortest_melds(melding, kind, hand, _MOST_HOLES, every_outfit=True)
            return hopes(melding, pieces, chances.__getitem__, laying.jokers, _MOST_HOLES)

        self.hopes = {kind: hoped(kind) for kind in laying.opening.kinds(is_open=False)}
        #: By the cards wished for and their chance, each tally from the hand that would do.
        self.ways: dict[tuple[int, float], list[int]] = defaultdict(list)
        #: The chance below which a way is left out.
        self.floor = 0.0
        self._fill(tally(hand) | GUARDS, 0, 0, laying.jokers, chance=1.0, slot=0, start=0)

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
        """Add the ways to fill this slot and the later ones, given what the earlier ones took."""
        kind, later = self.slots[slot], self.slots[slot + 1 :]
        alike, offered = 1 + later.count(kind), self.hopes[kind]
        at_best = chance * prod([self.hopes[k][0].chance for k in later if k is not kind])
        for index in range(start, len(offered)):
            likely, more, wild, _, missing = offered[index]
            if at_best * likely**alike < self.floor:
                return
            if wild > jokers or (left := have - more) & GUARDS != GUARDS:
                continue
            joint, needs, wishes = chance * likely, need + more, wish + missing
            if later:
                first = index if alike > 1 else 0
                self._fill(left, needs, wishes, jokers - wild, joint, slot + 1, first)
            else:
                self.ways[wishes, joint].append(needs)
                if joint * _FAINT > self.floor:
                    self.floor = joint * _FAINT
