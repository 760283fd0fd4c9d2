"""What can be laid from a hand, worked out exactly.

Begin at `lays`. A lay is made of `pieces`: new melds, and what can be done at the `spots` on the
table. A `contract` takes one piece for each slot. For any other lay, `choices` lists what can
become of each card, `search` picks among them, and `ordering` turns its pick into legal steps.
"""

from games.rummy.moves import Steps
from games.rummy.solver.distance import Distance, distance
from games.rummy.solver.lays import autofill, most, opening, way_out

__all__ = ["Distance", "Steps", "autofill", "distance", "most", "opening", "way_out"]
