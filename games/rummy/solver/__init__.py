"""What can be laid from a hand, worked out exactly."""

from games.rummy.solver.distance import distance
from games.rummy.solver.lays import Steps, autofill, most, opening, way_out

__all__ = ["Steps", "autofill", "distance", "most", "opening", "way_out"]
