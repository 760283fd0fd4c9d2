"""`kalookie replay` answers every file with a line of JSON."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.server import ROOT, Server

RECORDS = sorted((ROOT / "tests/games/records").glob("*.json"))


def test_damaged_records_and_things_that_are_not_files_each_get_an_answer(tmp_path):
    files = [tmp_path, tmp_path / ("long" * 100), tmp_path / "\udcff", "/dev/zero"]

    @settings(derandomize=True, database=None, deadline=None, max_examples=100)
    @given(st.sampled_from(RECORDS), st.integers(0, 1500), st.integers(0, 9), st.binary(max_size=4))
    def damage(record, at, length, put):
        whole = record.read_bytes()
        files.append(tmp_path / f"{len(files)}.json")
        files[-1].write_bytes(whole[:at] + put + whole[at + length :])

    damage()
    done = Server(tmp_path / "data").run("replay", *files)
    verdicts = [json.loads(line) for line in done.stdout.splitlines()]
    assert (done.returncode, done.stderr, len(verdicts)) == (1, "", len(files))
    assert all(verdict["ok"] or verdict["reason"] for verdict in verdicts)
    assert "5 MB at most" in verdicts[3]["reason"]
