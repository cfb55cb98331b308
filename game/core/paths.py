"""Where the program's assets and the player's files are."""

import os
from pathlib import Path

import platformdirs

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def _folder(usual: Path) -> Path:
    home = os.environ.get("MENAGERIE_HOME")
    return Path(home) if home else usual


def data_folder() -> Path:
    return _folder(platformdirs.user_data_path("Menagerie", appauthor=False))


def saves_folder() -> Path:
    return data_folder() / "saves"


def logs_folder() -> Path:
    return data_folder() / "logs"


def settings_file() -> Path:
    return _folder(platformdirs.user_config_path("Menagerie", appauthor=False)) / "settings.json"
