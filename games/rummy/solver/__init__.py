"""What can be laid from a hand, worked out exactly."""

from games.rummy.solver.distance import Distance, distance
from games.rummy.solver.lays import Steps, autofill, most, opening, way_out

__all__ = ["Distance", "Steps", "autofill", "distance", "most", "opening", "way_out"]
