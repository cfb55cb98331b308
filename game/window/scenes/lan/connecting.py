"""The wait for a table to answer."""

from collections.abc import Callable

from game.core.text import Text, tr
from game.tables.lan import LanTable, Phase, View
from game.window.forms.form import GAP, Form
from game.window.scenes.lan.lobby import LobbyScene
from game.window.scenes.lan.parts import Dots
from game.window.scenes.lan.waiting import WaitingScene
from game.window.shell.shell import Shell


class ConnectingScene(WaitingScene):
    overlay = True

    def __init__(self, shell: Shell, table: LanTable, text: Text, on_failure: Callable[[View], None]) -> None:
        super().__init__(shell, table, [])
        self._text = text
        self._on_failure = on_failure
        self._dots = Dots()

    def compose(self, form: Form) -> None:
        room = form.dialog(tr("One moment"), 820, 320, "lan")
        button, room = room.cut_bottom(88, GAP)
        dots, room = room.cut_top(100)
        self._dots.compose(form, dots.inset(0, 12))
        form.text(self._text, room, 32, align="centre", bold=False)
        form.button("cancel", button.inset(240, 0), tr("Cancel"), self.back, icon="close")

    def update(self, seconds: float) -> None:
        if not self.shell.settings.reduced_motion and self._dots.update(seconds):
            self.refresh()
        super().update(seconds)

    def changed(self, before: View) -> None:
        if self.view.phase is Phase.LOBBY:
            self.owns_table = False
            self.shell.stack.uncover(self)
            self.shell.stack.replace(LobbyScene(self.shell, self.table, self.news))

    def failed(self) -> None:
        self._on_failure(self.view)
