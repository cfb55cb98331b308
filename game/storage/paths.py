"""Where the player's files are."""

import os
from collections.abc import Callable
from pathlib import Path

import platformdirs

SAVES = "saves"


def _folder(usual: Callable[..., Path]) -> Path:
    """Raises OSError for a user who has no home."""
    if home := os.environ.get("MENAGERIE_HOME"):
        return Path(home)
    try:
        return usual("Menagerie", appauthor=False)
    except RuntimeError as error:
        raise OSError("there is no home folder: set MENAGERIE_HOME to a folder for saves and settings") from error


def data_folder() -> Path:
    return _folder(platformdirs.user_data_path)


def saves_folder() -> Path:
    return data_folder() / SAVES


def logs_folder() -> Path:
    return data_folder() / "logs"


def settings_file() -> Path:
    return _folder(platformdirs.user_config_path) / "settings.json"
