"""A LAN table for any screen: a copy of the room and its game that changes only in `poll`, however late that is."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.core.cleaning import clean
from game.core.errors import IllegalMoveError
from game.core.table import Announcement, Moved, Notice
from game.core.text import tr
from game.room.commands import Command, Say
from game.room.decide import decide
from game.room.room import MAX_CHAT
from game.tables.table import Phase, RoomTable
from net.frontend.outbox import Change, Outbox, Snapshot
from net.frontend.runner import Runner
from net.protocol import messages as m
from net.protocol import reasons
from net.protocol.peer import ChosenMove, Peer


class MirrorTable(RoomTable):
    """Moves and commands show once the host has agreed. Repeating a move meanwhile is harmless."""

    def __init__(self, runner: Runner, outbox: Outbox) -> None:
        self.runner = runner
        self.outbox = outbox
        self.on_change: Callable[[], None] = lambda: None  # called at each room and link that a poll passes through
        self.closed = False
        self._taken = 0
        self._wish: ChosenMove | None = None
        self._show(Snapshot())

    @property
    def record(self) -> Path | None:
        return self._snapshot.record

    @property
    def saved(self) -> bool:
        return self._snapshot.saved

    def poll(self, caught_up: bool = True) -> list[Notice]:
        notices: list[Notice] = []
        self.outbox.has_news.clear()
        for _ in range(len(self.outbox.batches)):
            self._taken += 1
            for item in self.outbox.batches.popleft():
                if isinstance(item, Snapshot):
                    self._show(item)
                elif isinstance(item, Announcement):
                    notices.append(item)
                elif notice := self._take(item):
                    notices.append(notice)
        if self.closed and self.link.phase is not Phase.CLOSED:
            self.link = self.link._replace(phase=Phase.CLOSED, reason=reasons.LEFT)
        if caught_up and not notices:
            self.outbox.shown = self._taken
        return notices

    def play(self, move: Any, phone: str = "") -> None:
        self.check_move_of(phone or self.device, move)
        wish = ChosenMove(len(self.log.moves), self.log.state, move)
        if wish != self._wish:
            self._wish = wish
            self.runner.do(lambda peer: peer.choose(wish))

    def ask(self, command: Command, phone: str = "", revision: int | None = None) -> None:
        """It is decided here first, so that a refusal comes at once and with its reason."""
        if isinstance(command, Say):
            command = command.but(text=clean(command.text, MAX_CHAT))
        else:
            self._check_connected()
        sender = self._sender(phone, revision)
        decide(self.room, sender, command, self.runner.peer.rules_for, self.log if self.started else None)
        self.runner.do(lambda peer: peer.ask(m.Ask(command, sender.revision, phone)))

    def take_over(self, accept: bool = True) -> None:
        self.runner.do(lambda peer: peer.role.answer(accept))

    def close(self) -> None:
        self.closed = True
        self.runner.do(Peer.close)

    def _check_connected(self) -> None:
        if self.link.phase is not Phase.CONNECTED:
            raise IllegalMoveError(tr("the table is not connected"))

    def _undo_point(self, seat: int | None) -> int:
        self._check_connected()
        return super()._undo_point(seat)

    def _show(self, snapshot: Snapshot) -> None:
        self._snapshot, self.link, self.room, self.device = snapshot, snapshot.link, snapshot.room, snapshot.device
        self.on_change()

    def _take(self, change: Change) -> Notice | None:
        if not hasattr(self, "log") or (change.notice and change.notice.new_game):
            self.log, self._undoing = change.log, None
        else:
            vars(self.log).update(vars(change.log))  # The screens may hold on to it for the whole game.
        if change.moved or change.notice:
            self._wish = None
        return Moved(self.log.step(len(self.log.moves) - 1)) if change.moved else change.notice
