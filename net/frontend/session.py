"""Runs one peer on the network's thread, with real sockets and files."""

import logging
import threading
from collections.abc import Callable, Sequence
from pathlib import Path

from game.core.cleaning import clean, quoted
from game.core.errors import InputError
from game.core.header import HUMAN, Aids, Seat, check_player_count
from game.core.rules import AnyRules, Options
from game.core.strategy import LEVELS
from game.core.table import Announcement
from game.core.text import tr
from game.storage.record import Reading, RulesFinder
from game.storage.textfile import shown_path
from game.tables.chain import ForgedDrawError
from game.tables.dealer import Dealer
from game.tables.lan import MAX_CODE, OPEN, Hosting, Joining
from game.tables.local_table import new_log
from game.tables.thinking import Thinker
from net.protocol import begin
from net.protocol.environment import Observer
from net.protocol.history import History
from net.protocol.peer import Peer, Profile
from net.protocol.roster import lineup_of
from net.system import wallet
from net.system.address import parse_address
from net.system.loop import soon
from net.system.store import DiskStore
from net.system.transport import GOODBYE, TwistedNetwork
from net.system.wallet import Holder

_log = logging.getLogger(__name__)


class TickObserver(Observer):
    def ticked(self, peer: Peer) -> None:
        """Called after anything may have changed."""


class Session:
    """Call one of `host`, `resume`, `join` and `rejoin`. Each returns at once, and raises InputError for bad input."""

    peer: Peer

    def __init__(
        self, rules_for: RulesFinder, thinker: Thinker, observer: TickObserver, headless: bool = False
    ) -> None:
        self.ended = threading.Event()  # closed, and the goodbyes have gone out
        self._released = threading.Event()  # closed, and its files are free
        self._closing = False
        self._rules_for = rules_for
        self._thinker = thinker
        self._observer = observer
        self._headless = headless
        self._network = TwistedNetwork()

    def host(
        self, game: str, seats: Sequence[Seat], options: Options, hosting: Hosting, aids: Aids, seed: int | None
    ) -> None:
        seats = tuple(seats)
        _check_plan(self._rules_for(game), seats, options)
        hosting = _cleaned(hosting, next((seat.name for seat in seats if seat.kind == HUMAN), ""))
        store = DiskStore(self._rules_for, Holder(), hosting.record)
        profile = Profile(hosting.name, pace=hosting.pace or 0)
        self._start(store, profile, lambda peer: begin.host(peer, game, seats, options, hosting, aids, seed))

    def resume(self, path: Path, reading: Reading, hosting: Hosting) -> None:
        hosting = _cleaned(hosting, "")
        try:
            history = History(reading.log)
        except ForgedDrawError:
            if lineup_of(reading.log.header):
                raise
            history = History(reading.log.branch(len(reading.log.moves), reading.log.header))
        holder, lineup = Holder(hosting.name, record=path), lineup_of(reading.log.header)
        pockets = wallet.pockets(holder, lineup.table, anyone=True) if lineup and self._headless else []
        store = DiskStore(self._rules_for, holder, hosting.record)
        store.resume(path, reading)
        if reading.warning is not None:
            self._observer.announce(Announcement(reading.warning, warning=True))
        former = pockets[0].ticket if pockets else None
        self._start(
            store,
            Profile(hosting.name, pace=hosting.pace or 0),
            lambda peer: begin.resume(peer, history, hosting, former),
        )

    def join(self, typed: str, joining: Joining) -> None:
        address = parse_address(typed)
        self._start_guest(joining, joining.record, lambda peer: begin.join(peer, address))

    def rejoin(self, path: Path, reading: Reading, joining: Joining) -> None:
        lineup = lineup_of(reading.log.header)
        if lineup is None:
            raise InputError(tr("{file} was not played on a LAN", file=shown_path(path)))
        self._start_guest(joining, path, lambda peer: begin.rejoin(peer, lineup.table))

    def do(self, action: Callable[[Peer], object]) -> None:
        """From any thread."""
        soon(self._do, action)

    def close(self, wait: bool = False) -> None:
        self._closing = True
        self.do(Peer.close)
        if wait:
            self.ended.wait(GOODBYE + 1)

    def let_go(self) -> None:
        """A table that was closed just now may still hold the save and ticket that the next one needs."""
        if self._closing:
            self._released.wait(0.5)

    def _start_guest(self, joining: Joining, record: Path | None, action: Callable[[Peer], None]) -> None:
        name, code = clean(joining.name), clean(joining.code, MAX_CODE)
        store = DiskStore(self._rules_for, Holder(name, joining.watch, record, self._headless), joining.record)
        self._start(store, Profile(name, code, joining.watch, joining.bot, joining.pace or 0), action)

    def _start(self, store: DiskStore, profile: Profile, action: Callable[[Peer], None]) -> None:
        profile = profile._replace(headless=self._headless)
        self.peer = Peer(self._network, store, self._observer, self._rules_for, self._thinker, profile)
        self.do(action)
        soon(self._network.drive, self._tick)

    def _do(self, action: Callable[[Peer], object]) -> None:
        if self.peer.reason is None:
            self._guarded(action)
            self._tick()

    def _tick(self) -> None:
        self._guarded(Peer.tick)
        self._observer.ticked(self.peer)
        if self.peer.reason is None:
            return
        self._released.set()
        if self._network.quiet:
            self._network.drive(None)
            self.ended.set()
        else:
            self._network.wake(0.01)

    def _guarded(self, action: Callable[[Peer], object]) -> None:
        try:
            action(self.peer)
        except InputError as error:
            self.peer.close(error.reason)
        except Exception:
            # Leaving lets the others go on without this peer, where limping on could hang them all.
            _log.exception("A LAN table failed")
            self.peer.close(tr("Something went wrong at this table. The game is saved, and can be joined again."))


def _check_plan(rules: AnyRules, seats: Sequence[Seat], options: Options) -> None:
    """Raises InputError."""
    check_player_count(rules, len(seats))
    for seat in seats:
        if seat.kind not in (HUMAN, OPEN, *LEVELS):
            raise InputError(tr("{kind} is not a kind of seat", kind=quoted(seat.kind)))
    new_log(rules, seats, options, Dealer.seeded(0))


def _cleaned(hosting: Hosting, usual_name: str) -> Hosting:
    return hosting._replace(name=clean(hosting.name) or clean(usual_name), code=clean(hosting.code, MAX_CODE))
