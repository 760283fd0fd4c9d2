"""SIGKILL at random moments. KILLS and SEED in the environment make a longer or different run."""

import os
import time
from random import Random

from games import catalog
from tests.faults.crowd import Crowd
from tests.server import Server

KILLS, SEED = int(os.environ.get("KILLS", 3)), int(os.environ.get("SEED", 1))
#: A knockout takes five times as long, so only a long run has a table for every game.
GAMES = list(catalog.GAMES) if KILLS > 10 else ["kalookie", "kalooki51", "malilla", "talluum"]


def test_no_move_that_was_seen_is_lost_or_doubled_and_every_game_ends_with_its_score(tmp_path):
    random = Random(SEED)
    with Server(tmp_path / "data") as server:
        with Crowd([server], GAMES, SEED) as crowd:
            for _ in range(KILLS):
                crowd.plays_on(random.randint(1, 20 * len(GAMES)))
                with crowd.no_new_games:
                    time.sleep(random.uniform(0, 0.05))
                    server.kill()
                    server.start()
        figures = crowd.figures()
    print({"kills": KILLS, **figures})
    assert (figures["lost"], figures["doubled"]) == (0, 0)
    assert figures["moves seen"] > figures["moves logged"] / 2
    assert server.log.read_text() == ""
