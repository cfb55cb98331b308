"""The ways to a LAN table."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.core.text import tr
from game.registry import rules_for
from game.storage.record import Reading
from game.tables.lan import Hosting, Joining, LanTable, View
from game.tables.local_table import LocalTable
from game.tables.seats import seats_from_flags
from game.window.scenes.lan.connecting import ConnectingScene
from game.window.scenes.lan.questions import CodeScene
from game.window.scenes.message import CANCEL, Answer, MessageScene, ask, reporting, show_message
from game.window.shell.app import App


def open_from_arguments(app: App, arguments: Namespace) -> None:
    """For `host` and `join` in a window. Raises InputError."""
    if arguments.command == "join":
        joining = Joining.from_flags(arguments, app.settings.name)
        await_host(app, app.lan.join(arguments.address, joining), arguments.address, joining)
        return
    hosting = Hosting.from_flags(arguments, app.settings.name)
    if arguments.resume:
        await_opening(app, app.lan.resume(arguments.resume, hosting))
        return
    seats = seats_from_flags(arguments.seats, hosting.name)
    table = app.lan.host(arguments.game, seats, arguments.options, hosting, app.settings.aids, arguments.seed)
    await_opening(app, table)


def await_opening(app: App, table: LanTable) -> None:
    def failed(view: View) -> None:
        show_message(app, tr("The table could not be opened"), view.reason or "")

    app.stack.push(ConnectingScene(app, table, tr("Opening the table…"), failed))


def await_host(app: App, table: LanTable, address: str, joining: Joining, host: str = "") -> None:
    """`host` is the host's name, if it is known."""

    def again(changed: Joining) -> None:
        await_host(app, app.lan.join(address, changed), address, changed, host)

    def failed(view: View) -> None:
        if view.full:
            watch = Answer("watch", tr("Watch"), partial(again, joining._replace(watch=True)), "watch")
            ask(app, tr("Could not join"), view.reason or "", watch, icon="seat")
        else:
            _refused(app, joining.code, lambda code: again(joining._replace(code=code)), view)

    text = (
        tr("Joining {name}'s table…", name=host) if host else tr("Looking for a table at {address}…", address=address)
    )
    app.stack.push(ConnectingScene(app, table, text, failed))


class _UnhostedScene(MessageScene):
    """When everybody presses Continue, one of them hosts, and the others' question must answer itself."""

    table: str | None = None
    rejoin: Callable[[], None]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if any(listing.id == self.table for listing in self.app.lan.tables()):
            self.app.stack.pop()
            self.rejoin()


def open_saved(app: App, path: Path, reading: Reading, code: str = "", listed: bool = False) -> None:
    """Goes back to whoever hosts an unfinished LAN game, and otherwise asks how to go on."""

    def failed(view: View) -> None:
        if view.needs_code:
            _refused(app, code, partial(open_saved, app, path, reading), view)
            return
        here = Answer("here", tr("Play here"), partial(_play_here, app, path), "human", "plain")
        if view.removed:
            ask(app, tr("Could not join"), view.reason or "", here, icon="lan")
            return
        text = tr(
            "{reason} You can host the game for the others to join, or play every seat at this computer.",
            reason=view.reason or "",
        )
        host = Answer("host", tr("Host it"), partial(host_saved, app, path), "lan")
        question = _UnhostedScene(app, tr("Continue the LAN game"), text, [CANCEL, here, host], "lan")
        if not listed:  # A table that is listed and still cannot be joined is not tried over and over.
            question.table = reading.log.header.fields["lan"]["table"]
            question.rejoin = partial(open_saved, app, path, reading, code, listed=True)
        app.stack.push(question)

    with reporting(app, tr("The game could not be opened")):
        table = app.lan.rejoin(path, Joining(app.settings.name, code))
        app.stack.push(ConnectingScene(app, table, tr("Looking for the other players…"), failed))


def host_saved(app: App, path: Path) -> None:
    with reporting(app, tr("The table could not be opened")):
        await_opening(app, app.lan.resume(path, Hosting(app.settings.name)))


def _play_here(app: App, path: Path) -> None:
    with reporting(app, tr("The game could not be opened")):
        app.go.table(LocalTable.resume(path, rules_for, app.bots))


def _refused(app: App, code: str, again: Callable[[str], None], view: View) -> None:
    if view.needs_code and view.reason:
        app.stack.push(CodeScene(app, view.reason, code, again))
    else:
        show_message(app, tr("Could not join"), view.reason or "")
