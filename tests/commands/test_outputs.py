"""What the commands write, and how they end when they cannot."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.registry import rules_for
from game.storage.record import read_record

GOLDEN = Path(__file__).parents[1] / "golden" / "zooloretto-2p-01.jsonl"
PICTURE = ("picture", "game.jsonl", "--size", "320x320", "--out")
HOST = ("host", "zooloretto", "--seats", "random,random", "--headless", "--port", "0", "--bind", "127.0.0.1")
needs_limits = pytest.mark.skipif(os.name == "nt", reason="needs a limit on the size of files")


@pytest.fixture
def record(tmp_path):
    return Path(shutil.copy(GOLDEN, tmp_path / "game.jsonl"))


@pytest.fixture
def with_no_room(start, tmp_path):
    """Runs the program where no file can grow past a few bytes. Gives its status and errors."""

    def limit():
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    def run(*words):
        process = start(*words, cwd=tmp_path, preexec_fn=limit, env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"})
        errors = process.communicate(timeout=120)[1].decode()
        return process.returncode, errors

    return run


@pytest.mark.parametrize(("out", "reason"), [("game.jsonl", ".png"), ("x.gif", ".png"), ("x.png", "not a picture")])
def test_picture_replaces_nothing_that_is_no_picture(out, reason, record, menagerie, tmp_path):
    shutil.copy(record, tmp_path / "x.png")
    status, _, errors = menagerie(*PICTURE, out)
    assert status == 2 and reason in errors
    assert record.read_bytes() == (tmp_path / "x.png").read_bytes() == GOLDEN.read_bytes()
    assert not (tmp_path / "x.gif").exists()


def test_the_suffix_decides_a_pictures_format_and_a_picture_is_replaced(record, menagerie, tmp_path):
    (tmp_path / "x.JPG").write_bytes(b"\x89PNG\r\n\x1a\n as the first release wrote it")
    assert menagerie(*PICTURE, "x.JPG") == (0, "", "")
    assert (tmp_path / "x.JPG").read_bytes().startswith(b"\xff\xd8\xff")


def test_a_record_flag_keeps_the_game_that_was_there_with_its_seed(record, menagerie, tmp_path):
    (tmp_path / "game.jsonl.seed").write_text("ab" * 32)
    status, _, errors = menagerie(*HOST, "--no-announce", "--record", record)
    assert status == 0 and "game-2.jsonl" in errors
    assert (tmp_path / "game-2.jsonl").read_bytes() == GOLDEN.read_bytes()
    assert (tmp_path / "game-2.jsonl.seed").read_text() == "ab" * 32 != (tmp_path / "game.jsonl.seed").read_text()
    assert "lan" in read_record(record, rules_for).whole().header.fields


@needs_limits
def test_a_record_flag_on_a_full_disk_loses_nothing_and_ends_with_status_1(record, with_no_room, tmp_path):
    status, errors = with_no_room(*HOST, "--no-announce", "--record", record)
    assert (tmp_path / "game-2.jsonl").read_bytes() == GOLDEN.read_bytes()
    assert status == 1 and "game-2.jsonl" in errors and "could not be written" in errors.splitlines()[-1]


@needs_limits
@pytest.mark.parametrize(
    "words", [(*PICTURE, "x.png"), ("simulate", "zooloretto", "--seats", "random,random", "--games=1", "--records=.")]
)
def test_a_full_disk_ends_a_command_with_status_1(words, record, with_no_room, tmp_path):
    status, errors = with_no_room(*words)
    assert (status, errors.count("\n")) == (1, 1) and "cannot write" in errors
    assert list(tmp_path.iterdir()) == [record]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(("words", "status"), [(("replay", GOLDEN), 1), (("--help",), 1), (("replay", "missing"), 2)])
def test_streams_on_a_full_disk_change_no_status(words, status, start):
    with Path("/dev/full").open("wb") as full:
        assert start(*words, stdout=full, stderr=full).wait(120) == status


def test_a_headless_game_ends_at_the_move_limit(tmp_path):
    program = "import main, game.core.log as log; log.MAX_MOVES = 25; raise SystemExit(main.main())"
    words = [sys.executable, "-c", program, *HOST, "--no-announce", "--record", tmp_path / "game.jsonl"]
    output = subprocess.check_output(words, cwd=GOLDEN.parents[2], text=True, timeout=120)
    assert "The game is over" in output and len(read_record(tmp_path / "game.jsonl", rules_for).log.moves) == 25
