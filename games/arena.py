"""Bots playing whole games by themselves."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any

from games.game import Advice, AnyGame, Level
from games.moves import Deal, Move

#: Gets the seat and the decision to make for it, so that a caller can time it.
Asking = Callable[[int, Callable[[], Advice]], Advice]


def self_play(
    game: AnyGame,
    options: Mapping[str, object],
    levels: Sequence[Level],
    seed: int | str,
    ask: Asking = lambda seat, decide: decide(),
) -> Iterator[tuple[Any, Move, Any]]:
    """Each move of one game, between the states before and after it. Levels go by seat."""
    state = game.start(len(levels), options)
    whims, chance = Random(f"{seed} bots"), Random(f"{seed} luck")
    while not state.sheet.finished:
        move = game.luck(state, chance) or game.proposal(state)
        if isinstance(move, Deal):
            # A seed gives the same deals however much luck the play in between has used.
            move = game.luck(state, Random(f"{seed} deal {state.deals}"))
        if move is None:
            seat = game.to_act(state)[0]
            decide = partial(game.advise, game.recall(state, seat), levels[seat], whims)
            move = ask(seat, decide).move
        after = game.apply(state, move)
        yield state, move, after
        state = after
