from collections.abc import Sequence

from games.game import Remark


def review(history: Sequence[object]) -> list[Remark]:
    raise NotImplementedError
