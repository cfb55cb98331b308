"""The ways from one scene to another. Each imports its scene when taken, so that the menu is quick to show."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.log import Log
from game.core.table import Announcement, Table
from game.core.text import Text, tr
from game.window.shell.app import App

if TYPE_CHECKING:
    from game.window.forms.field import Entry


class Navigation:
    """Scenes reach it as `app.go`, and so need not import each other."""

    def __init__(self, app: App) -> None:
        self._app = app

    def menu(self, turn: int | None = None) -> None:
        from game.window.scenes.menu import MenuScene

        self._app.stack.reset(MenuScene(self._app), turn)

    def leave_game(self, leave: Callable[[], None]) -> None:
        """Asks first if moves would be lost by it."""
        from game.window.scenes.message import Answer, ask

        if not self._app.would_lose_a_game:
            leave()
            return
        words = tr("This game could not be saved. If you leave now, its unsaved moves are lost.")
        answer = Answer("lose", tr("Leave anyway"), leave, "quit", "danger")
        ask(self._app, tr("Leave without saving?"), words, answer, icon="warning")

    def switch_game(self, words: Text, switch: Callable[[], None]) -> None:
        """Asks first, in these words, if it takes people away from a game."""
        from game.window.scenes.message import Answer, ask

        if any(scene.holds_a_game() for scene in self._app.stack) and not self._app.would_lose_a_game:
            ask(self._app, tr("Switch games?"), words, Answer("switch", tr("Open it"), switch, "play"))
        else:
            self.leave_game(switch)

    def table(self, table: Table, news: Sequence[Announcement] = ()) -> None:
        """The scene owns the table from here on, and closes it. `news` is for its move log."""
        from game.window.scenes.playing import table_scene

        self._app.stack.reset(table_scene(self._app, table, news))

    def phones(self, turn: int | None = None, until_seated: bool = False) -> None:
        from game.window.scenes.phones.join import invite_phones

        invite_phones(self._app, turn, until_seated)

    def record(self, path: Path) -> None:
        """Continues a saved game or reviews a finished one, asking first if it is damaged."""
        from game.window.scenes.opening import open_record

        open_record(self._app, path)

    def review(self, log: Log, turn: int | None = None, seat: int | None = None) -> None:
        """`seat` is who asked for it, if that is known."""
        from game.window.scenes.review import ReviewScene

        self._app.stack.push(ReviewScene(self._app, log, seat), turn)

    def settings(self) -> None:
        from game.window.scenes.settings import SettingsScene

        self._app.stack.push(SettingsScene(self._app))

    def rulebook(self, game: str, turn: int | None = None) -> None:
        from game.window.scenes.rulebook.scene import RulebookScene

        self._app.stack.push(RulebookScene(self._app, game), turn)

    def lesson(self, game: str) -> None:
        from game.window.scenes.lesson import LessonScene

        self._app.stack.reset(LessonScene(self._app, game))

    def lan(self) -> None:
        from game.window.scenes.lan.browser import LanScene

        self._app.stack.push(LanScene(self._app))

    def keys(self) -> None:
        from game.window.scenes.keys import KeysScene

        if isinstance(self._app.stack.top, KeysScene):
            self._app.stack.pop()
        else:
            self._app.stack.push(KeysScene(self._app), self._app.stack.top.reader())

    def keyboard(self, entry: "Entry", turn: int | None = None) -> None:
        from game.window.forms.keyboard import KeyboardScene

        self._app.stack.push(KeyboardScene(self._app, entry), turn)
