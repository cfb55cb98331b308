"""The ways from one scene to another. Most import their scene when taken, so that the menu is quick to show."""

from collections.abc import Callable, Sequence
from pathlib import Path

from game.bots.worker import Adviser
from game.core.header import is_unnamed
from game.core.log import Log
from game.core.table import Announcement, Table
from game.core.text import Text, tr
from game.registry import rules_for
from game.storage.home import Home
from game.storage.record import Reading
from game.tables.dealer import Dealer
from game.tables.lan import Lan
from game.tables.local_table import LocalTable
from game.window.forms.field import Entry
from game.window.scenes.ladder.counting import once_counted
from game.window.scenes.menu import MenuScene
from game.window.scenes.message import Answer, ask
from game.window.shell.phone_link import PhoneLink
from game.window.shell.shell import Shell


class Navigation:
    """Carries out `Routes`, and hands each scene the services that it uses."""

    def __init__(self, shell: Shell, home: Home, bots: Adviser, lan: Callable[[], Lan], phones: PhoneLink) -> None:
        self._shell, self._home, self._bots, self._lan, self._phones = shell, home, bots, lan, phones

    def menu(self, turn: int | None = None) -> None:
        self._shell.stack.reset(MenuScene(self._shell, self._home), turn)

    def leave_game(self, leave: Callable[[], None]) -> None:
        """Asks first if moves would be lost by it."""
        if not self._shell.would_lose_a_game:
            leave()
            return
        words = tr("This game could not be saved. If you leave now, its unsaved moves are lost.")
        answer = Answer("lose", tr("Leave anyway"), leave, "quit", "danger")
        ask(self._shell, tr("Leave without saving?"), words, answer, icon="warning")

    def switch_game(self, words: Text, switch: Callable[[], None]) -> None:
        """Asks first, in these words, if it takes people away from a game."""
        if any(scene.holds_a_game() for scene in self._shell.stack) and not self._shell.would_lose_a_game:
            ask(self._shell, tr("Switch games?"), words, Answer("switch", tr("Open it"), switch, "play"))
        else:
            self.leave_game(switch)

    def setup(self, after: Log | None = None, turn: int | None = None) -> None:
        from game.window.scenes.setup import SetupScene

        self._shell.stack.push(SetupScene(self._shell, self._home, self._phones, after), turn)

    def new_game(self, log: Log, dealer: Dealer) -> None:
        self.table(LocalTable.start(log, dealer, self._bots))

    def resume(self, path: Path) -> None:
        """Plays every seat of a saved game at this computer. Raises InputError."""
        self.table(LocalTable.resume(path, rules_for, self._bots))

    def table(self, table: Table, news: Sequence[Announcement] = ()) -> None:
        """The scene owns the table from here on, and closes it. `news` is for its move log."""
        from game.window.scenes.playing import table_scene

        self._shell.stack.reset(table_scene(self._shell, self._home, self._bots, self._phones, table, news))

    def phones(self, turn: int | None = None, until_seated: bool = False) -> None:
        from game.window.scenes.phones.join import invite_phones

        invite_phones(self._shell, self._phones, turn, until_seated)

    def record(self, path: Path) -> None:
        """Continues a saved game or reviews a finished one, asking first if it is damaged."""
        from game.window.scenes.opening import open_record

        open_record(self._shell, path)

    def review(self, log: Log, turn: int | None = None, seat: int | None = None) -> None:
        """`seat` is who asked for it, if that is known."""
        from game.window.scenes.review.scene import ReviewScene

        shell, home = self._shell, self._home
        once_counted(shell, home, lambda: shell.stack.push(ReviewScene(shell, home, self._bots, log, seat), turn))

    def settings(self) -> None:
        from game.window.scenes.settings import SettingsScene

        self._shell.stack.push(SettingsScene(self._shell, self._home))

    def people(self) -> None:
        from game.window.scenes.people.household import HouseholdScene

        shell, home = self._shell, self._home
        once_counted(shell, home, lambda: shell.stack.push(HouseholdScene(shell, home)))

    def own_name(self) -> str:
        """The owner's, or nothing if they have given none."""
        return "" if is_unnamed(name := self._home.owner().name) else name

    def rulebook(self, game: str, turn: int | None = None) -> None:
        from game.window.scenes.rulebook.scene import RulebookScene

        self._shell.stack.push(RulebookScene(self._shell, game), turn)

    def lesson(self, game: str) -> None:
        from game.window.scenes.lesson import LessonScene

        self._shell.stack.reset(LessonScene(self._shell, self._home, game))

    def lan(self) -> None:
        from game.window.scenes.lan.browser import LanScene

        self._shell.stack.push(LanScene(self._shell, self._home, self._lan()))

    def host_saved(self, path: Path) -> None:
        from game.window.scenes.lan.entering import host_saved

        host_saved(self._shell, self._lan(), path)

    def rejoin(self, path: Path, reading: Reading) -> None:
        from game.window.scenes.lan.entering import open_saved

        open_saved(self._shell, self._lan(), path, reading)

    def keys(self) -> None:
        from game.window.scenes.keys import KeysScene

        if isinstance(self._shell.stack.top, KeysScene):
            self._shell.stack.pop()
        else:
            self._shell.stack.push(KeysScene(self._shell), self._shell.stack.top.reader())

    def keyboard(self, entry: Entry, turn: int | None = None) -> None:
        from game.window.forms.keyboard import KeyboardScene

        self._shell.stack.push(KeyboardScene(self._shell, entry), turn)
