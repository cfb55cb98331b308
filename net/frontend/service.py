"""Finds tables and opens them, with real sockets and files."""

import time
from collections.abc import Callable
from math import inf
from pathlib import Path

from game.core.cleaning import clean
from game.core.errors import InputError
from game.core.header import COLOURS, check_player_count
from game.core.text import tr
from game.room.room import Room
from game.storage.claim import Claim
from game.storage.paths import data_folder
from game.storage.record import RulesFinder, read_record
from game.storage.textfile import shown_path
from game.tables.chain import ForgedDrawError
from game.tables.lan import MAX_CODE, Lan, Listing, Visit
from game.tables.thinking import Thinker
from net.frontend.mirror import MirrorTable
from net.frontend.outbox import Outbox
from net.frontend.runner import Runner
from net.protocol import begin
from net.protocol.address import Address
from net.protocol.history import History
from net.protocol.messages import PROTOCOL, Advert
from net.protocol.peer import Peer
from net.protocol.roster import lineup_of
from net.system import tickets
from net.system.address import parse_address
from net.system.discovery import browser
from net.system.loop import soon
from net.system.store import DiskStore
from net.system.tickets import TicketQuery
from net.system.transport import TwistedNetwork
from net.system.wire import GOODBYE

_REFRESH = 0.1
_STALE = 3.0


class LanService(Lan):
    def __init__(self, rules_for: RulesFinder, thinker_factory: Callable[[], Thinker], has_screen: bool = True) -> None:
        self._rules_for = rules_for
        self._thinker_factory = thinker_factory
        self._thinker: Thinker | None = None
        self._has_screen = has_screen
        self._tables: list[MirrorTable] = []
        self._listings: tuple[Listing, ...] = ()
        self._mine: dict[str, bool] = {}  # by table, for as long as it is listed
        self._asked_at = -inf
        self._party: Claim | None = None

    def tables(self) -> tuple[Listing, ...]:
        since = time.monotonic() - self._asked_at
        if since > _STALE:
            self._listings, self._mine = (), {}
        if since > _REFRESH:
            self._asked_at = time.monotonic()
            soon(self._browse)
        return self._listings

    def host(self, room: Room, visit: Visit, seed: int | None = None) -> MirrorTable:
        check_player_count(self._rules_for(room.game), len(room.seats))
        if visit.party:
            self._party = _claim_party()
            store = self._store(TicketQuery(member=room.host), visit.record)
            return self._open(store, visit, lambda peer: begin.party(peer, room))
        return self._open(self._store(TicketQuery(), visit.record), visit, lambda peer: begin.host(peer, room, seed))

    def resume(self, record: Path, visit: Visit, room: Room | None = None) -> MirrorTable:
        query = TicketQuery(visit.name, record=record)
        self._await_files()
        reading = read_record(record, self._rules_for)
        log = reading.log if self._has_screen else reading.whole()
        lineup = lineup_of(log.header)
        try:
            history = History(log)
        except ForgedDrawError:
            if lineup:
                raise
            history = History(log.branch(len(log.moves), log.header))
        nobody_here = not (self._has_screen or visit.phones)
        found = tickets.find(query, lineup.table, anyone=True) if lineup and nobody_here else []
        store = self._store(query, visit.record)
        store.resume(record, reading)

        def first(peer: Peer) -> None:
            if reading.warning is not None:
                peer.announce(reading.warning, warning=True)
            begin.resume(peer, history, found[0].ticket if found else None, room)

        return self._open(store, visit, first)

    def join(self, address: str, visit: Visit) -> MirrorTable:
        parsed = parse_address(address)
        return self._open_as_guest(visit, visit.record, lambda peer: begin.join(peer, parsed))

    def rejoin(self, record: Path, visit: Visit) -> MirrorTable:
        # If nobody is found, the listing of a table that has just closed must not pass for a new host.
        soon(self._forget_tables)
        lineup = lineup_of(read_record(record, self._rules_for).log.header)
        if lineup is None:
            raise InputError(tr("{file} was not played on a LAN", file=shown_path(record)))
        return self._open_as_guest(visit, record, lambda peer: begin.rejoin(peer, lineup.table))

    def close(self) -> None:
        tables, self._tables = self._tables, []
        for table in tables:
            table.close()
            table.runner.ended.wait(GOODBYE + 1)
        if self._party:
            self._party.release()
        thinker, self._thinker = self._thinker, None
        if close := getattr(thinker, "close", None):
            close()

    def _await_files(self) -> None:
        """A table that was closed just now may still hold the save and ticket that the next one needs."""
        for table in self._tables:
            if table.closed:
                table.runner.released.wait(0.5)

    def _store(self, query: TicketQuery, record: Path | None) -> DiskStore:
        self._await_files()
        return DiskStore(self._rules_for, query, record)

    def _open_as_guest(self, visit: Visit, record: Path | None, first: Callable[[Peer], None]) -> MirrorTable:
        query = TicketQuery(visit.name, visit.watch, record, by_name=not self._has_screen)
        return self._open(self._store(query, visit.record), visit, first)

    def _open(self, store: DiskStore, visit: Visit, first: Callable[[Peer], None]) -> MirrorTable:
        visit = visit._replace(code=clean(visit.code, MAX_CODE))
        self._thinker = self._thinker or self._thinker_factory()
        network, outbox = TwistedNetwork(), Outbox(store, paced=self._has_screen or visit.phones)
        peer = Peer(network, store, outbox, self._rules_for, self._thinker, visit, self._has_screen)
        table = MirrorTable(Runner(peer, network, outbox.ticked), outbox)
        self._tables = [*(each for each in self._tables if not each.runner.ended.is_set()), table]
        table.runner.start(first)
        return table

    def _forget_tables(self) -> None:
        browser().forget()
        self._listings = ()

    def _browse(self) -> None:
        answers, known = browser().answers(), self._mine
        tables = {advert.table for advert, _ in answers}
        self._mine = {table: known[table] if table in known else tickets.has_seats_at(table) for table in tables}
        found: dict[str, Listing] = {}
        for advert, address in answers:
            if not advert.hostless:
                found.setdefault(advert.table, self._listing(advert, address))
        in_order = sorted(found.values(), key=lambda each: (not each.mine, each.started, each.host, each.id))
        self._listings = tuple(in_order)

    def _listing(self, advert: Advert, address: Address) -> Listing:
        try:
            game = self._rules_for(advert.game).id
        except InputError:
            game = ""
        seats = min(advert.seats, len(COLOURS))
        return Listing(
            id=advert.table,
            address=str(address),
            game=game,
            host=clean(advert.host),
            seats=seats,
            free=min(advert.free, seats),
            started=advert.started,
            locked=advert.locked,
            mine=self._mine[advert.table],
            other_version="" if advert.protocol == PROTOCOL else clean(advert.release or advert.version) or "?",
        )


def _claim_party() -> Claim:
    """Two programs would both be the same room."""
    try:
        return Claim(data_folder() / "party")
    except InputError as error:
        raise InputError(tr("this computer's party is open already")) from error
