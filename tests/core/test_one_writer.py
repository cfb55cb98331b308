"""No save is destroyed or written by two programs, and none loses its seed."""

import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.core.errors import InputError
from game.registry import rules_for
from game.storage import textfile
from game.storage.home import Home
from game.storage.library import Library
from game.storage.savefile import seed_file
from tests.core.test_saves import resume, saved, warnings

KILLED_WHILE_WRITING = """
import os, sys
from pathlib import Path
from game.storage.textfile import replace_file

Path.replace = lambda *_: os._exit(9)
replace_file(Path(sys.argv[1]), b"half")
"""


def test_a_program_with_another_home_may_not_have_an_open_save(new_table, tmp_path, monkeypatch):
    table = new_table()
    monkeypatch.setenv("MENAGERIE_HOME", str(tmp_path / "another"))
    with pytest.raises(InputError, match="open in another window"):
        resume(table.record)
    table.close()
    resume(table.record).close()
    assert set(table.record.parent.iterdir()) == {table.record, seed_file(table.record)}


def test_what_another_program_wrote_into_an_open_save_is_kept_with_its_seed(new_table, play):
    table, other = new_table(), new_table(seed=2)
    play(other, 30)
    for file in (Path, seed_file):
        shutil.copy(file(other.record), file(table.record))
    [warning] = warnings(play(table, 3))
    kept = table.record.with_stem(f"{table.record.stem}-2")
    assert kept.name in warning
    assert (saved(kept), saved(table.record)) == (other.log.moves, table.log.moves)
    assert seed_file(kept).read_bytes() == seed_file(other.record).read_bytes() != seed_file(table.record).read_bytes()


@pytest.mark.parametrize(("name", "later"), [(b"Eva", 2), (b"Adele", 0)], ids=["same size", "same time"])
def test_an_edit_to_an_open_save_is_kept_as_it_was_made(new_table, play, name, later):
    table = new_table()
    play(table, 3)
    before, edited = table.record.stat(), table.record.read_bytes().replace(b"Ada", name)
    table.record.write_bytes(edited)
    os.utime(table.record, ns=(before.st_atime_ns, before.st_mtime_ns + later * 10**9))
    assert warnings(play(table, 1))
    assert table.record.with_stem(f"{table.record.stem}-2").read_bytes() == edited
    assert saved(table.record) == table.log.moves


@pytest.mark.skipif(os.name == "nt", reason="Windows does not let a folder with an open file vanish")
def test_a_saves_folder_that_vanishes_comes_back_with_record_seed_and_lock(new_table, play, home):
    table = new_table(seed=None)
    seed = seed_file(table.record).read_bytes()
    shutil.rmtree(home)
    assert not warnings(play(table, 1))
    assert (saved(table.record), seed_file(table.record).read_bytes()) == (table.log.moves, seed)
    with pytest.raises(InputError, match="open in another window"):
        resume(table.record)


def test_a_save_that_another_program_is_reading_goes_on_as_windows_allows(new_table, play, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "in use by another process")

    table = new_table()
    table.close()
    monkeypatch.setattr(Path, "replace", refuse)
    resumed = resume(table.record)
    assert not warnings(play(resumed, 5))
    resumed.close()
    assert saved(table.record) == resumed.log.moves and resumed.saved


def newest():
    library = Library(Home(), rules_for)
    library.scan()
    return library.newest_unfinished(60)[0].file


def test_continue_takes_the_game_last_played_whatever_the_file_times(new_table, play):
    first, second = new_table(), new_table()
    first.close(), second.close()
    again = resume(first.record)
    play(again, 2)
    again.close()
    for order in ((first, second), (second, first)):
        for when, table in enumerate(order, 2_000_000_000):
            os.utime(table.record, (when, when))
        assert newest() == first.record.name


def test_of_two_games_open_at_once_continue_takes_the_one_played_to_the_last(new_table, play):
    first, second = new_table(), new_table()
    second.close()
    play(first, 2)
    first.close()
    os.utime(second.record, (2_000_000_000,) * 2)
    assert newest() == first.record.name


def test_saves_of_the_first_release_go_by_their_start(home):
    sample = (Path(__file__).parents[1] / "samples" / "record-format-1.jsonl").read_text("utf-8")
    (home / "saves").mkdir(parents=True)
    for name, year, copied in (("new", "2002", 1_700_000_000), ("old", "2001", 1_700_000_009)):
        before, after = sample.split('"started": "')
        (home / "saves" / f"{name}.jsonl").write_text(f'{before}"started": "{year}{after[4:]}', "utf-8")
        os.utime(home / "saves" / f"{name}.jsonl", (copied, copied))
    assert newest() == "new.jsonl"


def test_the_next_write_to_a_folder_clears_what_a_kill_left_there_and_nothing_else(tmp_path):
    root = Path(__file__).parents[2]
    subprocess.run([sys.executable, "-c", KILLED_WHILE_WRITING, tmp_path / "killed"], cwd=root, check=False)
    assert len(list(tmp_path.iterdir())) == 1
    (tmp_path / ".letter.12.tmp").write_text("another program's")
    textfile.replace_file(tmp_path / "next", b"whole")
    assert {file.name for file in tmp_path.iterdir()} == {".letter.12.tmp", "next"}


def test_drafts_that_the_first_release_left_among_the_saves_are_cleared(home):
    (home / "saves").mkdir(parents=True)
    (home / "saves" / ".zooloretto-20260101-120000-abcdef.jsonl.77.tmp").write_text("half")
    Library(Home(), rules_for).scan()
    assert not list((home / "saves").iterdir())


def test_a_draft_cleared_away_by_another_program_is_written_again(tmp_path, monkeypatch):
    def cleared(draft, path):
        monkeypatch.undo()
        draft.unlink()
        draft.replace(path)

    monkeypatch.setattr(Path, "replace", cleared)
    textfile.replace_file(tmp_path / "file", b"whole")
    assert (tmp_path / "file").read_bytes() == b"whole"


def test_on_macos_every_write_asks_the_drive_to_empty_its_cache(tmp_path, monkeypatch):
    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda descriptor, command: asked.append(command))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(sys, "platform", "darwin")
    textfile.replace_file(tmp_path / "file", b"one\n")
    assert set(asked) == {51}
    asked.clear()
    textfile.append_to_file(tmp_path / "file", b"two\n")
    assert asked == [51]


def test_a_later_launch_opens_no_save_to_put_them_in_order(new_table, monkeypatch):
    tables = [new_table() for _ in range(3)]
    for table in tables:
        table.close()
    first = newest()
    monkeypatch.delattr("game.storage.saves._last_played")
    assert newest() == first
