"""Each of these fails if one guard of the core, the tables or the files is taken out."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.core import log as log_module
from game.core.authority import Authority
from game.core.errors import IllegalMoveError, InputError
from game.registry import rules_for
from game.room.commands import Reorder
from game.storage import library, textfile
from game.storage.record import read_record
from game.storage.savefile import seed_file
from game.storage.settings_file import SettingsFile
from game.tables.dealer import SEED_BYTES, Dealer
from tests.core.test_saves import resume, saved

only_posix = pytest.mark.skipif(os.name == "nt", reason="needs links and pipes")
OPEN_IN_FIRST_RELEASE = """
import sys
from pathlib import Path
from game.core.record import read_record
from game.registry import rules_for

path = Path(sys.argv[1])
print(len(read_record(path, rules_for).whole().moves))
"""


def test_an_undo_asked_for_at_an_older_revision_is_refused(new_table, play):
    table = new_table("jungle-rumble")
    play(table, "act tiger 1")
    with pytest.raises(IllegalMoveError, match="moved on"):
        Authority(table.log, 5).undo(0, 4, table.is_bot)
    assert len(table.log.moves) == 1


def test_a_table_refuses_an_illegal_move_before_anybody_hears_of_it(new_table):
    table = new_table()
    assert table.check_move(table.log.rules.parse("draw")) == 0
    with pytest.raises(IllegalMoveError, match="coins"):
        table.check_move(table.log.rules.parse("expand"))


def test_a_log_at_the_move_limit_is_over_and_takes_no_more(new_table, play, monkeypatch):
    monkeypatch.setattr(log_module, "MAX_MOVES", 3)
    table = new_table()
    play(table, "draw", "load 1")
    assert table.log.finished and read_record(table.record, rules_for).log.finished
    with pytest.raises(IllegalMoveError, match="at most 3"):
        table.log.play(table.log.rules.parse("draw"))


def test_a_rewound_log_counts_its_draws_again(new_table, play):
    table = new_table()
    play(table, "draw", "load 1", "draw")
    table.log.rewind(3)
    assert table.log.draws == 1


def test_the_order_of_play_can_change_only_before_the_first_move(new_table, play):
    table = new_table()
    table.ask(Reorder((1, 0)))
    play(table, "draw")
    with pytest.raises(InputError):
        table.ask(Reorder((1, 0)))
    assert table.log.header.names == read_record(table.record, rules_for).log.header.names == ("小明", "Ada")


@pytest.mark.parametrize("seed", [b"", b"abcd", b"\xff" * 64])
def test_a_damaged_seed_gives_draws_that_nobody_can_foresee(seed, tmp_path):
    seed_file(tmp_path / "game").write_bytes(seed)
    first, second = (Dealer.kept_beside(tmp_path / "game").seed for _ in range(2))
    assert first != second and len(first) == SEED_BYTES


def test_a_table_closed_twice_leaves_the_save_to_its_next_player(new_table, play):
    first = new_table()
    first.close()
    second = resume(first.record)
    play(second, 5)
    second.close()
    first.close()
    assert saved(first.record) == second.log.moves


def test_a_record_is_never_moved_aside_onto_another_seed(new_table, play):
    table = new_table()
    orphan = seed_file(table.record.with_stem(f"{table.record.stem}-2"))
    orphan.write_text("of a record that was sent away")
    table.record.write_text("something else")
    play(table, 1)
    assert orphan.read_text() == "of a record that was sent away"


def test_the_first_release_reads_a_new_save(new_table, play, first_release):
    table = new_table()
    play(table, 5)
    command = [sys.executable, "-c", OPEN_IN_FIRST_RELEASE, table.record]
    assert subprocess.check_output(command, cwd=first_release, text=True).split() == [str(len(table.log.moves))]


def test_a_file_is_on_the_disk_before_it_takes_the_old_ones_place(tmp_path, monkeypatch):
    path, synced = tmp_path / "file", []
    monkeypatch.setattr(textfile, "_sync", lambda file: synced.append((os.fstat(file).st_size, path.exists())))
    textfile.replace_file(path, b"whole")
    assert synced[0] == (5, False)


@only_posix
def test_a_link_stays_a_link_and_a_pipe_is_left_alone(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "file")
    textfile.replace_file(tmp_path / "link", b"whole")
    assert (tmp_path / "file").read_bytes() == b"whole"
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(OSError, match="not a plain file"):
        textfile.replace_file(tmp_path / "pipe", b"whole")


def test_a_new_file_never_replaces_one_that_another_program_makes_at_that_moment(tmp_path, monkeypatch):
    def too_late(path):
        monkeypatch.undo()
        Path(path).write_bytes(b"theirs")
        return path

    monkeypatch.setattr(textfile, "unused_path", too_late)
    ours = textfile.create_file(tmp_path / "game.jsonl", b"ours")
    assert ((tmp_path / "game.jsonl").read_bytes(), ours.read_bytes()) == (b"theirs", b"ours")


def test_deleting_a_game_spares_a_copy_that_the_player_made(new_table):
    table = new_table()
    table.close()
    backup = table.record.with_name(f"{table.record.name}.bak")
    backup.touch()
    library.delete(table.record)
    assert list(backup.parent.iterdir()) == [backup]


def test_a_settings_file_with_one_bad_value_is_kept_before_it_is_written(tmp_path):
    (tmp_path / "settings.json").write_text('{"volume": "loud"}')
    SettingsFile(tmp_path / "settings.json").change(muted=True)
    assert (tmp_path / "settings.damaged").read_text() == '{"volume": "loud"}'
