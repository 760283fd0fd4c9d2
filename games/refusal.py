"""How the rules say no."""

from collections.abc import Iterable


class Refusal(Exception):
    """Something that may not be done. Its text is a sentence for the player."""


def counted(number: int, thing: str) -> str:
    """`counted(2, "set")` is "2 sets"."""
    return f"{number} {thing}{'' if number == 1 else 's'}"


def listed(things: Iterable[str], joint: str = "and") -> str:
    """`listed("abc")` is "a, b and c"."""
    *first, last = things
    return f"{', '.join(first)} {joint} {last}" if first else last
