"""Dialogs that tell or ask something."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from game.core.errors import InputError
from game.core.text import Text, tr
from game.ui.canvas.geometry import Box
from game.window.forms.form import GAP, Form
from game.window.forms.scene import FormScene
from game.window.forms.widgets import Action, Style
from game.window.shell.shell import Shell

_BUTTON = 88
_TEXT = 32


class Answer(NamedTuple):
    key: str
    label: Text
    action: Action | None = None  # called once the dialog has closed
    icon: str | None = None
    style: Style = "primary"


CANCEL = Answer("cancel", tr("Cancel"), None, "close", "plain")


class MessageScene(FormScene):
    """Esc gives the first answer."""

    overlay = True

    def __init__(
        self, shell: Shell, title: Text, text: Text | str, answers: Sequence[Answer], icon: str | None
    ) -> None:
        super().__init__(shell)
        self.title = title
        self.text = text
        self._answers = answers
        self._icon = icon

    def compose(self, form: Form) -> None:
        wide = len(self._answers) > 2 or form.text_height(self.text, 900, _TEXT, bold=False) > 3 * _TEXT
        width = min(1200 if wide else 900, form.box.w - 104)
        height = max(110, form.text_height(self.text, width, _TEXT, bold=False) + 20)
        room = form.dialog(self.title, width, height + _BUTTON + 20, self._icon)
        row, room = room.cut_bottom(_BUTTON, 20)
        form.text(self.text, room, _TEXT, align="centre", bold=False)
        row = Box.around(row.centre, min(row.w, 440 * len(self._answers)), row.h)
        for answer, cell in zip(self._answers, row.columns(len(self._answers), GAP), strict=True):
            give = partial(self._give, answer)
            form.button(answer.key, cell, answer.label, give, icon=answer.icon, style=answer.style, size=30)
            if answer.style == "primary":
                form.default = answer.key

    def back(self) -> None:
        self._give(self._answers[0])

    def _give(self, answer: Answer) -> None:
        self.shell.stack.pop()
        if answer.action:
            answer.action()


def show_message(shell: Shell, title: Text, text: Text | str, *, icon: str | None = "warning") -> None:
    """Its one key is "ok"."""
    _show(shell, MessageScene(shell, title, text, [Answer("ok", tr("OK"), None, "check")], icon))


@contextmanager
def reporting(shell: Shell, title: Text) -> Iterator[None]:
    """An InputError ends the block, and its reason is shown under that title."""
    try:
        yield
    except InputError as error:
        show_message(shell, title, error.reason)


def ask(shell: Shell, title: Text, text: Text | str, *answers: Answer, icon: str | None = "help") -> None:
    """Offers "cancel" besides the answers."""
    _show(shell, MessageScene(shell, title, text, [CANCEL, *answers], icon))


def _show(shell: Shell, dialog: MessageScene) -> None:
    shell.stack.push(dialog, shell.stack.top.reader() if shell.stack else 0)
