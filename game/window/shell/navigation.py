"""The ways from one scene to another. Most import their scene when taken, so that the menu is quick to show."""

from collections.abc import Callable, Sequence
from pathlib import Path

from game.bots.worker import Adviser
from game.core.log import Log
from game.core.table import Announcement
from game.core.text import Text, tr
from game.registry import GAMES, rules_for
from game.room import opening
from game.room.room import Room
from game.storage.record import Reading
from game.storage.savefile import SaveFile
from game.tables.dealer import Dealer
from game.tables.keeping import empty_room, last_room, new_evening
from game.tables.lan import Lan, Visit
from game.tables.local_table import LocalTable
from game.tables.table import RoomTable
from game.window.forms.field import Entry
from game.window.scenes.ladder.counting import once_counted
from game.window.scenes.menu import MenuScene
from game.window.scenes.message import Answer, ask, reporting
from game.window.shell.evening import Evening
from game.window.shell.shell import Shell


class Navigation:
    """Carries out `Routes`, and hands each scene the services that it uses."""

    def __init__(self, shell: Shell, evening: Evening, bots: Adviser, lan: Callable[[], Lan]) -> None:
        self._shell, self._evening, self._home, self._bots, self._lan = shell, evening, evening.home, bots, lan

    def menu(self, turn: int | None = None) -> None:
        self._shell.stack.reset(MenuScene(self._shell), turn)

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

    def setup(self) -> None:
        self.open_room(new_evening(self._home, GAMES[0], rules_for, self._shell.settings.aids))

    def play_with_phones(self) -> None:
        last = last_room(self._home)
        game = last.room.game if last and last.room.game in GAMES else GAMES[0]
        room = empty_room(rules_for(game), self._shell.settings.aids)
        with reporting(self._shell, tr("Phones cannot join")):
            self._evening.phones.start(room.id)
            self.open_room(room)

    def open_room(self, room: Room, seed: int | None = None) -> None:
        self._go_to(LocalTable(room, rules_for, self._bots, seed))

    def play_on(self, log: Log) -> None:
        """In a new save."""
        save, room = SaveFile.new(log.header.game), opening.room_of(log)
        self.table(LocalTable.playing(log, Dealer.seeded(None), self._bots, save, room, rules_for))

    def resume(self, path: Path) -> None:
        """Plays a saved game on at this computer, in the same room if that is the last one. Raises InputError."""
        last = last_room(self._home)
        self._go_to(LocalTable.resume(path, rules_for, self._bots, last.room_of(path) if last else None))

    def lobby(self, table: RoomTable, news: Sequence[Announcement] = ()) -> None:
        from game.window.scenes.room.lobby import LobbyScene

        self._shell.stack.push(LobbyScene(self._shell, self._evening, table, news))

    def table(self, table: RoomTable, news: Sequence[Announcement] = ()) -> None:
        """`news` is for its move log."""
        from game.window.scenes.room.game import GameScene

        self._shell.stack.reset(GameScene(self._shell, self._evening, self._bots, table, news))

    def _go_to(self, table: RoomTable) -> None:
        (self.table if table.started else self.lobby)(table)

    def invite(self, table: RoomTable) -> None:
        """Opens a room at this computer to the LAN."""
        from game.window.scenes.lan.entering import host_room

        host_room(self._shell, self._lan(), Visit(self._home.owner()), lambda: table.room, table)

    def phones(self, turn: int | None = None, until_seated: bool = False) -> None:
        from game.window.scenes.room.phones import JoinScene

        shell, evening = self._shell, self._evening
        assert evening.table is not None
        with reporting(shell, tr("Phones cannot join")):
            evening.phones.start(evening.table.room.id)
            shell.stack.push(JoinScene(shell, evening, evening.table, until_seated), turn)

    def record(self, path: Path, go_on: bool = False) -> None:
        """Continues a saved game or reviews a finished one, asking first if it is damaged.

        With `go_on`, a finished one opens at its results, and the evening goes on from there.
        """
        from game.window.scenes.opening import open_record

        open_record(self._shell, path, go_on)

    def review(self, log: Log, turn: int | None = None, seat: int | None = None) -> None:
        """`seat` is who asked for it, if that is known."""
        from game.window.scenes.review.scene import ReviewScene

        shell = self._shell
        once_counted(shell, lambda: shell.stack.push(ReviewScene(shell, self._bots, log, seat), turn))

    def settings(self) -> None:
        from game.window.scenes.settings import SettingsScene

        self._shell.stack.push(SettingsScene(self._shell))

    def people(self) -> None:
        from game.window.scenes.people.household import HouseholdScene

        once_counted(self._shell, lambda: self._shell.stack.push(HouseholdScene(self._shell)))

    def rulebook(self, game: str, page: int = 0) -> None:
        from game.window.scenes.rulebook.scene import RulebookScene

        self._shell.stack.push(RulebookScene(self._shell, game, page))

    def lesson(self, game: str) -> None:
        from game.window.scenes.lesson import LessonScene

        self._shell.stack.reset(LessonScene(self._shell, game))

    def solo(self, to: str = "journeys", game: str = "", key: str = "", afresh: bool = False) -> None:
        """Follows a `Way`. With `afresh` it first closes what is open, and Back leads to the journeys."""
        from game.window.scenes.solo.ways import follow

        once_counted(self._shell, lambda: follow(self._shell, self._bots, to, game, key, afresh))

    def resume_solo(self, path: Path) -> None:
        """Goes on with a stage or a deal. Raises InputError."""
        from game.solo.playing import resume
        from game.window.scenes.solo.ways import sit_down

        sit_down(self._shell, self._bots, resume(self._home, path, self._bots))

    def lan(self) -> None:
        from game.window.scenes.lan.browser import LanScene

        self._shell.stack.push(LanScene(self._shell, self._lan()))

    def host_saved(self, path: Path) -> None:
        from game.window.scenes.lan.entering import host_saved

        host_saved(self._shell, self._lan(), Visit(self._home.owner()), path)

    def rejoin(self, path: Path, reading: Reading) -> None:
        from game.window.scenes.lan.entering import open_saved

        open_saved(self._shell, self._lan(), Visit(self._home.owner()), path, reading)

    def keys(self) -> None:
        from game.window.scenes.keys import KeysScene

        if isinstance(self._shell.stack.top, KeysScene):
            self._shell.stack.pop()
        else:
            self._shell.stack.push(KeysScene(self._shell), self._shell.stack.top.reader())

    def keyboard(self, entry: Entry, turn: int | None = None) -> None:
        from game.window.forms.keyboard import KeyboardScene

        self._shell.stack.push(KeyboardScene(self._shell, entry), turn)
