"""The wait for a table to answer."""

from collections.abc import Callable

from game.core.table import Announcement
from game.core.text import Text, tr
from game.tables.table import Link, Phase, RoomTable
from game.window.forms.form import GAP, Form
from game.window.forms.scene import FormScene
from game.window.scenes.lan.dots import compose_dots, lit_dot
from game.window.shell.shell import Shell


class ConnectingScene(FormScene):
    overlay = True

    def __init__(self, shell: Shell, table: RoomTable, text: Text, on_failure: Callable[[Link], None]) -> None:
        super().__init__(shell)
        self.table, self._text, self._on_failure = table, text, on_failure
        self._news: list[Announcement] = []  # for the move log

    def facts(self) -> object:
        return lit_dot(self.shell), self.table.link.reason

    def place(self) -> RoomTable:
        return self.table

    def holds_a_game(self) -> bool:
        return True

    def compose(self, form: Form) -> None:
        room = form.dialog(tr("One moment"), 820, 320, "lan")
        button, room = room.cut_bottom(88, GAP)
        dots, room = room.cut_top(100)
        compose_dots(form, dots.inset(0, 12), lit_dot(self.shell))
        form.text(self.table.link.reason or self._text, room, 32, align="centre", bold=False)
        form.button("cancel", button.inset(240, 0), tr("Cancel"), self.back, icon="close")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.update_covered(seconds)

    def update_covered(self, seconds: float) -> None:
        table, stack = self.table, self.shell.stack
        self._news += [notice for notice in table.poll() if isinstance(notice, Announcement)]
        in_lobby = table.link.phase is Phase.CONNECTED and table.room.stage in ("lobby", "saved")
        if table.started:
            self.shell.go.table(table, self._news)
        elif in_lobby or table.link.phase is Phase.CLOSED:
            stack.uncover(self)
            stack.pop()
            self.shell.go.lobby(table, self._news) if in_lobby else self._on_failure(table.link)
