"""Finds tables and opens them, with real sockets and files."""

import time
from collections.abc import Callable, Sequence
from math import inf
from pathlib import Path

from game.core.cleaning import clean, quoted
from game.core.errors import InputError
from game.core.header import HUMAN, Aids, Seat, check_player_count
from game.core.rules import Options
from game.core.strategy import LEVELS_AND_RUNGS
from game.core.text import tr
from game.storage.record import RulesFinder, read_record
from game.storage.textfile import shown_path
from game.tables.chain import ForgedDrawError
from game.tables.dealer import Dealer
from game.tables.lan import MAX_CODE, OPEN, Hosting, Joining, Lan, Listing
from game.tables.local_table import new_log
from game.tables.thinking import Thinker
from net.frontend.mirror import MirrorTable
from net.frontend.outbox import Outbox
from net.frontend.runner import Runner
from net.frontend.views import listings
from net.protocol import begin
from net.protocol.history import History
from net.protocol.peer import Peer, Profile
from net.protocol.roster import lineup_of
from net.system import tickets
from net.system.address import parse_address
from net.system.discovery import browser
from net.system.loop import soon
from net.system.store import DiskStore
from net.system.tickets import TicketQuery
from net.system.transport import GOODBYE, TwistedNetwork

_REFRESH = 0.1
_STALE = 3.0


class LanService(Lan):
    def __init__(self, rules_for: RulesFinder, thinker_factory: Callable[[], Thinker], headless: bool = False) -> None:
        self._rules_for = rules_for
        self._thinker_factory = thinker_factory
        self._thinker: Thinker | None = None
        self._headless = headless
        self._tables: list[MirrorTable] = []
        self._listings: tuple[Listing, ...] = ()
        self._mine: dict[str, bool] = {}  # by table, for as long as it is listed
        self._asked_at = -inf

    def tables(self) -> tuple[Listing, ...]:
        since = time.monotonic() - self._asked_at
        if since > _STALE:
            self._listings, self._mine = (), {}
        if since > _REFRESH:
            self._asked_at = time.monotonic()
            soon(self._browse)
        return self._listings

    def host(
        self,
        game: str,
        seats: Sequence[Seat],
        options: Options,
        hosting: Hosting,
        aids: Aids | None = None,
        seed: int | None = None,
    ) -> MirrorTable:
        seats = tuple(seats)
        rules = self._rules_for(game)
        check_player_count(rules, len(seats))
        for seat in seats:
            if seat.kind not in (HUMAN, OPEN, *LEVELS_AND_RUNGS):
                raise InputError(tr("{kind} is not a kind of seat", kind=quoted(seat.kind)))
        new_log(rules, seats, options, Dealer.seeded(0))  # Checks the options.
        hosting = _cleaned(hosting, next((seat.name for seat in seats if seat.kind == HUMAN), ""))
        return self._open(
            self._store(TicketQuery(), hosting.record),
            Profile(hosting.name, pace=hosting.pace or 0),
            lambda peer: begin.host(peer, game, seats, options, hosting, aids or Aids(), seed),
        )

    def resume(self, record: Path, hosting: Hosting) -> MirrorTable:
        hosting = _cleaned(hosting, "")
        query = TicketQuery(hosting.name, record=record)
        self._await_files()
        reading = read_record(record, self._rules_for)
        log = reading.whole() if self._headless else reading.log
        lineup = lineup_of(log.header)
        try:
            history = History(log)
        except ForgedDrawError:
            if lineup:
                raise
            history = History(log.branch(len(log.moves), log.header))
        found = (
            tickets.find(query, lineup.table, anyone=True) if lineup and self._headless and not hosting.phones else []
        )
        store = self._store(query, hosting.record)
        store.resume(record, reading)

        def first(peer: Peer) -> None:
            if reading.warning is not None:
                peer.announce(reading.warning, warning=True)
            begin.resume(peer, history, hosting, found[0].ticket if found else None)

        return self._open(store, Profile(hosting.name, pace=hosting.pace or 0), first)

    def join(self, address: str, joining: Joining) -> MirrorTable:
        parsed = parse_address(address)
        return self._open_as_guest(joining, joining.record, lambda peer: begin.join(peer, parsed))

    def rejoin(self, record: Path, joining: Joining) -> MirrorTable:
        # If nobody is found, the listing of a table that has just closed must not pass for a new host.
        soon(self._forget_tables)
        lineup = lineup_of(read_record(record, self._rules_for).log.header)
        if lineup is None:
            raise InputError(tr("{file} was not played on a LAN", file=shown_path(record)))
        return self._open_as_guest(joining, record, lambda peer: begin.rejoin(peer, lineup.table))

    def close(self) -> None:
        tables, self._tables = self._tables, []
        for table in tables:
            table.close()
            table.runner.ended.wait(GOODBYE + 1)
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

    def _open_as_guest(self, joining: Joining, record: Path | None, first: Callable[[Peer], None]) -> MirrorTable:
        name, code = clean(joining.name), clean(joining.code, MAX_CODE)
        store = self._store(TicketQuery(name, joining.watch, record, self._headless), joining.record)
        return self._open(store, Profile(name, code, joining.watch, joining.bot, joining.pace or 0), first)

    def _open(self, store: DiskStore, profile: Profile, first: Callable[[Peer], None]) -> MirrorTable:
        self._thinker = self._thinker or self._thinker_factory()
        network, outbox = TwistedNetwork(), Outbox(store, paced=not self._headless)
        peer = Peer(network, store, outbox, self._rules_for, self._thinker, profile._replace(headless=self._headless))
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
        self._listings = listings(answers, self._rules_for, {table for table, mine in self._mine.items() if mine})


def _cleaned(hosting: Hosting, usual_name: str) -> Hosting:
    return hosting._replace(name=clean(hosting.name) or clean(usual_name), code=clean(hosting.code, MAX_CODE))
