"""Where a game of Talluum turned. Every remark is a fact, read from the cards as they lay."""

from collections.abc import Iterator, Sequence

from games.game import Remark
from games.moves import Move
from games.position import who
from games.talluum import engine
from games.talluum.moves import Call, Discard, Replace
from games.talluum.reckoning import expected, saving
from games.talluum.state import Holding, TalluumState, Touch

#: The fewest points that are worth a remark.
NOTABLE = 7

#: A remark's kind, text and weight.
Finding = tuple[str, str, int]


def review(history: Sequence[tuple[TalluumState, Move]]) -> list[Remark]:
    if not history:
        return []
    afters = [*(state for state, _ in history[1:]), engine.play(*history[-1])]
    return [
        Remark(move=index, seat=state.up, kind=kind, text=text, proven=True, weight=weight)
        for index, ((state, move), after) in enumerate(zip(history, afters, strict=True))
        for kind, text, weight in _findings(state, move, after, afters[-1])
        if weight >= NOTABLE
    ]


def _findings(
    state: TalluumState, move: Move, after: TalluumState, end: TalluumState
) -> Iterator[Finding]:
    match state.phase, move:
        case _, Call():
            yield from _call(state, end)
        case Holding() as held, Discard():
            yield from _missed_pair(state, held)
        case Holding() as held, Replace():
            yield _slip(state, held, after)
        case _ if after.tableaux != state.tableaux and Touch.TRADED in after.touched.values():
            yield _trade(state, after)


def _call(state: TalluumState, end: TalluumState) -> Iterator[Finding]:
    for result in end.sheet.rounds[len(state.sheet.rounds) :][:1]:
        scores = [line.score or 0 for line in result.lines]
        mine = scores.pop(state.up)
        margin = min(scores) - mine
        outcome = f"won the hand by {margin}" if margin > 0 else f"lost the hand by {-margin}"
        kind = "good call" if margin > 0 else "bad call"
        yield kind, f"{who(state.up)} called, and {outcome}.", abs(margin)


def _missed_pair(state: TalluumState, held: Holding) -> Iterator[Finding]:
    seat, card = state.up, held.piece.card
    faces = state.faces(seat)
    is_single = sum(face.rank == card.rank for face in faces) % 2
    if is_single and any(
        p.card.rank == card.rank and seat in p.seen_by for p in state.tableaux[seat]
    ):
        saved = int(max(saving(faces, index, card) for index in range(len(faces))))
        text = f"{who(seat)} threw the {card.name}, which paired with a card they had seen."
        yield "missed pair", f"{text} It could have cut their count by {saved}.", saved


def _slip(state: TalluumState, held: Holding, after: TalluumState) -> Finding:
    seat, old = state.up, after.pile[-1].card
    rise = _count(after, seat) - _count(state, seat)
    was_paired = not sum(face.rank == old.rank for face in state.faces(seat)) % 2
    text = f"{who(seat)} gave up the {old.name}{', half of a pair,' * was_paired}"
    return "slip", f"{text} for the {held.piece.card.name}, and their count rose by {rise}.", rise


def _trade(state: TalluumState, after: TalluumState) -> Finding:
    seat = state.up
    (other,) = (place.seat for place in after.touched if place.seat != seat)
    mine, theirs = (_count(after, one) - _count(state, one) for one in (seat, other))
    text = (
        f"{who(seat)}'s trade took their count from {_count(state, seat)} to {_count(after, seat)},"
        f" and {who(other)}'s from {_count(state, other)} to {_count(after, other)}."
    )
    return "good trade" if mine < theirs else "bad trade", text, abs(theirs - mine) // 2


def _count(state: TalluumState, seat: int) -> int:
    return int(expected(state.faces(seat)))
