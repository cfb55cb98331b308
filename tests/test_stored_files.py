"""What 2.0.0 keeps beside the saves opens whole."""

import json
import shutil
from pathlib import Path

import pytest

from game.bots.puzzles import Progress
from game.core.header import Aids, Seat
from game.registry import rules_for
from game.room.opening import room_of
from game.storage import paths
from game.storage.home import Home
from game.storage.record import parse_record
from game.storage.settings import Own, Places
from game.storage.settings_file import SettingsFile
from game.tables.keeping import last_room, new_evening
from game.tables.phones import phones_were_at
from net.phones import memory


@pytest.fixture(autouse=True)
def _samples(home):
    shutil.copytree(Path(__file__).parent / "samples" / "home-2.0.0", home)


def test_settings():
    file = SettingsFile(paths.settings_file())
    now = file.now
    assert not file.problems and now.places == Places(0, ("阿嬤", "Ada"), (0, 0))
    assert (now.large_board, now.large_text_scale, now.window_position, now.maximised) == (True, 1.5, (40, 60), True)


def test_what_each_person_likes():
    home = Home()
    assert [home.own(home.named(name).id) for name in ("阿嬤", "Ada")] == [
        Own("zh-Hant", 2),
        Own(aids=Aids(hints=False)),
    ]


def test_the_last_set_up_is_the_next_evenings():
    home = Home()
    room = new_evening(home, "jungle-rumble", rules_for, Aids())
    assert last_room(home).left and (room.game, room.first) == ("zooloretto", "")
    assert room.players() == [Seat("Ada", "human", "red", home.named("Ada").id), Seat("Mochi", "6", "blue")]


def test_so_is_the_first_releases_with_its_text_cleaned():
    text = (Path(__file__).parent / "samples" / "settings-format-1.json").read_text("utf-8")
    paths.settings_file().write_text(text.replace("Zoë", "Zoë\\u200b").replace("panda", " Panda"), "utf-8")
    room = new_evening(Home(), "zooloretto", rules_for, Aids())
    assert [seat[:3] for seat in room.players()] == [("Zoë", "human", "green"), ("Pepper", "hard", "red")]
    assert (room.game, room.first, room.options) == ("jungle-rumble", "red", {"zooloretto": {"species": ["panda"]}})


def test_a_phone_finds_its_game_and_its_seat():
    home, header = Home(), {"format": 1, "game": "jungle-rumble", "players": ["Ada", "阿嬤"], "id": "5f0c" * 8}
    room = room_of(parse_record(json.dumps(header).encode(), rules_for).whole())
    kept = memory.recall(home, room.id)
    assert phones_were_at(home, room.id) and not phones_were_at(home, "another room")
    assert (kept.port, kept.secret) == (47880, "panda234")
    assert kept.phones == {"ab" * 16: memory.Phone((home.person(room.sitter(1).id).id,))}


def test_progress_in_puzzles():
    home = Home()
    progress = Progress(home, home.owner())
    assert [progress.is_solved(puzzle) for puzzle in progress._own.values()] == [True, False]
