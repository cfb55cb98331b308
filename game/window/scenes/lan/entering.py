"""The ways to a LAN table."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.core.text import tr
from game.room.room import Room
from game.storage.record import Reading
from game.tables.keeping import person_from_flags, room_from_flags
from game.tables.lan import Lan, Visit
from game.tables.table import Link, RoomTable
from game.window.scenes.lan.connecting import ConnectingScene
from game.window.scenes.lan.questions import CodeScene, HostScene
from game.window.scenes.message import CANCEL, Answer, MessageScene, ask, reporting, show_message
from game.window.shell.shell import Shell

_NOT_OPENED = tr("The table could not be opened")


def open_from_arguments(shell: Shell, lan: Lan, arguments: Namespace) -> None:
    """For `host` and `join` in a window. Raises InputError."""
    visit = Visit.from_flags(arguments, person_from_flags(arguments, shell.home))
    if arguments.command == "join":
        await_host(shell, lan, lan.join(arguments.address, visit), arguments.address, visit)
    elif arguments.resume:
        _await_opening(shell, lan.resume(arguments.resume, visit))
    else:
        room = room_from_flags(arguments, shell.home, shell.settings.aids)
        _await_opening(shell, lan.host(room, visit, arguments.seed))


def host_room(shell: Shell, lan: Lan, visit: Visit, room: Callable[[], Room], playing: RoomTable | None = None) -> None:
    """Asks for the table's code, and opens the room to other computers. `playing` is the table that has it so far."""

    def host(code: str) -> None:
        with reporting(shell, _NOT_OPENED):
            if playing and playing.started and playing.record:
                playing.close()
                shell.go.menu()
                table = lan.resume(playing.record, visit._replace(code=code), room())
            else:
                table = lan.host(room(), visit._replace(code=code))
                if playing:
                    shell.go.menu()
            _await_opening(shell, table)

    shell.stack.push(HostScene(shell, host), shell.stack.top.reader())


def host_saved(shell: Shell, lan: Lan, visit: Visit, path: Path) -> None:
    with reporting(shell, _NOT_OPENED):
        _await_opening(shell, lan.resume(path, visit))


def _await_opening(shell: Shell, table: RoomTable) -> None:
    def failed(link: Link) -> None:
        show_message(shell, _NOT_OPENED, link.reason or "")

    shell.stack.push(ConnectingScene(shell, table, tr("Opening the table…"), failed))


def await_host(shell: Shell, lan: Lan, table: RoomTable, address: str, visit: Visit, host: str = "") -> None:
    """`host` is the host's name, if it is known."""

    def again(code: str) -> None:
        with_code = visit._replace(code=code)
        await_host(shell, lan, lan.join(address, with_code), address, with_code, host)

    looking = tr("Looking for a table at {address}…", address=address)
    text = tr("Joining {name}'s table…", name=host) if host else looking
    shell.stack.push(ConnectingScene(shell, table, text, partial(_refused, shell, visit.code, again)))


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


def open_saved(shell: Shell, lan: Lan, visit: Visit, path: Path, reading: Reading, listed: bool = False) -> None:
    """Goes back to whoever hosts a LAN game, and otherwise asks how to go on."""

    def again(code: str) -> None:
        open_saved(shell, lan, visit._replace(code=code), path, reading)

    def failed(link: Link) -> None:
        if link.needs_code:
            _refused(shell, visit.code, again, link)
            return
        here = Answer("here", tr("Play here"), partial(_play_here, shell, path), "human", "plain")
        if link.removed:
            ask(shell, tr("Could not join"), link.reason or "", here, icon="lan")
            return
        text = tr(
            "{reason} You can host the game for the others to join, or play every seat at this computer.",
            reason=link.reason or "",
        )
        host = Answer("host", tr("Host it"), partial(host_saved, shell, lan, visit, path), "lan")
        question = _UnhostedScene(shell, tr("Continue the LAN game"), text, [CANCEL, here, host], "lan")
        question.lan = lan
        if not listed:  # A table that is listed and still cannot be joined is not tried over and over.
            question.table = reading.log.header.fields["lan"]["table"]
            question.rejoin = partial(open_saved, shell, lan, visit, path, reading, listed=True)
        shell.stack.push(question)

    with reporting(shell, tr("The game could not be opened")):
        shell.stack.push(ConnectingScene(shell, lan.rejoin(path, visit), tr("Looking for the other players…"), failed))


def _play_here(shell: Shell, path: Path) -> None:
    with reporting(shell, tr("The game could not be opened")):
        shell.go.resume(path)


def _refused(shell: Shell, code: str, again: Callable[[str], None], link: Link) -> None:
    if link.needs_code and link.reason:
        shell.stack.push(CodeScene(shell, link.reason, code, again))
    else:
        show_message(shell, tr("Could not join"), link.reason or "")
