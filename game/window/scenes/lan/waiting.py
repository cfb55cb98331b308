"""What the screens before a game share: they hold the table, and move on when it does."""

from abc import abstractmethod

from game.core.table import Announcement
from game.tables.lan import LanTable, Phase, View
from game.window.forms.scene import FormScene
from game.window.shell.shell import Shell


class WaitingScene(FormScene):
    """Closes the table as it leaves, unless it has handed it on. `news` is kept for the move log."""

    def __init__(self, shell: Shell, table: LanTable, news: list[Announcement]) -> None:
        super().__init__(shell)
        self.table = table
        self.news = news
        self.view = table.view
        self.owns_table = True

    @abstractmethod
    def changed(self, before: View) -> None: ...

    @abstractmethod
    def failed(self) -> None:
        """The table has closed, and the scene has left the stack."""

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._follow_table()

    def update_covered(self, seconds: float) -> None:
        self._follow_table()

    def place(self) -> LanTable:
        return self.table

    def holds_a_game(self) -> bool:
        return True

    def close(self) -> None:
        super().close()
        if self.owns_table:
            self.table.close()

    def _follow_table(self) -> None:
        self.news += [notice for notice in self.table.poll() if isinstance(notice, Announcement)]
        before, self.view = self.view, self.table.view
        if self.view.started:
            self.owns_table = False
            self.shell.go.table(self.table, self.news)
        elif self.view.phase is Phase.CLOSED:
            self.shell.stack.uncover(self)
            self.shell.stack.pop()
            self.failed()
        elif self.view != before:
            self.refresh()
            self.changed(before)
