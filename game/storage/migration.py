"""What 1.0.0 and 2.0.0 kept in files, taken into a new database. Those files stay, so a kill loses nothing."""

from contextlib import suppress
from typing import Annotated, Any, TypeVar

import msgspec

from game.core.cleaning import clean
from game.storage import paths, saves
from game.storage.people import LESSON, NOBODY, People
from game.storage.settings import Own
from game.storage.settings_file import stored_settings
from game.storage.textfile import decode

T = TypeVar("T")


class _Puzzles(msgspec.Struct):
    solved: list[str] = []
    own: list[dict[str, Any]] = []


def migrate(home: People) -> None:
    """Runs in the transaction that makes the tables. The records are counted later, in the order noted here."""
    settings, puzzles = {}, _Puzzles()
    with suppress(OSError):
        settings = stored_settings(paths.settings_file())[0]
    with suppress(OSError, ValueError, msgspec.DecodeError):
        puzzles = msgspec.json.decode(decode((paths.data_folder() / "puzzles.json").read_bytes()), type=_Puzzles)
    name = clean(_read(settings.get("name"), str) or "")
    lessons = _read(settings.get("lessons"), dict[str, Annotated[int, msgspec.Meta(ge=0)]]) or {}
    if name or lessons or puzzles.solved or puzzles.own:
        owner = home.named(name or "Player 1").id
        home.note(NOBODY, "owner", {"": owner})
        home.note(owner, LESSON, {clean(game, 100): done for game, done in lessons.items()})
        home.note(owner, "solved", dict.fromkeys(puzzles.solved, True))
        home.note(owner, "puzzle", {str(number): puzzle for number, puzzle in enumerate(puzzles.own)})
    for name, stored in (_read(settings.get("people"), dict[str, Any]) or {}).items():
        if clean(name) and (own := _read(stored, Own)):
            chosen = {key: value for key, value in msgspec.structs.asdict(own).items() if value != getattr(Own(), key)}
            home.note(home.named(name).id, "own", chosen)
    saves.scan(home, paths.saves_folder())
    with suppress(OSError):
        (paths.data_folder() / "library.json").unlink()  # It held nothing that the records do not.


def _read(value: object, form: type[T]) -> T | None:
    try:
        return msgspec.convert(value, form, strict=False)
    except (msgspec.ValidationError, UnicodeError):
        return None
