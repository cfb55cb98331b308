"""A LAN table for any screen: a copy of the game that changes only in `poll`, however long that is in coming."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.core.cleaning import clean
from game.core.errors import IllegalMoveError
from game.core.header import Aids
from game.core.party import Wish
from game.core.rules import Options
from game.core.table import Announcement, Moved, Notice
from game.core.text import Text, tr
from game.tables.lan import PHRASES, LanTable, Phase, View
from net.frontend.outbox import Change, Outbox, Snapshot
from net.frontend.runner import Runner
from net.protocol import messages as m
from net.protocol import reasons
from net.protocol.host import seating
from net.protocol.host.host import Host
from net.protocol.peer import ChosenMove, Peer
from net.protocol.roster import Roster
from net.protocol.seeker import Seeker


class MirrorTable(LanTable):
    def __init__(self, runner: Runner, outbox: Outbox) -> None:
        self.view = View()
        self.runner = runner
        self.outbox = outbox
        self.on_view: Callable[[View], None] | None = None  # is given every view that a poll passes through
        self.closed = False
        self._snapshot = Snapshot(self.view)
        self._taken = 0
        self._wish: ChosenMove | None = None

    @property
    def record(self) -> Path | None:
        return self._snapshot.record

    @property
    def saved(self) -> bool:
        return self._snapshot.saved

    def controls(self, seat: int) -> bool:
        return 0 <= seat < len(self.view.seats) and self.view.seats[seat].mine and not self.is_bot(seat)

    def is_bot(self, seat: int) -> bool:
        roster = self._snapshot.roster
        return roster is not None and 0 <= seat < len(roster.chairs) and roster.is_bot(seat)

    def poll(self, caught_up: bool = True) -> list[Notice]:
        notices: list[Notice] = []
        self.outbox.has_news.clear()
        for _ in range(len(self.outbox.batches)):
            self._taken += 1
            for item in self.outbox.batches.popleft():
                if isinstance(item, Snapshot):
                    self._snapshot, self.view = item, item.view
                    if self.on_view:
                        self.on_view(self.view)
                elif isinstance(item, Announcement):
                    notices.append(item)
                elif notice := self._take(item):
                    notices.append(notice)
        if self.closed and self.view.phase is not Phase.CLOSED:
            self.view = self.view._replace(phase=Phase.CLOSED, reason=reasons.LEFT)
        self.party = self.view.party if self.view.phase is Phase.PLAYING else None
        if caught_up and not notices:
            self.outbox.shown = self._taken
        return notices

    def play(self, move: Any) -> None:
        self.check_move(move)
        wish = ChosenMove(len(self.log.moves), self.log.state, move)
        if wish != self._wish:
            self._wish = wish
            self.runner.do(lambda peer: peer.choose(wish))

    def rematch(self) -> None:
        self._request(m.Rematch())

    def ask(self, wish: Wish) -> None:
        self._request(m.Ask(wish))

    def close(self) -> None:
        self.closed = True
        self.runner.do(Peer.close)

    def say(self, text: Text | str) -> None:
        words, phrase = str(text), next((key for key, each in PHRASES.items() if each == text), "")
        self.runner.do(lambda peer: peer.say(words, phrase))

    def take_seat(self, seat: int, name: str) -> None:
        if 0 <= seat < len(self.view.seats):
            self._request(m.Sit(seat, clean(name)))

    def leave_seat(self, seat: int) -> None:
        if 0 <= seat < len(self.view.seats):
            self._request(m.Stand(seat))

    def edit_seat(self, seat: int, name: str | None = None, colour: str | None = None) -> None:
        if 0 <= seat < len(self.view.seats):
            self._request(m.Edit(seat, name and clean(name), colour and clean(colour)))

    def set_ready(self, ready: bool) -> None:
        self._request(m.Ready(ready))

    def set_bot(self, seat: int, level: str | None) -> None:
        self._change(lambda roster: seating.set_bot(roster, seat, level))

    def add_seat(self) -> None:
        self._change(lambda roster: seating.add_seat(roster, self._player_counts(roster)))

    def drop_seat(self, seat: int) -> None:
        self._change(lambda roster: seating.drop_seat(roster, seat, self._player_counts(roster)))

    def set_game(self, game: str, options: Options) -> None:
        self._as_host(lambda host: host.set_game(game, options))

    def set_aids(self, aids: Aids) -> None:
        self._change(lambda roster: roster.but(aids=aids) if roster.fresh else roster)

    def remove(self, member: str) -> None:
        self._change(lambda roster: seating.remove(roster, member))

    def stand_in(self, seat: int, level: str | None = "medium") -> None:
        self._change(lambda roster: seating.stand_in(roster, seat, level))

    def start(self) -> None:
        self._as_host(Host.start)

    def take_over(self, accept: bool = True) -> None:
        self.runner.do(lambda peer: peer.role.answer(accept) if isinstance(peer.role, Seeker) else None)

    def _undo_point(self, seat: int | None) -> int:
        if self.view.phase is not Phase.PLAYING:
            raise IllegalMoveError(tr("the table is not connected"))
        return super()._undo_point(seat)

    def _take_back(self, seat: int) -> None:
        moves, state = len(self.log.moves), self.log.state
        self.runner.do(lambda peer: peer.take_back(seat, moves, state))

    def _take(self, change: Change) -> Notice | None:
        if not hasattr(self, "log") or (change.notice and change.notice.new_game):
            self.log, self._undoing = change.log, None
        else:
            vars(self.log).update(vars(change.log))  # The screens may hold on to it for the whole game.
        if change.moved or change.notice:
            self._wish = None
        return Moved(self.log.step(len(self.log.moves) - 1)) if change.moved else change.notice

    def _player_counts(self, roster: Roster) -> range:
        return self.runner.peer.rules_for(roster.game).player_counts

    def _request(self, request: m.Request) -> None:
        self.runner.do(lambda peer: peer.role.request(request))

    def _as_host(self, action: Callable[[Host], None]) -> None:
        self.runner.do(lambda peer: action(peer.role) if isinstance(peer.role, Host) else None)

    def _change(self, change: Callable[[Roster], Roster]) -> None:
        self._as_host(lambda host: host.change(change(host.roster)))
