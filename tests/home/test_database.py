"""The file itself: private, rebuilt when damaged, refused when newer, and no reason to stop playing."""

import os
import sqlite3
import stat
from contextlib import closing

import pytest

from game.core.errors import InputError
from game.storage import database
from game.storage.home import Home
from tests.home.records import figures, save


@pytest.fixture
def lived_in():
    """A closed home, whose first game's record is gone. Gives it, with its figures."""
    gone, _ = save("gone"), save("kept")
    with closing(Home()) as home:
        figures(home)
        home.rename(home.named("Ada").id, "Adele", "tiger")
        home.keep("secret", "panda234")
        gone.unlink()
        return home, figures(home)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no modes")
def test_only_its_user_can_read_it(home):
    before = os.umask(0)
    try:
        here = Home()
        here.keep("secret", "panda234")
        here.back_up()
    finally:
        os.umask(before)
    modes = {file.name: stat.S_IMODE(file.stat().st_mode) for file in home.iterdir()}
    assert modes == dict.fromkeys(
        ["home.sqlite3", "home.sqlite3-wal", "home.sqlite3-shm", "home-backup.sqlite3"], 0o600
    )


DAMAGE = {
    "overwritten": lambda data: b"no database" * 999,
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "pages lost": lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    "the schema garbled": lambda data: data.replace(b"CREATE TABLE people", b"CREATE \xff\xfeBLE people"),
    "a result garbled": lambda data: data.replace(b'"human",', b'"human";'),
    "a kind of player garbled": lambda data: data.replace(b'"human",', b'"humon",'),
    "a row at odds with its index": lambda data: data.replace(b".jsonl", b"\0jsonl", 1),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_one_is_set_aside_and_rebuilt_from_its_backup_and_the_records(lived_in, damage):
    old, before = lived_in
    old.path.write_bytes(damaged := damage(old.path.read_bytes()))
    save("since", ("Cy", "2"))
    home = Home()
    after = figures(home)
    assert after.pop("Cy")[0] == 1 and after == before and home.kept("secret", str) == "panda234"
    [problem] = home.problems
    assert "home.damaged" in str(problem)
    assert len(home.path.with_suffix(".damaged").read_bytes()) >= len(damaged)
    assert not Home().problems and home.path.with_stem("home-backup").exists()


def test_with_its_backup_damaged_too_the_records_still_count(lived_in, home):
    for file in home.glob("*.sqlite3"):
        file.write_bytes(b"no database" * 999)
    here = Home()
    assert figures(here)["Ada"][0] == 1 and len(here.problems) == len(list(home.glob("*.damaged"))) == 2


def test_a_backup_does_not_bring_back_somebody_forgotten(lived_in):
    here = Home()
    here.forget(here.named("Bo").id)
    here.path.unlink()
    assert list(figures(Home())) == ["Adele"]


def test_a_newer_one_is_refused_and_left_as_it_is(lived_in, home):
    with closing(sqlite3.connect(lived_in[0].path)) as connection:
        connection.execute(f"PRAGMA user_version = {database.VERSION + 1}")
    before = {file: file.read_bytes() for file in home.glob("home*")}
    with pytest.raises(InputError, match="newer Menagerie"):
        Home()
    assert {file: file.read_bytes() for file in home.glob("home*")} == before


def test_one_whose_header_forbids_writing_gives_way_to_its_backup_in_memory(lived_in):
    old, before = lived_in
    data = old.path.read_bytes()
    old.path.write_bytes(data[:18] + b"\x07" + data[19:])  # SQLite's write version
    here = Home()
    here.keep("secret", "zebra567")
    assert figures(here) == before and here.kept("secret", str) == "zebra567" and len(here.problems) == 1


def test_a_full_disk_is_told_once_and_what_changed_meanwhile_is_written_later(lived_in):
    here = Home()
    here._connection.execute("PRAGMA max_page_count = 1")
    here.keep("room", "x" * 100_000)
    cy = here.named("Cy")
    assert figures(here) == lived_in[1] and here.person(cy.id) == cy and len(here.kept("room", str)) == 100_000
    assert len(here.problems) == 1 and "full" in str(here.problems[0])
    there = Home()
    assert there.person(cy.id) is None
    dee = there.named("Dee")
    here.close()
    assert (there.person(cy.id), there.person(dee.id), len(there.kept("room", str))) == (cy, dee, 100_000)


def test_a_home_that_cannot_be_made_serves_from_memory(home):
    home.write_text("in the way")
    here = Home()
    here.change_own(here.owner().id, language="zh-Hans")
    assert here.own(here.owner().id).language == "zh-Hans" and figures(here) == {}
    here.close()
    assert len(here.problems) == 1 and home.read_text() == "in the way"
