"""The archive that a family downloads, on a Windows that has no Python: unpacked, double-clicked and played."""

import json
import os
import shutil
import subprocess
import time
from pathlib import Path

from tests.lan.programs import ROOT, wait_for

ARCHIVE = ROOT / "dist" / "Menagerie-Windows-AMD64.zip"


def test_the_archive_is_small_enough():
    assert ARCHIVE.stat().st_size < 85_000_000


def test_it_plays_against_the_hard_bot_and_leaves_no_process_behind(screen):
    (user,) = Path(os.environ["WINEPREFIX"], "drive_c", "users").glob("*/AppData")
    folder, home = user.parent / "下載 的 遊戲", user / "Local" / "Menagerie"
    for old in (folder, home):
        shutil.rmtree(old, ignore_errors=True)
    shutil.unpack_archive(ARCHIVE, folder)
    home.mkdir()
    setup = {"seats": [{}, {"kind": "hard", "colour": "blue"}]}
    settings = {"format": 1, "language": "zh-Hant", "think_seconds": 0.05, "setup": setup}
    (home / "settings.json").write_text(json.dumps(settings))

    def processes():
        return [line for line in screen.run("ps", "-eo", "args", "-ww").splitlines() if "Menagerie.exe" in line]

    def has_played():
        screen.run("xdotool", "key", "Return")  # Play, Start, and then whatever has the focus.
        time.sleep(0.3)
        return any(save.read_text("utf-8").count('"move"') > 20 for save in home.glob("saves/*.jsonl"))

    ours = ("MENAGERIE_", "SDL_", "PYGAME_", "PYTHON")
    plain = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    # `start` opens it as Explorer would, with no standard streams.
    command = ["wine", "start", "/wait", "/unix", folder / "Menagerie" / "Menagerie.exe"]
    with subprocess.Popen(command, env=plain, cwd=folder, stdin=subprocess.DEVNULL) as program:
        try:
            wait_for(lambda: "Menagerie" in screen.run("wmctrl", "-l", check=False), "its window")
            wait_for(has_played, "twenty moves")
            assert any("--multiprocessing-fork" in line for line in processes())
            screen.run("wmctrl", "-c", "Menagerie")
            assert program.wait(120) == 0
        finally:
            program.kill()
    wait_for(lambda: not processes(), "its processes to end")
    assert not list(home.rglob("*.log"))
