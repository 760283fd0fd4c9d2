"""Starting Kalookie or boardgame.io with prepared games on its tables, afresh for each run."""

import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from os import environ
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg
from msgspec.json import encode

from benchmarks.rig.prepared import Playthrough
from benchmarks.rig.processes import ROOT, Process, serving
from benchmarks.rig.tables import OurTable, PeerTable, Table
from games import moves

PEER = ROOT / "benchmarks" / "peer"


class Ours:
    table: type[Table] = OurTable

    def __init__(
        self, games: list[Playthrough], folder: Path, cluster: Process | None = None
    ) -> None:
        self.folder, self.cluster = folder, cluster
        self._seated = {**environ, **environment(folder, _database(cluster, "seated"))}
        self.python("-m", "benchmarks.rig.stored", given=encode(games))

    def python(self, *words: object, given: bytes = b"") -> bytes:
        """Run Python on the database that every run starts from, and give what it prints."""
        command = [sys.executable, *map(str, words)]
        return subprocess.check_output(command, input=given, env=self._seated, cwd=ROOT)

    @contextmanager
    def serve(self) -> Iterator[Process]:
        command = [sys.executable, "-m", "benchmarks.rig.seeded", "--host", "127.0.0.1", "--port"]
        with TemporaryDirectory() as data:
            shutil.copytree(self.folder, data, dirs_exist_ok=True)
            database = _database(self.cluster, "ours", like="seated")
            with serving(command, environment(Path(data), database)) as server:
                yield server


class Peer:
    table: type[Table] = PeerTable

    def __init__(
        self, games: list[Playthrough], folder: Path, cluster: Process | None, patches: bool
    ) -> None:
        self.games, self.cluster, self.patches = folder / "games.json", cluster, patches
        self.games.write_bytes(encode({game.name: _for_peer(game) for game in games}))
        if not (PEER / "node_modules").exists():
            install = ["npm", "install", "--no-package-lock", "--no-audit", "--no-fund"]
            subprocess.run(install, cwd=PEER, stdout=sys.stderr, check=True)

    @contextmanager
    def serve(self) -> Iterator[Process]:
        settings = {
            "NODE_ENV": "production",
            "DATABASE_URL": _database(self.cluster, "peer"),
            "PATCHES": "1" * self.patches,
        }
        with serving(["node", PEER / "server.js", self.games], settings) as server:
            yield server


def environment(data: Path, database: str = "") -> Mapping[str, str]:
    return {
        "DJANGO_SETTINGS_MODULE": "config.settings",
        "KALOOKIE_DATA": str(data),
        "DATABASE_URL": database,
        "REDIS_URL": "",
        "KALOOKIE_LIMITS": "1000",  # Every screen comes from one address.
        "KALOOKIE_PACE": "0",  # Bots think without a pause.
    }


def _database(cluster: Process | None, name: str, like: str = "template1") -> str:
    """The address of a new database, or nothing if there is no PostgreSQL."""
    if cluster is None:
        return ""
    address = f"postgres://postgres@127.0.0.1:{cluster.port}"
    with psycopg.connect(address, autocommit=True) as connection:
        connection.execute(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")
        connection.execute(f"CREATE DATABASE {name} TEMPLATE {like}")
    return f"{address}/{name}"


def _for_peer(game: Playthrough) -> object:
    """Where the game stands, and the luck that is still to come."""
    state = game.state()
    same = ("up", "hands", "stock", "pile", "opened", "tokens", "refills")
    position = {field: getattr(state, field) for field in same} | {
        "round": len(state.sheet.rounds),
        "totals": state.sheet.totals,
        "melds": [{"owner": meld.owner, "cards": meld.cards} for meld in state.melds],
        "waiting": getattr(state.phase, "waiting", ()),
        "bids": dict(getattr(state.phase, "bids", ())),
    }
    luck = [move for move in game.log[game.made :] if "seat" not in move]
    return moves.write({"position": position, "luck": luck})
