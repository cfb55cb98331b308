"""What benchmarks/fuzz.py has found."""

import json
from pathlib import Path

from game.core.header import Aids
from game.core.players import handovers
from game.registry import rules_for
from game.storage.record import parse_record

HEADER = json.loads((Path(__file__).parents[1] / "samples" / "record-format-1.jsonl").read_bytes().splitlines()[0])


def test_half_a_surrogate_pair_in_an_optional_value_is_passed_over():
    lines = HEADER | {"aids": {"live_scores": "\ud800"}}, {"seat": "\ud800"}
    log = parse_record("".join(json.dumps(line) + "\n" for line in lines).encode(), rules_for).whole()
    assert log.header.aids == Aids() and not handovers(log)
