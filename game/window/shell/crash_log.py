"""Writes down an unexpected error, for whoever will mend it."""

import platform
import tempfile
import traceback
from datetime import datetime
from pathlib import Path

import pygame

from game import __version__
from game.core.text import Text, tr
from game.storage import paths
from game.storage.textfile import replace_file, shown_path, unused_path


def write_crash_log(error: BaseException) -> Text:
    """Gives what to tell the player."""
    report = (
        f"Menagerie {__version__}, Python {platform.python_version()}, pygame-ce {pygame.version.ver}, "
        f"{platform.platform()}\n{''.join(traceback.format_exception(error))}"
    )
    for folder in (paths.logs_folder, lambda: Path(tempfile.gettempdir())):
        try:
            path = unused_path(folder() / f"menagerie-error-{datetime.now():%Y%m%d-%H%M%S}.log")
            replace_file(path, report.encode("utf-8", "backslashreplace"))
        except OSError:
            continue
        return tr("A saved game can be continued from the menu. The details are in {file}", file=shown_path(path))
    traceback.print_exception(error)
    return tr("A saved game can be continued from the menu. The details could not be written to disk.")
