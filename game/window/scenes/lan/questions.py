"""Dialogs that ask for an address or a table's code."""

from collections.abc import Callable
from functools import partial

from game.core.errors import InputError
from game.core.text import Text, tr
from game.tables.lan import MAX_CODE
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.window.forms.field import Entry
from game.window.forms.form import GAP, Form
from game.window.forms.scene import FormScene
from game.window.shell.shell import Shell

_MAX_ADDRESS = 260
_ROW = 88


class _LineScene(FormScene):
    overlay = True

    def __init__(self, shell: Shell, note: Text, text: str = "") -> None:
        super().__init__(shell)
        self.note = note
        self.text = text
        self._alarmed = False

    def _compose_line(self, form: Form, icon: str, entry: Entry, answers: int = 1) -> list[Box]:
        """Gives the places of that many buttons, beside Cancel."""
        room = form.dialog(entry.title, 920, 3 * _ROW + 60, icon)
        buttons, room = room.cut_bottom(_ROW, 2 * GAP)
        line, room = room.cut_bottom(_ROW, GAP)
        form.text(self.note, room, 29, palette.RED if self._alarmed else palette.INK, align="centre", bold=False)
        form.field("text", line, entry._replace(capital=False))
        cancel, *others = buttons.columns(1 + answers, GAP)
        form.button("cancel", cancel, tr("Cancel"), self.back, icon="close")
        return others

    def _type(self, text: str) -> None:
        self.text = text


class AddressScene(_LineScene):
    """`join` gets the address and whether to watch, and may raise InputError."""

    def __init__(self, shell: Shell, address: str, join: Callable[[str, bool], None]) -> None:
        super().__init__(shell, tr("The host's screen shows the address. A computer's name works too."), address)
        self._join = join

    def compose(self, form: Form) -> None:
        entry = Entry(tr("Join by address"), self.text, self._type, "192.168.1.20", _MAX_ADDRESS, submit=self._enter)
        watch, join = self._compose_line(form, "lan", entry, 2)
        form.button("watch", watch, tr("Watch"), partial(self._go, True), icon="watch")
        form.button("join", join, tr("Join"), partial(self._go, False), icon="play", style="primary")

    def _enter(self) -> None:
        """After the on-screen keyboard there is still the choice between joining and watching."""
        if self.shell.device == "keyboard":
            self._go(False)
        else:
            self.focus_on("join")

    def _go(self, watch: bool) -> None:
        try:
            if not self.text:
                raise InputError(tr("Type the table's address first."))
            self._join(self.text, watch)
        except InputError as error:
            self.note, self._alarmed = error.reason, True
            self.shell.sound.play("refuse")
            self.refresh()


class CodeScene(_LineScene):
    def __init__(self, shell: Shell, note: Text, tried: str, join: Callable[[str], None]) -> None:
        super().__init__(shell, note, tried)
        self._alarmed = bool(tried)
        self._join = join

    def compose(self, form: Form) -> None:
        entry = Entry(tr("Table code"), self.text, self._type, "", MAX_CODE, submit=self._go)
        [place] = self._compose_line(form, "lock", entry)
        why_not = None if self.text else tr("Type the code first.")
        form.button("join", place, tr("Join"), self._go, icon="play", style="primary", why_not=why_not)

    def _go(self) -> None:
        if self.text:
            self.shell.stack.pop()
            self._join(self.text)


class HostScene(_LineScene):
    """`host` gets the table's code, which may be empty."""

    def __init__(self, shell: Shell, host: Callable[[str], None]) -> None:
        super().__init__(
            shell, tr("Other computers on this network will see the table. With a code, they must type it.")
        )
        self._host = host

    def compose(self, form: Form) -> None:
        empty = tr("None: anyone on the network may join")
        entry = Entry(tr("Table code"), self.text, self._type, empty, MAX_CODE, submit=self._go)
        [place] = self._compose_line(form, "lock", entry)
        form.button("open", place, tr("Open the table"), self._go, icon="lan", style="primary")
        form.default = "open"

    def _go(self) -> None:
        self.shell.stack.pop()
        self._host(self.text)
