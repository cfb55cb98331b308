"""What happens when a record is opened: from the menu, the list of games, the command line or a drop."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.core.errors import InputError
from game.core.header import is_lan_game
from game.core.text import tr, trn
from game.registry import rules_for
from game.solo.playing import set_game_of
from game.storage.record import Reading, read_record
from game.storage.textfile import shown_path
from game.window.scenes.message import Answer, ask, show_message
from game.window.shell.shell import Shell


def open_record(shell: Shell, path: Path, go_on: bool = False) -> None:
    _attempt(shell, path, partial(_read, shell, path, go_on))


def _attempt(shell: Shell, path: Path, step: Callable[[], None]) -> None:
    try:
        step()
    except InputError as error:
        words = tr("{file} cannot be opened: {reason}.", file=shown_path(path.name), reason=error.reason)
        show_message(shell, tr("Cannot open the game"), words)


def _read(shell: Shell, path: Path, go_on: bool) -> None:
    with suppress(OSError):  # Reading it gives the cause.
        if path.exists() and not path.is_file():  # Reading a pipe would freeze the window.
            raise InputError(tr("it is not a plain file"))
    reading = read_record(path, rules_for)
    if reading.error is None:
        (_resume if go_on else _open)(shell, path, reading)
        return
    words = trn(
        "{file} is damaged at {error}.\n{n} move before that can be opened. The file stays as it is.",
        "{file} is damaged at {error}.\nThe {n} moves before that can be opened. The file stays as it is.",
        len(reading.log.moves),
        file=shown_path(path.name),
        error=reading.error,
    )
    good_part = partial(_attempt, shell, path, partial(_open, shell, path, reading))
    answer = Answer("good-part", tr("Open the good part"), good_part, "play")
    ask(shell, tr("This game is damaged"), words, answer, icon="warning")


def _open(shell: Shell, path: Path, reading: Reading) -> None:
    if reading.log.finished:
        shell.go.review(reading.log)
        if reading.warning is not None:
            shell.stack.top.tell(reading.warning)
    else:
        words = tr("Opening {file} closes the game on this screen.", file=shown_path(path.name))
        shell.go.switch_game(words, partial(_attempt, shell, path, partial(_resume, shell, path, reading)))


def _resume(shell: Shell, path: Path, reading: Reading) -> None:
    if is_lan_game(reading.log.header):
        shell.go.rejoin(path, reading)
    elif set_game_of(reading.log.header):
        shell.go.resume_solo(path)
    else:
        shell.go.resume(path)
