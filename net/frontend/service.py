"""The LAN, for the window."""

import time
from collections.abc import Callable, Sequence
from math import inf
from pathlib import Path

from game.core.header import Aids, Seat
from game.core.rules import Options
from game.storage.record import RulesFinder, read_record
from game.tables.lan import Hosting, Joining, Lan, LanTable, Listing
from game.tables.thinking import Thinker
from net.frontend.mirror import MirrorTable
from net.frontend.session import Session
from net.frontend.views import listings
from net.system import wallet
from net.system.discovery import radar
from net.system.loop import soon

_REFRESH = 0.1
_STALE = 3.0


class LanService(Lan):
    def __init__(self, rules_for: RulesFinder, thinker_factory: Callable[[], Thinker]) -> None:
        self._rules_for = rules_for
        self._thinker_factory = thinker_factory
        self._thinker: Thinker | None = None
        self._sessions: list[Session] = []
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
    ) -> LanTable:
        return self._open(lambda session: session.host(game, seats, options, hosting, aids or Aids(), seed))

    def resume(self, record: Path, hosting: Hosting) -> LanTable:
        return self._open(lambda session: session.resume(record, read_record(record, self._rules_for), hosting))

    def join(self, address: str, joining: Joining) -> LanTable:
        return self._open(lambda session: session.join(address, joining))

    def rejoin(self, record: Path, joining: Joining) -> LanTable:
        # If nobody is found, the listing of a table that has just closed must not pass for a new host.
        soon(self._forget_tables)
        return self._open(lambda session: session.rejoin(record, read_record(record, self._rules_for), joining))

    def close(self) -> None:
        sessions, self._sessions = self._sessions, []
        for session in sessions:
            session.close(wait=True)
        thinker, self._thinker = self._thinker, None
        if close := getattr(thinker, "close", None):
            close()

    def _open(self, begin: Callable[[Session], None]) -> LanTable:
        self._thinker = self._thinker or self._thinker_factory()
        for session in self._sessions:
            session.let_go()
        table = MirrorTable(self._rules_for, self._thinker)
        begin(table.session)
        self._sessions = [*(session for session in self._sessions if not session.ended.is_set()), table.session]
        return table

    def _forget_tables(self) -> None:
        radar().forget()
        self._listings = ()

    def _browse(self) -> None:
        answers, known = radar().sweep(), self._mine
        tables = {advert.table for advert, _ in answers}
        self._mine = {table: known[table] if table in known else wallet.has_seats_at(table) for table in tables}
        self._listings = listings(answers, self._rules_for, {table for table, mine in self._mine.items() if mine})
