"""What a hand could do to the melds that are on the table."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from games.cards import Card, card, without
from games.refusal import Refusal
from games.rummy.melds import Kind, Meld, Melding
from games.rummy.runs import Escaleras, Runs
from games.rummy.solver.pieces import Piece, ladder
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


@lru_cache(maxsize=256)
def ends(rules: Runs, run: Meld) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """Jokers wearing the cards below a run, and those above it, nearest first."""
    _, worn = ladder(rules, run.cards[0].suit)
    start = rules.aces.ladder.index("".join(one.rank for one in run.cards))
    return worn[:start][::-1], worn[start + len(run.cards) :]


@cache
def face(joker: Card) -> Card:
    """The real card that a joker wears."""
    return card(joker.rank + joker.suit)


def _worn(meld: Meld) -> list[Card]:
    return [face(one) for one in meld.cards if one.is_joker]


@lru_cache(maxsize=256)
def _end(room: tuple[Card, ...], kin: tuple[Card, ...], jokers: int) -> list[Piece]:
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
        spare = sum(one.is_joker for one in piece.cards) < jokers
        tries = [(one,) for one in _additions(melding, now, left, spare)]
        swaps = _ransoms(melding, now, left) if swapping and not piece.cards else []
        for is_swap, given in [*((True, s) for s in swaps), *((False, t) for t in tries)]:
            with suppress(Refusal):
                if is_swap:
                    then, more = melding.free_joker(now, given), Piece.of((), (*piece.swaps, given))
                else:
                    then = melding.add(now, given[0])
                    more = Piece.of(piece.cards + given, piece.swaps)
                if (then, more.need) not in seen:
                    seen.add((then, more.need))
                    found.setdefault((more.need, more.jokers, len(more.swaps)), more)
                    real = [one for one in given if not one.is_joker]
                    reached.append((then, more, without(left, real)))
    return list(found.values())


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
