"""From the pieces that a search has picked to steps that the rules accept."""

from contextlib import suppress

from games.refusal import Refusal
from games.rummy.laying import Laying
from games.rummy.melds import Kind
from games.rummy.moves import Step, Steps
from games.rummy.solver.ladders import ends
from games.rummy.solver.search import Layout


def in_order(laying: Laying, layout: Layout) -> Steps:
    """Free jokers as early as the rules allow and spend them as late, or refuse."""
    plays = sorted(layout.plays, key=lambda play: (play[1] is not None, play[0].jokers))
    waiting = [step for piece, target in plays for step in piece.steps(target)]
    waiting.sort(key=lambda step: not step.swap)
    done = []
    while waiting:
        step, laying = _first_legal(laying, waiting)
        waiting.remove(step)
        done.append(step)
    for _ in range(layout.loose_jokers):
        step, laying = _first_legal(laying, _run_ends(laying))
        done.append(step)
    laying.check_done()
    return tuple(done)


def _first_legal(laying: Laying, steps: list[Step]) -> tuple[Step, Laying]:
    for step in steps:
        with suppress(Refusal):
            return step, laying.step(step)
    raise Refusal("These steps cannot be made in any order.")


def _run_ends(laying: Laying) -> list[Step]:
    return [
        Step(add=end[0], to=target)
        for target, meld in enumerate(laying.melds)
        if meld.kind is Kind.RUN
        for end in ends(laying.variant.melding.runs, meld)
        if end
    ]
