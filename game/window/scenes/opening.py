"""What happens when a record is opened: from the menu, the list of games, the command line or a drop."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.core.errors import InputError
from game.core.header import is_lan_game
from game.core.text import tr, trn
from game.registry import rules_for
from game.storage.record import Reading, read_record
from game.storage.textfile import shown_path
from game.tables.local_table import LocalTable
from game.window.scenes.lan.entering import open_saved
from game.window.scenes.message import Answer, ask, show_message
from game.window.shell.app import App


def open_record(app: App, path: Path) -> None:
    _attempt(app, path, partial(_read, app, path))


def _attempt(app: App, path: Path, step: Callable[[], None]) -> None:
    try:
        step()
    except InputError as error:
        words = tr("{file} cannot be opened: {reason}.", file=shown_path(path.name), reason=error.reason)
        show_message(app, tr("Cannot open the game"), words)


def _read(app: App, path: Path) -> None:
    with suppress(OSError):  # Reading it gives the cause.
        if path.exists() and not path.is_file():  # Reading a pipe would freeze the window.
            raise InputError(tr("it is not a plain file"))
    reading = read_record(path, rules_for)
    if reading.error is None:
        _open(app, path, reading)
        return
    words = trn(
        "{file} is damaged at {error}.\n{n} move before that can be opened. The file stays as it is.",
        "{file} is damaged at {error}.\nThe {n} moves before that can be opened. The file stays as it is.",
        len(reading.log.moves),
        file=shown_path(path.name),
        error=reading.error,
    )
    go_on = partial(_attempt, app, path, partial(_open, app, path, reading))
    ask(
        app,
        tr("This game is damaged"),
        words,
        Answer("good-part", tr("Open the good part"), go_on, "play"),
        icon="warning",
    )


def _open(app: App, path: Path, reading: Reading) -> None:
    if reading.log.finished:
        app.go.review(reading.log)
        if reading.warning is not None:
            app.stack.top.tell(reading.warning)
    else:
        words = tr("Opening {file} closes the game on this screen.", file=shown_path(path.name))
        app.go.switch_game(words, partial(_attempt, app, path, partial(_resume, app, path, reading)))


def _resume(app: App, path: Path, reading: Reading) -> None:
    if is_lan_game(reading.log.header):
        open_saved(app, path, reading)
    else:
        app.go.table(LocalTable.resume(path, rules_for, app.bots))
