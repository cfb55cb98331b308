"""Homes that 1.0.0 and 2.0.0 really made open whole. The figures are those that each release gave for its own.

In each, Ada was a LAN guest, changed her settings, took a lesson and finished two games at the computer, and a third
game was left. In 2.0.0 three puzzles were solved too, and the third game was 阿嬤's, on a phone.
"""

import shutil

import pytest

from game.bots.puzzles import Progress
from game.bots.worker import InlineThinker
from game.registry import GAMES, rules_for
from game.storage import paths
from game.storage.home import Home
from game.storage.library import Library
from game.storage.settings_file import SettingsFile
from game.tables.local_table import LocalTable
from tests.home.records import figures, table
from tests.lan.programs import ROOT
from tests.phones.sockets import Computer
from tests.room.rooms import play_on

# Games, wins and best score, in Zooloretto and in Jungle Rumble.
ZOO = {"Player 1": (1, 0, 5), "Bubbles": (1, 1, 42)}
STATISTICS = {
    "1.0.0": [ZOO, {"Ada": (1, 1, 61), "Player 1": (1, 0, 21), "Player 2": (1, 0, 51), "Sunny": (1, 1, 33)}],
    "2.0.0": [ZOO, {"Ada": (1, 1, 51), "Player 1": (1, 0, 10), "Player 2": (1, 0, 28), "Hops": (1, 1, 25)}],
}
MOVES_LEFT_AT = {"1.0.0": 41, "2.0.0": 8}
PHONES_TOKEN = "o9UaT7VHdJPHLwHDMs_aVB3-ZutOW7sI"


def copy_home(version, folder):
    shutil.copytree(ROOT / "tests" / "samples" / f"whole-home-{version}", folder)


def unfinished_in(home):
    library = Library(home, rules_for)
    library.scan()
    return library.path_of(library.newest_unfinished(seconds=600)[0].file)


@pytest.mark.parametrize("version", STATISTICS)
def test_its_results_settings_lessons_and_unfinished_game_are_all_there(version, home):
    copy_home(version, home)
    here, settings = Home(), SettingsFile(paths.settings_file())
    people = [{row.name: (row.played, row.won, row.best) for row in table(here, game)} for game in GAMES]
    assert people == STATISTICS[version]
    assert (here.owner().name, here.lessons(here.owner().id)) == ("Ada", {"jungle-rumble": 19})
    assert (settings.now.volume, settings.now.large_text) == (35, True) and not (settings.problems or here.problems)
    game = LocalTable.resume(unfinished_in(here), rules_for, InlineThinker())
    assert len(game.log.moves) == MOVES_LEFT_AT[version]
    play_on(game)
    game.close()
    assert sum(row.played for row in table(here, "zooloretto")) == 4


def test_the_second_releases_ratings_puzzles_and_phone_are_too(home):
    copy_home("2.0.0", home)
    here = Home()
    ratings = [{name: rating for name, (*_, rating) in figures(here, game).items()} for game in GAMES]
    assert ratings == [{"Player 1": 266}, {"Ada": 683, "Player 1": 545, "Player 2": 245}]
    assert Progress(here, here.owner()).count_solved("zooloretto") == 3
    game = LocalTable.resume(unfinished_in(here), rules_for, InlineThinker())
    computer = Computer(room=game.room.id)
    try:
        computer.table = game
        computer.step()
        phone = computer.connect(token=PHONES_TOKEN)
        computer.until(lambda: phone.seats or game.room.knocks)
        assert phone.room["name"] == "阿嬤" and phone.seats == [0]
    finally:
        computer.close()
