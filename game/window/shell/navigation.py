"""The ways from one scene to another. Each imports its scene when taken, so that the menu is quick to show."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.log import Log
from game.core.table import Table
from game.core.text import Text, tr

if TYPE_CHECKING:
    from game.window.shell.app import App


def open_menu(app: "App", turn: int | None = None) -> None:
    from game.window.scenes.menu import MenuScene

    app.reset(MenuScene(app), turn)


def leave_game(app: "App", leave: Callable[[], None]) -> None:
    """Asks first if moves would be lost by it."""
    from game.window.scenes.message import Answer, ask

    if not app.would_lose_a_game:
        leave()
        return
    words = tr("This game could not be saved. If you leave now, its unsaved moves are lost.")
    answer = Answer("lose", tr("Leave anyway"), leave, "quit", "danger")
    ask(app, tr("Leave without saving?"), words, answer, icon="warning")


def switch_game(app: "App", words: Text, switch: Callable[[], None]) -> None:
    """Asks first, in these words, if it takes people away from a game."""
    from game.window.scenes.message import Answer, ask

    if any(scene.holds_a_game() for scene in app.scenes) and not app.would_lose_a_game:
        ask(app, tr("Switch games?"), words, Answer("switch", tr("Open it"), switch, "play"))
    else:
        leave_game(app, switch)


def open_table(app: "App", table: Table) -> None:
    """The scene owns the table from here on, and closes it."""
    from game.window.scenes.table import TableScene

    app.reset(TableScene(app, table))


def open_record(app: "App", path: Path) -> None:
    """Continues a saved game or reviews a finished one, asking first if it is damaged."""
    from game.window.scenes.opening import open_record

    open_record(app, path)


def open_review(app: "App", log: Log, turn: int | None = None, seat: int | None = None) -> None:
    """`seat` is who asked for it, if that is known."""
    from game.window.scenes.review import ReviewScene

    app.push(ReviewScene(app, log, seat), turn)


def open_settings(app: "App", turn: int | None = None) -> None:
    from game.window.scenes.settings import SettingsScene

    app.push(SettingsScene(app), turn)


def open_rulebook(app: "App", game: str, turn: int | None = None) -> None:
    from game.window.scenes.rulebook import RulebookScene

    app.push(RulebookScene(app, game), turn)


def open_lesson(app: "App", game: str) -> None:
    from game.window.scenes.lesson import LessonScene

    app.reset(LessonScene(app, game))


def open_lan(app: "App") -> None:
    from game.window.scenes.lan import LanScene

    app.push(LanScene(app))


def toggle_keys(app: "App") -> None:
    from game.window.scenes.keys import KeysScene

    if isinstance(app.scene, KeysScene):
        app.pop()
    else:
        app.push(KeysScene(app), app.scene.reader())
