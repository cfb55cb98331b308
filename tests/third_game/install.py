"""Acorns, a small game written against 1.0.0 by that release's "Adding a game". Never adapt it to later code.

The `third_game` fixture registers it in this process, and `third_game_checkout` gives a copy of the program with it.
"""

import shutil
from importlib import import_module
from pathlib import Path

from game import registry

GAME = "acorns"
FILES = Path(__file__).parent / "files"
ROOT = Path(__file__).parents[2]


def add_line(file, after, line):
    text = file.read_text("utf-8")
    assert after in text
    file.write_text(text.replace(after, after + line, 1), "utf-8")


def copy_with_third_game(checkout, folder):
    """Gives the folder, which then holds main.py and that checkout's own test driver."""
    for part in ("game", "net", "assets", "tests/ui"):
        shutil.copytree(checkout / part, folder / part)
    shutil.copy(checkout / "main.py", folder)
    shutil.copytree(FILES, folder, dirs_exist_ok=True)
    add_line(folder / "game" / "registry.py", "PACKAGES = {", f'"{GAME}": "{GAME}", ')
    return folder


def register(monkeypatch):
    """For rules, bots, board, lesson and rulebook. Menus and flags do not list it."""
    monkeypatch.setitem(registry.PACKAGES, GAME, GAME)
    for package in ("game", "game.ui.boards"):
        folders = [*import_module(package).__path__, str(FILES.joinpath(*package.split(".")))]
        monkeypatch.setattr(import_module(package), "__path__", folders)
    return GAME
