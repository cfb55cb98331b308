import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.bots.worker import InlineThinker
from game.core.errors import InputError
from game.core.table import Announcement
from game.registry import rules_for
from game.storage import savefile, textfile
from game.storage.record import read_record
from game.tables.local_table import LocalTable

PLAYER = """
from random import Random
from tests.room.rooms import started

table = started("zooloretto", ("human", "human"))
rules = table.log.rules
while not table.log.finished:
    table.play(Random(len(table.log.moves)).choice(rules.legal(table.log.state)))
    print(len(table.log.moves), flush=True)
input()
"""


def saved(path):
    return read_record(path, rules_for).whole().moves


def resume(path):
    return LocalTable.resume(path, rules_for, InlineThinker())


def warnings(notices):
    return [str(notice.text) for notice in notices if isinstance(notice, Announcement) and notice.warning]


def break_disk(patch, number):
    def fail(descriptor):
        raise OSError(number, os.strerror(number))

    patch.setattr(textfile.os, "fsync", fail)


@pytest.mark.parametrize("game", ["zooloretto", "jungle-rumble"])
def test_every_move_is_on_disk_before_its_notice(game, new_table, play):
    table = new_table(game)
    for seed in range(20):
        play(table, 1, seed=seed)
        assert saved(table.record) == table.log.moves
    assert len(table.log.moves) >= 20


@pytest.mark.parametrize("shown", [1, 25, 90])
def test_a_killed_game_resumes_and_draws_the_same_tiles(shown, home, new_table, play):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", PLAYER], cwd=Path(__file__).parents[2], **pipes) as player:
        try:
            while int(player.stdout.readline()) < shown:
                pass
            [path] = home.glob("saves/*.jsonl")
            with pytest.raises(InputError, match="open in another window"):
                resume(path)
        finally:
            player.kill()
        last_shown = max([shown, *map(int, player.stdout.read().split())])
    resumed, undisturbed = resume(path), new_table()
    assert len(resumed.log.moves) >= last_shown
    for table in (resumed, undisturbed):
        while not table.log.finished:
            play(table, 1, seed=len(table.log.moves))
    resumed.close()
    assert saved(path) == undisturbed.log.moves


def test_a_game_stopped_between_draw_and_reveal_reveals_the_same_tile(new_table, play):
    table = new_table(seed=None)
    play(table, "draw")
    table.close()
    whole = table.record.read_bytes()
    table.record.write_bytes(b"".join(whole.splitlines(keepends=True)[:-1]))
    resume(table.record).close()
    assert saved(table.record) == table.log.moves


@pytest.mark.parametrize(("number", "cause"), [(errno.ENOSPC, "the disk is full"), (errno.EROFS, "read-only")])
def test_a_failing_disk_warns_once_and_catches_up_later(number, cause, new_table, play, monkeypatch):
    table = new_table()
    play(table, 5)
    before = list(table.log.moves)
    with monkeypatch.context() as patch:
        break_disk(patch, number)
        [warning] = warnings(play(table, 10))
    assert cause in warning
    assert saved(table.record)[: len(before)] == before
    assert not warnings(play(table, 1))
    assert saved(table.record) == table.log.moves
    assert not list(table.record.parent.glob(".*.tmp"))


def test_a_game_begun_on_a_full_disk_keeps_its_seed_once_there_is_room(new_table, play, monkeypatch):
    with monkeypatch.context() as patch:
        break_disk(patch, errno.ENOSPC)
        table = new_table()
    play(table, 1)
    table.close()
    resumed, undisturbed = resume(table.record), new_table()
    play(undisturbed, 1)
    for each in (resumed, undisturbed):
        play(each, 30)
        each.close()
    assert resumed.log.moves == undisturbed.log.moves


def test_a_home_that_is_no_folder_only_warns(home, new_table, play):
    home.write_text("in the way")
    table = new_table()
    assert len(warnings(play(table, 10))) == 1
    assert len(table.log.moves) >= 10


def test_a_save_deleted_in_play_comes_back(new_table, play):
    table = new_table()
    table.record.unlink()
    assert not warnings(play(table, 1))
    assert saved(table.record) == table.log.moves


def test_a_second_copy_may_have_the_save_only_once_the_first_has_closed(new_table, play):
    table = new_table()
    play(table, 3)
    with pytest.raises(InputError, match="open in another window"):
        resume(table.record)
    table.close()
    second = resume(table.record)
    second.close()
    assert second.log.moves == table.log.moves


def test_a_damaged_record_is_never_overwritten(new_table, play):
    table = new_table()
    play(table, "draw", "load 1", "draw", "load 2")
    table.close()
    damaged = table.record.read_bytes().replace(b"load 1", b"load 9")
    table.record.write_bytes(damaged)
    resumed = resume(table.record)
    play(resumed, "load 1", "draw", "load 2")
    resumed.close()
    assert table.record.read_bytes() == damaged
    assert saved(resumed.record) == table.log.moves


def test_a_torn_record_goes_on_with_a_warning_and_a_copy(new_table, play):
    table = new_table()
    play(table, "draw", "load 1")
    table.close()
    torn = table.record.read_bytes()[:-6]
    table.record.write_bytes(torn)
    resumed = resume(table.record)
    assert warnings(play(resumed, "load 1")) == ["line 4 was cut short and is left out"]
    resumed.close()
    assert saved(table.record) == table.log.moves
    assert [copy.read_bytes() for copy in table.record.parent.glob("*.torn")] == [torn]


def test_a_record_edited_into_utf_16_is_not_appended_to_as_utf_8(new_table, play):
    table = new_table()
    table.close()
    table.record.write_bytes(table.record.read_text("utf-8").rstrip().encode("utf-16"))
    resumed = resume(table.record)
    play(resumed, "draw", "load 1")
    resumed.close()
    assert len(saved(table.record)) == 3


def test_the_seed_stays_out_of_the_record(new_table):
    record = new_table(seed=None).record
    seed = Path(f"{record}.seed")
    assert seed.read_text() not in record.read_text("utf-8")
    assert os.name == "nt" or seed.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("by", ["waiting", "closing"])
def test_a_disk_that_recovers_gets_the_game_without_another_move(by, new_table, play, monkeypatch):
    table = new_table()
    with monkeypatch.context() as patch:
        break_disk(patch, errno.ENOSPC)
        play(table, 10)
    assert table.failing_to_save
    monkeypatch.setattr(savefile, "RETRY_SECONDS", 0)
    table.poll() if by == "waiting" else table.close()
    assert saved(table.record) == table.log.moves and table.saved


def test_an_append_that_fails_leaves_no_half_line(tmp_path, monkeypatch):
    path = tmp_path / "record"
    path.write_bytes(b"whole\n")
    break_disk(monkeypatch, errno.ENOSPC)
    with pytest.raises(OSError):
        textfile.append_to_file(path, b"more\n")
    assert path.read_bytes() == b"whole\n"
