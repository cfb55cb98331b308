"""`host --headless` and `join --headless`: a table with no window, which ends with the game."""

import os
import sys
from argparse import Namespace
from contextlib import suppress
from typing import TextIO

from game.core.errors import InputError
from game.core.header import COLOURS, Aids, Seat, default_name
from game.core.log import Log
from game.core.table import Announcement
from game.core.text import tr
from game.storage.record import RulesFinder, read_record
from game.tables.lan import OPEN, Hosting, Joining
from game.tables.thinking import Thinker
from net.frontend.session import Session, TickObserver
from net.protocol import reasons
from net.protocol.host.host import Host
from net.protocol.peer import Peer, Role
from net.protocol.roster import Roster
from net.system.address import typeable


class _Console(TickObserver):
    def __init__(self) -> None:
        self._role: Role | None = None
        self._lines: list[str] = []

    def announce(self, announcement: Announcement) -> None:
        if announcement.warning:
            _print(str(announcement.text), sys.stderr)
        else:
            self._lines.append(str(announcement.text))

    def ticked(self, peer: Peer) -> None:
        if peer.role is not self._role:
            self._role = peer.role
            if isinstance(peer.role, Host) and peer.listener.address:
                _print(f"listening on {typeable(peer.listener.address)[0]}", sys.stdout)
                self._lines += _awaited(peer.role.roster)
        for line in self._lines:
            _print(line, sys.stdout)
        self._lines.clear()


def run(arguments: Namespace, rules_for: RulesFinder, thinker: Thinker) -> int:
    """Raises InputError if the table closes before the game has ended."""
    session = Session(rules_for, thinker, _Console(), headless=True)
    if arguments.command == "join":
        session.join(arguments.address, Joining.from_flags(arguments))
    else:
        _host(session, arguments, rules_for)
    try:
        while not session.ended.wait(0.2):  # An endless wait would ignore Ctrl-C on Windows.
            pass
    finally:
        session.close(wait=True)
    peer = session.peer
    if peer.history is None or not peer.shown or not peer.history.log.finished:
        raise InputError(peer.reason or reasons.LEFT)
    _print(_result(peer.history.log), sys.stdout)
    return 0


def _host(session: Session, arguments: Namespace, rules_for: RulesFinder) -> None:
    hosting = Hosting.from_flags(arguments)
    if arguments.resume is not None:
        reading = read_record(arguments.resume, rules_for)
        reading.whole()
        session.resume(arguments.resume, reading, hosting)
        return
    seats = [
        Seat("" if kind == OPEN else default_name(number), kind, COLOURS[number % len(COLOURS)])
        for number, kind in enumerate(arguments.seats)
    ]
    session.host(arguments.game, seats, arguments.options, hosting, Aids(), arguments.seed)


def _awaited(roster: Roster) -> list[str]:
    """A saved game's table could otherwise wait for ever with no word of why."""
    names = tuple(chair.name for chair in roster.chairs if chair.owner and not roster.is_present(chair.owner))
    if roster.stage != "lobby" or not names:
        return []
    return [str(tr("Seats are kept for {names}. To let others take them, host with --reopen.", names=names))]


def _result(log: Log) -> str:
    names, scores = log.header.names, log.rules.scores(log.state)
    return str(
        tr(
            "The game is over. Scores: {scores}. Won by {winners}.",
            scores=tuple(f"{name} {score}" for name, score in zip(names, scores, strict=True)),
            winners=tuple(names[seat] for seat in log.rules.winners(log.state)),
        )
    )


def _print(line: str, stream: TextIO) -> None:
    try:
        print(line, file=stream, flush=True)
    except OSError:
        # Whoever read the first line has gone. The game goes on, and must not fail on this at exit either.
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
