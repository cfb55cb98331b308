"""The ways to a LAN table."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.core.text import tr
from game.storage.record import Reading
from game.tables.lan import Hosting, Joining, Lan, LanTable, View
from game.tables.seats import seats_from_flags
from game.window.scenes.lan.connecting import ConnectingScene
from game.window.scenes.lan.questions import CodeScene
from game.window.scenes.message import CANCEL, Answer, MessageScene, ask, reporting, show_message
from game.window.shell.shell import Shell


def open_from_arguments(shell: Shell, lan: Lan, arguments: Namespace) -> None:
    """For `host` and `join` in a window. Raises InputError."""
    if arguments.command == "join":
        joining = Joining.from_flags(arguments, shell.go.own_name())
        await_host(shell, lan, lan.join(arguments.address, joining), arguments.address, joining)
        return
    hosting = Hosting.from_flags(arguments, shell.go.own_name())
    if arguments.resume:
        await_opening(shell, lan.resume(arguments.resume, hosting))
        return
    seats = seats_from_flags(arguments.seats, hosting.name)
    table = lan.host(arguments.game, seats, arguments.options, hosting, shell.settings.aids, arguments.seed)
    await_opening(shell, table)


def await_opening(shell: Shell, table: LanTable) -> None:
    def failed(view: View) -> None:
        show_message(shell, tr("The table could not be opened"), view.reason or "")

    shell.stack.push(ConnectingScene(shell, table, tr("Opening the table…"), failed))


def await_host(shell: Shell, lan: Lan, table: LanTable, address: str, joining: Joining, host: str = "") -> None:
    """`host` is the host's name, if it is known."""

    def again(changed: Joining) -> None:
        await_host(shell, lan, lan.join(address, changed), address, changed, host)

    def failed(view: View) -> None:
        if view.full:
            watch = Answer("watch", tr("Watch"), partial(again, joining._replace(watch=True)), "watch")
            ask(shell, tr("Could not join"), view.reason or "", watch, icon="seat")
        else:
            _refused(shell, joining.code, lambda code: again(joining._replace(code=code)), view)

    text = (
        tr("Joining {name}'s table…", name=host) if host else tr("Looking for a table at {address}…", address=address)
    )
    shell.stack.push(ConnectingScene(shell, table, text, failed))


class _UnhostedScene(MessageScene):
    """When everybody presses Continue, one of them hosts, and the others' question must answer itself."""

    table: str | None = None
    lan: Lan
    rejoin: Callable[[], None]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if any(listing.id == self.table for listing in self.lan.tables()):
            self.shell.stack.pop()
            self.rejoin()


def open_saved(shell: Shell, lan: Lan, path: Path, reading: Reading, code: str = "", listed: bool = False) -> None:
    """Goes back to whoever hosts an unfinished LAN game, and otherwise asks how to go on."""

    def failed(view: View) -> None:
        if view.needs_code:
            _refused(shell, code, partial(open_saved, shell, lan, path, reading), view)
            return
        here = Answer("here", tr("Play here"), partial(_play_here, shell, path), "human", "plain")
        if view.removed:
            ask(shell, tr("Could not join"), view.reason or "", here, icon="lan")
            return
        text = tr(
            "{reason} You can host the game for the others to join, or play every seat at this computer.",
            reason=view.reason or "",
        )
        host = Answer("host", tr("Host it"), partial(host_saved, shell, lan, path), "lan")
        question = _UnhostedScene(shell, tr("Continue the LAN game"), text, [CANCEL, here, host], "lan")
        question.lan = lan
        if not listed:  # A table that is listed and still cannot be joined is not tried over and over.
            question.table = reading.log.header.fields["lan"]["table"]
            question.rejoin = partial(open_saved, shell, lan, path, reading, code, listed=True)
        shell.stack.push(question)

    with reporting(shell, tr("The game could not be opened")):
        table = lan.rejoin(path, Joining(shell.go.own_name(), code))
        shell.stack.push(ConnectingScene(shell, table, tr("Looking for the other players…"), failed))


def host_saved(shell: Shell, lan: Lan, path: Path) -> None:
    with reporting(shell, tr("The table could not be opened")):
        await_opening(shell, lan.resume(path, Hosting(shell.go.own_name())))


def _play_here(shell: Shell, path: Path) -> None:
    with reporting(shell, tr("The game could not be opened")):
        shell.go.resume(path)


def _refused(shell: Shell, code: str, again: Callable[[str], None], view: View) -> None:
    if view.needs_code and view.reason:
        shell.stack.push(CodeScene(shell, view.reason, code, again))
    else:
        show_message(shell, tr("Could not join"), view.reason or "")
