"""`kalookie`, with the luck that the prepared games had. Nothing else differs."""

from benchmarks.rig.prepared import seed_luck
from config import cli

if __name__ == "__main__":
    seed_luck()
    cli.main()
