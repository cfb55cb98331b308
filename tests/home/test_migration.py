"""A home of an earlier release opens whole."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.bots.puzzles import Progress
from game.core.header import Aids
from game.storage import paths
from game.storage.home import Home
from game.storage.settings import Own
from game.storage.settings_file import SettingsFile
from tests.home import old_home
from tests.home.records import GAME, figures

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples"
# Games, wins and rating, as 2.0.0 itself gives them for `old_home.fill(60, seed=1)`.
IN_2_0_0 = {
    "Ada": (24, 11, 1020),
    "Player 1": (19, 11, 1070),
    "bo": (19, 9, 1110),
    "Pip": (14, 6, 927),
    "小明": (10, 2, 468),
    "Cy": (1, 1, 715),
}
KILLED = """
import os, sys
from game.bots.ratings import ratings_of
from game.storage.home import Home

left, sql = int(sys.argv[1]), Home.sql

def counting_down(*arguments):
    global left
    left -= 1
    return sql(*arguments) if left else os._exit(9)

Home.sql = counting_down
ratings_of(Home(), "jungle-rumble")
"""


@pytest.fixture
def second_release(home):
    shutil.copytree(SAMPLES / "home-2.0.0", home)
    settings = json.loads(paths.settings_file().read_text("utf-8")) | {"name": "Ada", "lessons": {GAME: 4}}
    paths.settings_file().write_text(json.dumps(settings), "utf-8")
    (home / "library.json").write_text("{}")
    old_home.fill(60, seed=1)


def check_whole(home):
    assert figures(home) == IN_2_0_0 and len(home.everybody()) == len(IN_2_0_0) + 1
    ada = home.owner()
    assert (ada.name, home.lessons(ada.id), home.own(ada.id)) == ("Ada", {GAME: 4}, Own(aids=Aids(hints=False)))
    assert home.own(home.named("阿嬤").id) == Own("zh-Hant", 2)
    progress = Progress(home, ada)
    added = progress.own("zooloretto")
    assert [(each.players, progress.is_solved(each)) for each in added] == [(3, True), (4, False)]
    assert not home.problems and not SettingsFile(paths.settings_file()).problems


def test_a_home_of_2_0_0_has_the_same_people_counts_ratings_and_progress(second_release, home):
    check_whole(Home())
    assert not (home / "library.json").exists()


@pytest.mark.parametrize("statements", [3, 12, 40, 130, 400])
def test_a_kill_in_the_middle_loses_nothing(second_release, statements):
    assert subprocess.run([sys.executable, "-c", KILLED, str(statements)], cwd=ROOT, check=False).returncode == 9
    check_whole(Home())


def test_it_happens_once(second_release):
    first = Home()
    first.set_lesson(first.owner().id, GAME, 9)
    first.forget(first.named("阿嬤").id)
    first.close()
    later = Home()
    assert later.lessons(later.owner().id) == {GAME: 9} and [each.name for each in later.people()] == ["Ada"]


def test_a_home_of_1_0_0_gives_its_name_and_lessons_to_the_owner(home):
    shutil.copytree(SAMPLES / "lan-1.0.0" / "home", home)
    shutil.copy(SAMPLES / "settings-format-1.json", paths.settings_file())
    here = Home()
    assert (here.owner().name, here.lessons(here.owner().id)) == ("小明", {"zooloretto": 4})


def test_what_cannot_be_read_costs_only_itself_and_stays(home):
    home.mkdir()
    people = {"Bo": {"language": "elvish"}, "Cy\x1b": {"language": "en"}}
    paths.settings_file().write_text(json.dumps({"name": [], "lessons": {GAME: 2}, "people": people}))
    (home / "puzzles.json").write_bytes(b'{"solved": ["a\xff')
    here = Home()
    assert (here.owner().name, here.lessons(here.owner().id)) == ("Player 1", {GAME: 2})
    assert here.own(here.named("Cy").id) == Own("en") and (home / "puzzles.json").exists()


def test_the_sample_database_opens_whole(home):
    home.mkdir()
    shutil.copy(SAMPLES / "home-format-1.sqlite3", home / "home.sqlite3")
    here = Home()
    assert figures(here) == {"Adele": (4, 3, 1070), "Bo": (1, 0, 399)}
    adele = here.owner()
    assert (here.people(), adele.face, here.person("0" * 32).name) == ([adele], "tiger", "Adele")
    assert (here.own(adele.id), here.lessons(adele.id)) == (Own("zh-Hant"), {GAME: 4})
    assert Progress(here, adele).count_solved(GAME) == 1 and not here.problems
