"""The new melds that a hand could make. A lay is put together from such pieces."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import combinations, islice
from typing import NamedTuple

from games.cards import RANKS, SUITS, Card, Cards
from games.refusal import Refusal
from games.rummy.melds import Kind, Melding
from games.rummy.moves import Step
from games.rummy.runs import Runs
from games.rummy.sets import SMALLEST, Piernas, Sets
from games.rummy.solver.ladders import ladder
from games.rummy.solver.tally import tally


class Piece(NamedTuple):
    """A new meld, or all that a lay does to one part of a meld on the table."""

    #: The tally of its real cards.
    need: int
    #: The jokers that it takes, less those that it frees.
    jokers: int
    #: What it melds or adds, in order, with jokers dressed.
    cards: tuple[Card, ...]
    #: The cards given for each joker that it frees.
    swaps: tuple[tuple[Card, ...], ...] = ()

    @classmethod
    def of(cls, cards: tuple[Card, ...], swaps: tuple[tuple[Card, ...], ...] = ()) -> "Piece":
        jokers = sum([one.is_joker for one in cards]) - len(swaps)
        return cls(tally(sum(swaps, cards)), jokers, cards, swaps)

    def steps(self, target: int | None) -> list[Step]:
        if target is None:
            return [Step(meld=Cards(self.cards))]
        swaps = [Step(swap=Cards(given), into=target) for given in self.swaps]
        return [*swaps, *(Step(add=one, to=target) for one in self.cards)]


#: A piece, and the meld on the table that it changes, or None if it is a new one.
Play = tuple[Piece, int | None]


def new_melds(
    melding: Melding, hand: Sequence[Card], jokers: int, every_outfit: bool = False
) -> list[Piece]:
    """Every meld with up to so many jokers, but for runs that would split in two.

    Jokers wear the highest cards that they can, unless every outfit is asked for.
    """
    outfits = None if every_outfit else 1
    sets = (_sets(melding.sets, kin, jokers, outfits) for kin in _by_rank(hand))
    runs = (_runs(melding.runs, kin, jokers, outfits, None) for kin in _by_suit(hand))
    return [piece for pieces in (*sets, *runs) for piece in pieces]


def shortest_melds(
    melding: Melding, kind: Kind, hand: Sequence[Card], jokers: int, every_outfit: bool = False
) -> list[Piece]:
    length = SMALLEST if kind is Kind.SET else melding.runs.shortest
    jokers, outfits = min(jokers, length - 1), None if every_outfit else 1
    if kind is Kind.SET:
        sets = (_sets(melding.sets, kin, jokers, outfits) for kin in _by_rank(hand))
        return [piece for pieces in sets for piece in pieces if len(piece.cards) == SMALLEST]
    runs = (_runs(melding.runs, kin, jokers, outfits, length) for kin in _by_suit(hand))
    return [piece for pieces in runs for piece in pieces]


def lenient(melding: Melding) -> Melding:
    """Rules in which a joker can mark any hole in a meld, and wears the card that is missing."""
    return Melding(Sets(), Runs(melding.runs.shortest, melding.runs.aces))


def most_jokers(melding: Melding, cards: Sequence[Card]) -> int:
    """How many of the holes in these cards real jokers could fill."""
    is_set = len(cards) > 1 and cards[0].rank == cards[1].rank
    return 0 if is_set and isinstance(melding.sets, Piernas) else melding.runs.most_jokers


def _by_rank(hand: Sequence[Card]) -> list[tuple[Card, ...]]:
    kin: dict[str, tuple[Card, ...]] = dict.fromkeys(RANKS, ())
    for one in sorted(hand):
        if not one.is_joker:
            kin[one.rank] += (one,)
    return list(filter(None, kin.values()))


def _by_suit(hand: Sequence[Card]) -> list[frozenset[Card]]:
    return list(filter(None, (frozenset([c for c in hand if c.suit == suit]) for suit in SUITS)))


@lru_cache(maxsize=1024)
def _sets(rules: Sets, kin: tuple[Card, ...], jokers: int, outfits: int | None) -> list[Piece]:
    """The sets among cards of one rank, each in no more than so many outfits."""
    found = []
    for size in range(1, min(len(kin), 2 * SMALLEST - 1) + 1):
        for real in dict.fromkeys(combinations(kin, size)):
            for wild in range(max(0, SMALLEST - size), min(jokers, max(0, len(SUITS) - size)) + 1):
                for outfit in islice(rules.outfits(real, wild), outfits):
                    with suppress(Refusal):
                        found.append(Piece.of(rules.arrange((*real, *outfit))))
    return found


@lru_cache(maxsize=256)
def _runs(
    rules: Runs, kin: frozenset[Card], jokers: int, outfits: int | None, longest: int | None
) -> list[Piece]:
    """The runs among cards of one suit: each choice of real cards, in the stretches around it."""
    reals, worn = ladder(rules, next(iter(kin)).suit)
    held = [rung for rung, one in enumerate(reals) if one in kin]
    jokers, found = min(jokers, rules.most_jokers), []
    for rungs in _chains(held, longest or 2 * rules.shortest - 1, jokers):
        low, high, need = rungs[0], rungs[-1], tally([reals[rung] for rung in rungs])
        dressed = list(worn)
        for rung in rungs:
            dressed[rung] = reals[rung]
        most = min(len(rungs) + jokers, longest or rules.aces.longest)
        for length in range(max(rules.shortest, high - low + 1), most + 1):
            starts = range(min(low, len(reals) - length), max(0, high + 1 - length) - 1, -1)
            for start in starts[:outfits]:
                cards = tuple(dressed[start : start + length])
                found.append(Piece(need, length - len(rungs), cards))
    return found


def _chains(held: list[int], widest: int, gaps: int) -> Iterator[tuple[int, ...]]:
    """Every choice of rungs that is no wider than this, and has no more gaps."""
    chains: list[tuple[int, ...]] = [(rung,) for rung in held]
    for chain in chains:
        yield chain
        reach = chain[0] + min(widest - 1, len(chain) + gaps)
        chains.extend([(*chain, rung) for rung in held if chain[-1] < rung <= reach])
