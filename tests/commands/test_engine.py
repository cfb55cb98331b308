import json
from pathlib import Path
from random import Random

import pytest

from game.commands.engine import LONGEST_LINE, read_lines
from game.registry import rules_for
from game.storage.record import add_line, parse_record

ZOO = (Path(__file__).parents[1] / "samples" / "record-format-1.jsonl").read_text("utf-8").splitlines()[0]
JUNGLE = '{"format": 1, "game": "jungle-rumble", "players": ["Ada", "小明"]}'
GO = '{"go": 0.01}'


def test_it_plays_whole_games_one_after_another_line_by_line(start):
    engine, rng = start("engine", "--level", "hard"), Random(1)

    def send(line):
        engine.stdin.write(f"{line}\n".encode())
        engine.stdin.flush()

    for header in (ZOO, JUNGLE):
        log = parse_record(header.encode(), rules_for).whole()
        send(header)
        while not log.finished:
            if log.turn == 0:
                send(GO)
                line = json.loads(engine.stdout.readline())
            else:
                line = {"move": log.rules.format(rng.choice(log.rules.legal(log.state)))}
            assert list(line) == ["move"]
            add_line(log, line)
            send(json.dumps(line))
        assert list(log.rules.winners(log.state)) == [0]
    send(GO)
    assert engine.communicate() == (b'{"error": "the game is over"}\n', b"")
    assert engine.returncode == 0


def test_each_bad_line_gets_one_error_and_changes_nothing(menagerie):
    script = [
        (GO, "header"),
        ('{"move": "draw"}', "header"),
        (ZOO, None),
        ("nonsense", "JSON"),
        ('{"move": "expand"}', "illegal"),
        ('{"move": 1}', "text"),
        ('{"move": "draw", "go": 0}', "line of its own"),
        (JUNGLE.replace("{", '{"go": 0, '), "line of its own"),
        *((f'{{"go": {value}}}', "seconds") for value in ("-1", '"soon"', "true", "null", "NaN", "Infinity")),
        (JUNGLE.replace('"format": 1', '"format": 2'), "newer"),
        ("x" * LONGEST_LINE * 30, "limit"),
        ('{"chat": "hello"}', None),
        ("", None),
        ('{"move": " DRAW "}', None),
        (GO, "no seat is on turn"),
        ('{"move": "reveal coin"}', None),
    ]
    lines = [line for line, _ in script] + ['{"go": 0}'] * 2
    status, output, errors = menagerie("engine", "--level", "medium", input="\n".join(lines).encode())
    *refusals, first, second = map(json.loads, output.splitlines())
    assert (status, errors) == (0, "")
    for refusal, cause in zip(refusals, [cause for _, cause in script if cause], strict=True):
        assert cause in refusal["error"]
    assert first == second
    assert first["move"].startswith("load ")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("piece", [1, 3, 1000])
def test_lines_are_read_in_any_encoding_however_they_arrive(encoding, piece):
    data = f"{JUNGLE}\r\n\r\n{GO}".encode(encoding)
    pieces = (data[start : start + piece] for start in range(0, len(data), piece))
    assert [line for line in read_lines(lambda: next(pieces, b"")) if line] == [JUNGLE, GO]
