"""The program on machines unlike a developer's: odd folders and locales, full disks, no speaker, screen or terminal."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs
import pygame
import pygame_gui
import pytest

from game.commands.arguments import parse
from game.core.errors import InputError
from game.registry import rules_for
from game.storage import paths
from game.storage.record import read_record
from game.window.render import wrapping
from game.window.shell import launch

ROOT = Path(__file__).parents[1]
RECORD = ROOT / "tests" / "golden" / "zooloretto-2p-01.jsonl"
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
HOST = "host zooloretto --seats hard,easy --think 0.001 --headless --bind 127.0.0.1 --port 0 --no-announce"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def python(*words, prefix=(), **variables):
    environment = {name: value for name, value in (os.environ | variables).items() if value is not None}
    command = [*prefix, sys.executable, *map(str, words)]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8", timeout=120)
    return done.returncode, done.stdout, done.stderr


def test_a_game_is_saved_in_a_chinese_home_under_an_ascii_locale(tmp_path):
    home = tmp_path / "小明 的 家"
    status, _, errors = python("main.py", *HOST.split(), MENAGERIE_HOME=str(home), **ASCII_LOCALE)
    assert (status, errors) == (0, "")
    (save,) = (home / "saves").glob("*.jsonl")
    assert read_record(save, rules_for).whole().finished


def test_an_error_names_a_chinese_file_under_an_ascii_locale(tmp_path):
    status, _, errors = python("main.py", "replay", tmp_path / "棋局.jsonl", **ASCII_LOCALE)
    assert status == 2
    assert "棋局.jsonl" in errors


def test_it_draws_when_installed_in_a_chinese_folder_under_an_ascii_locale(tmp_path):
    folder = tmp_path / "游戏 程序"
    for part in ("game", "assets"):
        shutil.copytree(ROOT / part, folder / part)
    shutil.copytree(
        Path(pygame_gui.__file__).parent, folder / "pygame_gui", ignore=shutil.ignore_patterns("*JP*", "*KR*")
    )
    main = shutil.copy(ROOT / "main.py", folder)
    outcome = python(main, "picture", RECORD, "--size", "640x480", "--out", folder / "图.png", **ASCII_LOCALE)
    assert outcome == (0, "", "")
    assert pygame.image.load(folder / "图.png").size == (640, 480)


@linux_only
@pytest.mark.parametrize(("options", "cause"), [("ro", "the disk is read-only"), ("size=4k", "the disk is full")])
def test_a_game_is_played_to_its_end_on_a_disk_that_takes_nothing(home, options, cause):
    home.mkdir()
    mount = f'mount -t tmpfs -o {options} none "$0" && "$@"'
    prefix = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount, home]
    if not shutil.which("unshare") or python("-c", "", prefix=prefix)[0]:
        pytest.skip("cannot mount a disk of its own")
    status, output, errors = python("main.py", *HOST.split(), prefix=prefix)
    assert status == 0
    assert "The game is over" in output
    assert cause in errors
    assert sorted(line.split(" cannot be saved")[0] for line in errors.splitlines()) == [
        "People and results",
        "The game",
    ]


def test_a_user_with_no_home_is_told_what_to_set(home, monkeypatch):
    def homeless(*_, **__):
        raise RuntimeError("could not determine the home directory")

    monkeypatch.setattr(platformdirs, "user_data_path", homeless)
    assert paths.data_folder() == home
    monkeypatch.delenv("MENAGERIE_HOME")
    with pytest.raises(OSError, match="set MENAGERIE_HOME"):
        paths.data_folder()


@linux_only
def test_having_no_sound_device_makes_no_noise_on_the_terminal():
    script = (
        "import sys, pygame\n"
        "from game.storage import paths, settings_file\n"
        "from game.window.shell.sound import Sound\n"
        "Sound(settings_file.SettingsFile(paths.settings_file())).play('click')\n"
        "print(pygame.mixer.get_init(), file=sys.stderr)"
    )
    assert python("-c", script, SDL_AUDIODRIVER="alsa", AUDIODEV="absent") == (0, "", "None\n")


@linux_only
def test_having_no_display_is_one_line():
    unset = dict.fromkeys(["DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"])
    assert python("main.py", "--lang", "en", **unset) == (2, "", "menagerie: there is no display to open a window on\n")


def test_commands_work_with_no_standard_streams_as_in_a_windowed_program(tmp_path):
    script = "import sys, main; sys.stdin = sys.stdout = sys.stderr = None; sys.exit(main.main())"
    words = ["simulate", "zooloretto", "--seats", "easy,easy", "--games", 1, "--records", tmp_path]
    assert python("-c", script, *words) == (0, "", "")
    assert read_record(tmp_path / "zooloretto-0001.jsonl", rules_for).whole().finished


def test_with_no_terminal_an_error_is_shown_in_a_box(tmp_path, monkeypatch):
    boxes = []
    monkeypatch.setattr(sys, "__stderr__", None)
    monkeypatch.setattr(pygame.display, "message_box", lambda _, message, **__: boxes.append(message))
    with pytest.raises(InputError):
        launch.run(parse([str(tmp_path / "gone.jsonl")]), lan=None, phones=None)
    assert ["gone.jsonl" in message for message in boxes] == [True]


def test_a_long_path_in_a_warning_is_broken_and_not_shrunk():
    pygame.font.init()
    path = "/home/ada/.local/share/Menagerie/saves/zooloretto-20260101-120000-abcdef.jsonl"
    size, lines = wrapping.fit(f"Cannot save to {path}", 20, (200, 400))
    assert size == 20
    assert path in "".join(lines)
