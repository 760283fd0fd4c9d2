"""The `kalookie` command, as a process."""

import json
import re
import socket
import subprocess
import sys
import zipfile

from tests.server import KALOOKIE, ROOT, Server
from tests.sockets import Party, Screen

RECORD = {"format": 1, "game": "kalookie", "players": ["Ann", "Bob"], "moves": []}


def run(tmp_path, *words):
    environment = Server(tmp_path / "data").environment
    command = [*KALOOKIE, *map(str, words)]
    return subprocess.run(command, env=environment, cwd=ROOT, capture_output=True, text=True)


def test_a_port_in_use_gets_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = run(tmp_path, "--host", "127.0.0.1", "--port", port)
    assert done.returncode == 1
    assert done.stderr == f"Port {port} is already in use. Try: kalookie --port {port + 1}\n"


def test_replay_answers_for_each_file_in_order_and_needs_no_database(tmp_path):
    good, bad = tmp_path / "good.json", tmp_path / "bad.json"
    good.write_text(json.dumps(RECORD))
    bad.write_text(json.dumps({**RECORD, "moves": [{"do": "draw", "seat": 0}]}))
    assert run(tmp_path, "replay", good).returncode == 0

    done = run(tmp_path, "replay", bad, tmp_path / "missing.json", good)
    refused, missing, passed = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, refused["refused"], passed["ok"]) == (1, 0, True)
    assert "missing.json: No such file" in missing["reason"]
    assert list((tmp_path / "data").iterdir()) == []


def test_other_words_go_to_django(tmp_path):
    done = run(tmp_path, "createsuperuser", "--no-input", "--username=ann", "--email=a@example.com")
    assert "Superuser created" in done.stdout


def test_the_wheel_serves_a_game_from_outside_the_checkout(tmp_path):
    build = [
        sys.executable,
        "-m",
        "hatchling",
        "build",
        "--target=wheel",
        f"--directory={tmp_path}",
    ]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "installed")
    start = (
        f"import os, sys; os.chdir({str(tmp_path)!r}); sys.path[0] = os.path.abspath('installed');"
        "import config.cli; assert 'installed' in config.cli.__file__; config.cli.main()"
    )
    with Server(tmp_path / "data", [sys.executable, "-c", start], KALOOKIE_URL="") as server:
        assert f"open {server.local}/" in server.greeting
        visitor = Screen(server)
        style = re.search(r'href="([^"]*base\.css)"', visitor.visit("/")[1])[1]
        assert "--felt" in visitor.visit(style)[1]
        assert "Nothing here" in visitor.visit("/nowhere/")[1]
        with Party(server, "Ann").deal(bots=1) as party:
            party.tv.sees("Round 1 of 4")
