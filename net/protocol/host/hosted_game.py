"""The host's game: it checks, saves and sends each move, deals, and plays the bots. Always in that order."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from game.core.errors import InputError
from game.core.log import Log
from game.core.rules import CHANCE
from game.room import records
from game.room.decide import may_move
from game.tables.chain import drawn
from game.tables.dealer import Dealer
from net.protocol import limits
from net.protocol import messages as m
from net.protocol.history import History
from net.protocol.host.connections import Connection, Connections
from net.protocol.peer import Peer
from net.protocol.salting import SaltCollector


class HostedGame:
    """Lives for one epoch."""

    def __init__(self, peer: Peer, connections: Connections, log: Log, epoch: int, dealer: Dealer | None) -> None:
        """`dealer` is used if it has the chain in force, or if no tile has been drawn yet."""
        self._peer = peer
        self._connections = connections
        self.history = history = History(log.copy())
        self.base = history.mark
        self.untouched = history.epoch > 0  # the game was taken up from another epoch, and has not gone on since
        self._seated_as = connections.roster
        self._describe(history.log)
        history.open_epoch(epoch, peer.network.new_id(), connections.roster.room.name_of(peer.me))
        self.collector = SaltCollector(dealer or peer.new_dealer(), peer.now, epoch)
        unused = not history.log.draws and not history.audit.end
        self._repeatable = connections.roster.room.seeded and dealer is not None and unused
        peer.adopt(history)
        self._deal_with(self.collector.dealer if unused or self.collector.next_link(history) else None)
        peer.show()
        self.send_record(self._connections)

    def send_record(self, guests: Iterable[Connection]) -> None:
        """Not to one whose own log is awaited."""
        self._connections.tell_seating()
        frame = m.encode(self.history.record())
        for guest in guests:
            if guest.fetched_at is None:
                guest.in_step = True
                guest.channel.write(frame)

    def reseat(self) -> None:
        """Writes a seat's change of hands into the record."""
        if self._seated_as is self._connections.roster:
            return
        log, self._seated_as = self.history.log.copy(), self._connections.roster
        self._describe(log)
        if log.header.fields != self.history.log.header.fields or len(log.lines) > len(self.history.log.lines):
            self.history = History(log)
            self._peer.adopt(self.history)
            self.collector.call_off()
            self.send_record(self._connections)

    def propose(self, guest: Connection, proposal: m.Propose) -> None:
        """A proposal that is late, repeated, out of turn or illegal changes nothing."""
        epoch, revision = proposal.mark.epoch, proposal.mark.revision
        roster, seat = self._connections.roster, proposal.seat
        # A computer answers for its phones.
        device = roster.room.device_at(seat) if seat in roster.seats_of(guest.who) else None
        if epoch == self.history.epoch and device and may_move(roster.room, device.id, seat):
            with suppress(InputError):
                self._commit(proposal.seat, self.history.log.rules.parse(proposal.move), revision=revision)
                guest.channel.allowance.refund()

    def take_back(self, seat: int) -> None:
        history = History(self.history.log.copy())
        with suppress(InputError):
            history.undo(seat)
            self.history, self.untouched = history, False
            self._peer.bots.stop()
            self._peer.adopt(history)
            self.send_record(self._connections)

    def advance(self) -> None:
        """Makes the next move if it is this machine's to make."""
        self.reseat()
        peer, log = self._peer, self.history.log
        seat = log.turn
        if seat is None:
            return
        if seat == CHANCE:
            self._deal()
            return
        room = self._connections.roster.room
        if room.stopped:
            return
        level = room.mover_in(seat)
        move = peer.bots.move(log, level, peer.now()) if level else peer.own_move()
        # Nobody at a headless host would notice that the others have gone, and play on without this move.
        if move is not None and (peer.has_screen or self._connections.most_answer()):
            try:
                self._commit(seat, move)
            except InputError:
                peer.choose(None)

    def _describe(self, log: Log) -> None:
        roster, has_space = self._connections.roster, len(log.lines) - len(log.moves) < limits.NOTES
        records.describe(log, roster.room, {"rev": self.history.revision}, has_space)
        keys = {each.id: each.key for each in roster.members if each.key and each.id in roster.owners}
        lan = {"table": roster.table, "owners": roster.owners, "seeded": roster.room.seeded}
        log.header = log.header.changed(lan=lan, keys=keys)

    def _commit(self, seat: int, move: Any, link: str | None = None, revision: int | None = None) -> None:
        history = self.history
        history.play(seat, move, link, revision)
        self.untouched = False
        origin = self.collector.dealer.origin if history.log.finished else {}
        if origin:  # For the deal's code.
            history.log.note(origin | {"rev": history.revision})
        self._peer.moved()
        self._connections.tell(m.Played(history.revision, history.log.rules.format(move), history.digest, link))
        if origin:
            self.send_record(self._connections)
        self._peer.network.wake(0)

    def _deal(self) -> None:
        history = self.history
        if self.collector.is_spent(history):
            self._deal_with(None)
        if link := self.collector.next_link(history):
            self._commit(CHANCE, drawn(history.log.rules, history.log.state, link, history.audit.salts), link.hex())
            return
        roster = self._connections.roster
        players = [each.channel for each in self._connections if each.in_step and roster.seats_of(each.who)]
        salts = () if self._repeatable else self.collector.salts(players)
        if salts is not None:
            history.open_chain(self.collector.end, salts)
            self._peer.chained()
            self._connections.tell(m.Chained(history.revision, self.collector.end, salts))
            self._peer.network.wake(0)

    def _deal_with(self, dealer: Dealer | None) -> None:
        if dealer is None:
            self._repeatable = False
            self.collector = SaltCollector(self._peer.new_dealer(), self._peer.now, self.history.epoch)
        self._peer.store.keep_dealer(self.collector.dealer)
        self._peer.bots.seed_with(self.collector.dealer)
