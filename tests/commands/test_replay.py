import gzip
import json
from pathlib import Path

import pytest

GOLDEN = Path(__file__).parents[1] / "golden"
RECORD = GOLDEN / "zooloretto-2p-01.jsonl"
RESULT = "Zooloretto, 296 moves\n   33  Ada\n   39  小明\nWinner: 小明\n"


@pytest.mark.parametrize("name", ["zooloretto-5p-07", "jungle-rumble-4p-12"])
def test_the_trace_is_the_golden_one_to_the_byte(menagerie, name):
    trace = gzip.decompress((GOLDEN / f"{name}.trace.gz").read_bytes()).decode()
    assert menagerie("replay", GOLDEN / f"{name}.jsonl", "--trace") == (0, trace, "")


def test_the_result_is_utf_8_under_any_locale(menagerie):
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": "ascii"}
    assert menagerie("replay", RECORD, **ascii_only) == (0, RESULT, "")


def test_a_torn_record_is_replayed_with_a_warning_and_left_alone(menagerie, tmp_path):
    torn = RECORD.read_bytes()[:-5]
    (tmp_path / "torn.jsonl").write_bytes(torn)
    status, output, errors = menagerie("replay", "torn.jsonl")
    assert (status, errors) == (0, "menagerie: warning: line 297 was cut short and is left out\n")
    assert output.endswith("Not finished: 小明 is to move\n")
    assert (tmp_path / "torn.jsonl").read_bytes() == torn


def test_an_illegal_move_names_its_line(menagerie, tmp_path):
    (tmp_path / "bad.jsonl").write_bytes(RECORD.read_bytes() + b'{"move": "draw"}\n')
    error = 'menagerie: line 298: "draw" is illegal: the game is over\n'
    assert menagerie("replay", "bad.jsonl", "--trace") == (2, "", error)


def test_a_missing_file_is_named(menagerie):
    error = "menagerie: cannot read 无.jsonl: there is no such file or folder\n"
    assert menagerie("replay", "无.jsonl") == (2, "", error)


def test_a_closed_pipe_ends_it_quietly(start):
    process = start("replay", RECORD, "--trace")
    process.stdout.close()
    assert process.stderr.read() == b""
    assert process.wait() == 141


def test_a_changed_draw_in_a_lan_record_is_caught(menagerie, tmp_path):
    table = ["--seats", "random,random", "--seed", 1, "--bind", "127.0.0.1", "--port", 0, "--no-announce"]
    assert menagerie("host", "zooloretto", *table, "--headless", "--record", "lan.jsonl")[0] == 0
    assert menagerie("replay", "lan.jsonl")[0] == 0
    lines = [json.loads(line) for line in (tmp_path / "lan.jsonl").read_bytes().splitlines()]
    first = next(index for index, line in enumerate(lines) if line.get("move", "").startswith("reveal"))
    lines[first]["move"] = "reveal coin" if lines[first]["move"] != "reveal coin" else "reveal popcorn"
    (tmp_path / "lan.jsonl").write_text("\n".join(map(json.dumps, lines[: first + 1])))
    status, output, errors = menagerie("replay", "lan.jsonl")
    assert (status, output) == (2, "")
    assert "move 2" in errors
