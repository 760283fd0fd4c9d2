"""Where a finished game turned."""

from collections.abc import Iterable
from threading import Lock

from games.game import Remark
from lobby.history import replay
from lobby.models import Match

HIGHLIGHTS = 3
#: Every screen asks as a game ends. One works the review out, and the rest wait for it.
_reviewing = Lock()


def remarks(match: Match) -> list[Remark]:
    """In the order of play."""
    with _reviewing:
        return replay.of(match).remarks


def biggest(among: Iterable[Remark]) -> list[Remark]:
    """The weightiest of each kind first, so that the few shown tell different stories."""
    ranked = sorted(among, key=lambda remark: (not remark.proven, -remark.weight))
    firsts = {remark.kind: remark for remark in reversed(ranked)}
    return sorted(ranked, key=lambda remark: firsts[remark.kind] is not remark)[:HIGHLIGHTS]
