"""The `picture` command."""

import os
from argparse import Namespace
from contextlib import closing
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NoReturn

import pygame

from game.bots.worker import InlineThinker
from game.commands.replay import checked_log
from game.core.errors import InputError
from game.core.text import tr
from game.storage.home import Home
from game.storage.settings_file import SettingsFile
from game.storage.textfile import replace_file, shown_path, start_of, writing
from game.tables.still_table import StillTable
from game.ui.room.viewer import GameViewer
from game.ui.table.audience import Audience
from game.window.scenes.table import TableScene
from game.window.shell.app import App
from game.window.shell.window import Window
from game.window.table.scene import screen_of

DEFAULT_SIZE = (1920, 1080)
_SUFFIXES = (".png", ".jpg", ".jpeg")
_SIGNATURES = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff")


def run(arguments: Namespace) -> int:
    log, out = checked_log(arguments.file), Path(arguments.out)
    _check_output(out)
    if arguments.at is not None:
        if arguments.at > len(log.moves):
            raise InputError(tr("--at {at} is past the record's {count} moves", at=arguments.at, count=len(log.moves)))
        log.rewind(arguments.at)
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    # The same record gives the same picture, whatever this player's settings are.
    store = SettingsFile(Path(os.devnull))
    store.override(language=arguments.lang or "system", tabletop=bool(arguments.tabletop), muted=True)
    with TemporaryDirectory() as nowhere, closing(Home(Path(nowhere))) as home:
        app = App(Window(arguments.size or DEFAULT_SIZE), store, home, InlineThinker(), _no_lan)
        viewer = GameViewer(Audience(StillTable(log)), screen_of(app.shell, app.bots))
        scene = TableScene(app.shell, viewer, seated=True)
        app.stack.push(scene)
        scene.build()
        scene.draw(app.window.surface)
    data = BytesIO()
    pygame.image.save(app.window.surface, data, f"picture{out.suffix.lower()}")
    with writing(out):
        replace_file(out, data.getvalue())
    return 0


def _check_output(out: Path) -> None:
    """A picture may replace a picture, and nothing else. Raises InputError."""
    if out.suffix.lower() not in _SUFFIXES:
        raise InputError(tr("{file} must end in one of {suffixes}", file=shown_path(out), suffixes=_SUFFIXES))
    with writing(out):
        held = start_of(out, 8)
    if held and not held.startswith(_SIGNATURES):
        raise InputError(tr("{file} is not a picture, so it is not replaced", file=shown_path(out)))


def _no_lan() -> NoReturn:
    raise AssertionError("a picture uses no network")
