"""What a hand could do to the melds that are on the table."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from games.cards import Card, less
from games.refusal import Refusal
from games.rummy.melds import Kind, Meld, Melding
from games.rummy.runs import Escaleras
from games.rummy.solver.ladders import ends, face
from games.rummy.solver.pieces import Piece
from games.rummy.variant import FreedJoker, Variant


class Spot(NamedTuple):
    """A part of a meld that takes one of these pieces, whatever is done to its other parts."""

    target: int
    pieces: Sequence[Piece]
    #: At the end of a run, the jokers that could go there, nearest first.
    room: tuple[Card, ...] = ()


def spots(
    variant: Variant, melds: Sequence[Meld], hand: Sequence[Card], jokers: int, swapping: bool
) -> list[Spot]:
    melding, found = variant.melding, []
    swapping = swapping and variant.freed_joker is not FreedJoker.NEVER
    real = sorted([one for one in hand if not one.is_joker])
    for target, meld in enumerate(melds):
        lead = meld.cards[0]
        if meld.kind is Kind.SET:
            kin = tuple([one for one in real if one.rank == lead.rank])
        else:
            kin = tuple([one for one in real if one.suit == lead.suit])
        if meld.kind is Kind.SET or isinstance(melding.runs, Escaleras):
            found.append(Spot(target, _whole(melding, meld, kin, min(jokers, 2), swapping)))
            continue
        found += [Spot(target, _end(end, kin, jokers), end) for end in ends(melding.runs, meld)]
        if swapping:
            found += [Spot(target, [Piece.of((), ((one,),))]) for one in _worn(meld) if one in kin]
    return [spot for spot in found if spot.pieces or spot.room]


def _worn(meld: Meld) -> list[Card]:
    return [face(one) for one in meld.cards if one.is_joker]


@lru_cache(maxsize=256)
def _end(room: tuple[Card, ...], kin: tuple[Card, ...], jokers: int) -> list[Piece]:
    """Every way to grow one end of a run, a card or a joker at a time."""
    found: list[Piece] = []
    growing = [Piece(0, 0, ())]
    for joker in room:
        fits = [joker, face(joker)] if face(joker) in kin else [joker]
        longer = (Piece.of((*piece.cards, one)) for piece in growing for one in fits)
        growing = [piece for piece in longer if piece.jokers <= jokers]
        found += growing
    return found


@lru_cache(maxsize=1024)
def _whole(
    melding: Melding, meld: Meld, kin: tuple[Card, ...], jokers: int, swapping: bool
) -> list[Piece]:
    """Play everything out by the rules, for a meld in which one card bears on the next."""
    reached = [(meld, Piece(0, 0, ()), kin)]
    seen = set()
    found: dict[tuple[int, int, int], Piece] = {}
    for now, piece, left in reached:
        for then, more, given in _one_step_on(melding, now, piece, left, jokers, swapping):
            if (then, more.need) not in seen:
                seen.add((then, more.need))
                found.setdefault((more.need, more.jokers, len(more.swaps)), more)
                reached.append((then, more, less(left, given)))
    return list(found.values())


def _one_step_on(
    melding: Melding, meld: Meld, done: Piece, held: Sequence[Card], jokers: int, swapping: bool
) -> Iterator[tuple[Meld, Piece, tuple[Card, ...]]]:
    """The meld and the piece after each legal step, and the cards given. Swaps go before adding."""
    for given in _ransoms(melding, meld, held) if swapping and not done.cards else ():
        with suppress(Refusal):
            yield melding.free_joker(meld, given), Piece.of((), (*done.swaps, given)), given
    has_joker = sum(one.is_joker for one in done.cards) < jokers
    for one in _additions(melding, meld, held, has_joker):
        with suppress(Refusal):
            yield melding.add(meld, one), Piece.of((*done.cards, one), done.swaps), (one,)


def _additions(melding: Melding, meld: Meld, held: Sequence[Card], joker: bool) -> Iterator[Card]:
    """The cards that are worth trying."""
    if meld.kind is Kind.SET:
        yield from dict.fromkeys(held)
        if joker:
            yield from (outfit[0] for outfit in melding.sets.outfits(meld.cards, 1))
        return
    beside = [end[0] for end in ends(melding.runs, meld) if end]
    yield from (one for one in map(face, (*beside, meld.cards[0], meld.cards[-1])) if one in held)
    if joker:
        yield from beside


def _ransoms(melding: Melding, meld: Meld, held: Sequence[Card]) -> list[tuple[Card, ...]]:
    if not any(one.is_joker for one in meld.cards):
        return []
    return list(combinations(dict.fromkeys(held), melding.sets.ransom))
