import json
from pathlib import Path

import pytest

from games import catalog, record

CASES = [
    json.loads(line)
    for path in sorted(Path(__file__).with_name("cases").glob("*.jsonl"))
    for line in path.read_text(encoding="utf-8").splitlines()
]


@pytest.mark.parametrize(
    "case", CASES, ids=lambda case: f"{case['record']['game']}: {case['name']}"
)
def test_a_case_gets_its_answer(case):
    answer = json.loads(json.dumps(record.verdict(json.dumps(case["record"]).encode())))
    expected = dict(case["expect"])
    # A tableau has an order, and a hand has none.
    if "hands" in expected and catalog.find(case["record"]["game"]).board != "talluum":
        for one in (answer, expected):
            one["hands"] = [sorted(hand.split()) for hand in one["hands"]]
    assert {key: answer.get(key) for key in expected} == expected
    assert answer["ok"] or answer["reason"]
