"""Settings on disk: what is readable is kept, and what is not is said."""

import json
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from game.core.cleaning import clean
from game.core.text import Text, tr
from game.storage.settings import SETTINGS_FORMAT, Settings
from game.storage.textfile import UNREADABLE, cause, decode, replace_file, shown_path, unused_path

MAX_BYTES = 256 * 1024
_MOST_NAMED = 4
_IN_THE_DATABASE = ("name", "people", "lessons", "setup")  # Older releases kept these here.
_TITLES = {
    "language": tr("Language"),
    "volume": tr("Volume"),
    "music_volume": tr("Music"),
    "muted": tr("Mute"),
    "fullscreen": tr("Fullscreen"),
    "window_size": tr("Window size"),
    "window_position": tr("Window position"),
    "maximised": tr("Maximised window"),
    "tabletop": tr("Tabletop"),
    "animation_speed": tr("Speed"),
    "reduced_motion": tr("Reduced motion"),
    "large_text": tr("Larger text"),
    "large_text_scale": tr("Text size"),
    "bots_talk": tr("Bots chat"),
    "think_seconds": tr("Hard bot's time"),
    "aids": tr("Aids in new games"),
    "places": tr("Places at the tabletop"),
    "large_board": tr("My own board larger"),
}


class SettingsFile:
    """`now` holds the settings in force, and `problems` what the player has yet to be told."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.problems: list[Text] = []
        self._warned = False
        self.now = Settings()
        try:
            stored, damaged = stored_settings(self.path)
        except OSError as error:
            self.problems.append(tr("The settings cannot be read: {cause}.", cause=cause(error)))
            return
        self.now, unread = _understood(stored)
        if damaged:
            self.problems.append(tr("The settings file is damaged, so the usual settings are used. The file is kept."))
        if unread:
            titles = tuple(_TITLES[name] for name in unread)
            self.problems.append(tr("These settings could not be read and are reset: {names}.", names=titles))
        if unknown := _unknown(stored):
            self.problems.append(tr("The settings file has unknown names, which are ignored: {names}.", names=unknown))

    def override(self, **changes: Any) -> None:
        """For this launch only."""
        self.now = msgspec.structs.replace(self.now, **changes)

    def change(self, **changes: Any) -> None:
        """Writes only these keys, so that another copy's changes and a newer version's keys stay."""
        self.override(**changes)
        try:
            stored, damaged = stored_settings(self.path)
            unread = _understood(stored)[1]
            if damaged or unread:
                shutil.copyfile(self.path, unused_path(self.path.with_suffix(".damaged")))
            kept = {key: value for key, value in stored.items() if key not in unread}
            text = json.dumps(
                {"format": SETTINGS_FORMAT} | kept | msgspec.to_builtins(changes), ensure_ascii=False, indent=2
            )
            replace_file(self.path, f"{text}\n".encode("utf-8", "backslashreplace"))
        except OSError as error:
            if not self._warned:
                self._warned = True
                where = shown_path(self.path)
                self.problems.append(tr("Settings cannot be saved to {file}: {cause}.", file=where, cause=cause(error)))


def stored_settings(path: Path) -> tuple[dict[str, Any], bool]:
    """The keys in the file, and whether it is no JSON object at all."""
    try:
        with path.open("rb") as file:
            text = decode(file.read(MAX_BYTES))
    except (FileNotFoundError, NotADirectoryError):
        return {}, False
    with suppress(ValueError, RecursionError):
        if isinstance(stored := json.loads(text), dict):
            return stored, False
    return {}, True


def _understood(stored: dict[str, Any]) -> tuple[Settings, tuple[str, ...]]:
    values, unread = {}, []
    for field in msgspec.structs.fields(Settings):
        if field.name in stored:
            try:
                if UNREADABLE in json.dumps(stored[field.name], ensure_ascii=False):
                    raise ValueError("not Unicode text")
                values[field.name] = msgspec.convert(stored[field.name], field.type, strict=False)
            except (ValueError, msgspec.ValidationError):
                unread.append(field.name)
    return Settings(**values), tuple(unread)


def _unknown(stored: dict[str, Any]) -> tuple[str, ...]:
    """The first few misspelt keys. A newer version's file may rightly hold keys that this one does not know."""
    if stored.get("format", SETTINGS_FORMAT) != SETTINGS_FORMAT:
        return ()
    keys = [key for key in stored if key not in ("format", *_IN_THE_DATABASE, *Settings.__struct_fields__)]
    return tuple(clean(key) for key in keys[:_MOST_NAMED])
