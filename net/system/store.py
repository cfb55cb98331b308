"""A peer's files: its autosave, its --record, the host's seed, and the ticket that gets it back to its seats."""

from contextlib import suppress
from pathlib import Path

from game.core.errors import InputError
from game.core.log import Log
from game.core.table import Announcement
from game.core.text import Text, tr
from game.storage.claim import Claim
from game.storage.record import Reading, RulesFinder, read_record
from game.storage.savefile import SaveFile, seed_file
from game.storage.textfile import DRAFT, cannot_write, check_plain, replace_file, shown_path, writing
from game.tables.dealer import Dealer
from net.protocol.address import Address
from net.protocol.environment import Ticket
from net.protocol.history import History
from net.system import tickets
from net.system.tickets import StoredTicket, TicketQuery


class DiskStore:
    def __init__(self, rules_for: RulesFinder, query: TicketQuery, record: Path | None = None) -> None:
        """Raises InputError if `record` cannot be written."""
        self._rules_for = rules_for
        self._query = query
        self._record = _claim_record(record) if record else None
        self._record_begun = False
        self._autosave: SaveFile | None = None
        self._game: object = None  # the id of the game in those files
        self._resumed: Path | None = None
        self._ticket: Ticket | None = None
        self._claim: Claim | None = None

    @property
    def path(self) -> Path | None:
        return self._autosave.path if self._autosave else None

    @property
    def saved(self) -> bool:
        return self._autosave is not None and self._autosave.error is None

    def resume(self, path: Path, reading: Reading) -> None:
        """The game goes on in its own file, unless a --record is to hold it. Raises InputError."""
        self._resumed, self._game = path, reading.log.header.fields.get("id") or None
        if self._record is None:
            self._autosave = SaveFile.continuing(path, reading)

    def recall(self, table: str) -> tuple[Ticket, Log | None] | None:
        for stored in tickets.find(self._query, table):
            with suppress(InputError):
                self._claim = Claim(tickets.file_of(stored.ticket))
                self._ticket = stored.ticket
                return stored.ticket, None if self._resumed else self._reopen(stored.save)
        return None

    def table_at(self, address: Address) -> str | None:
        return next((each.ticket.table for each in tickets.find(self._query) if each.knows(address)), None)

    def remember(self, ticket: Ticket) -> None:
        self._ticket = ticket
        if self._claim is None:
            self._claim = Claim(tickets.file_of(ticket))
            tickets.prune()
        files = [str(save.path) for save in (self._autosave, self._record) if save]
        tickets.put(StoredTicket(ticket, str(self.path or ""), tuple(files)))

    def forget(self) -> None:
        if self._ticket is not None and self._autosave is None:
            with suppress(OSError):
                tickets.file_of(self._ticket).unlink()

    def save(self, log: Log) -> None:
        game = log.header.fields.get("id")
        if self._game not in (None, game):
            self._close_saves()
        if self._game != game or self._autosave is None:
            self._game, self._autosave = game, self._autosave or SaveFile.new(log.header.game)
            if self._ticket is not None:
                self.remember(self._ticket)
        if self._record and not self._record_begun:
            self._record_begun, self._record.replaces = True, self._earlier_copy(self._record.path, log)
        for save in self._saves:
            save.write(log)

    def poll(self) -> list[Announcement]:
        return [news for save in self._saves for news in save.poll()]

    def set_aside(self, log: Log) -> Text:
        """It becomes a game of its own, so that it can never be mistaken for the table's."""
        log = log.copy()
        save = SaveFile.new(log.header.game)
        log.header = log.header.changed(id=save.path.stem, lan={"split_from": self._ticket and self._ticket.table})
        save.write(log)
        save.close()
        if save.error:
            return cannot_write(save.path, save.error).reason
        return tr(
            "The others played on, and you are now in their game. The moves made here are a separate save: {file}",
            file=shown_path(save.path.name),
        )

    def keep_dealer(self, dealer: Dealer) -> None:
        for save in self._saves:
            save.keep_seed(dealer.kept)

    def kept_dealer(self) -> Dealer | None:
        record = self._resumed or self.path
        return Dealer.kept_beside(record) if record and seed_file(record).is_file() else None

    def close(self) -> None:
        for save in self._saves:
            save.close()
        if self._claim:
            self._claim.release()

    @property
    def _saves(self) -> list[SaveFile]:
        return [save for save in (self._record, self._autosave) if save]

    def _close_saves(self) -> None:
        for save in (self._autosave, self._record if self._record_begun else None):
            if save:
                save.close()
        self._autosave, self._record = None, None if self._record_begun else self._record

    def _reopen(self, name: str) -> Log | None:
        if not name:
            return None
        try:
            reading = read_record(Path(name), self._rules_for)
        except InputError:
            return None
        self._game = reading.log.header.fields.get("id")
        with suppress(InputError):  # Another program has it, so this one will start a save of its own.
            self._autosave = SaveFile.continuing(Path(name), reading)
        return reading.log

    def _earlier_copy(self, path: Path, log: Log) -> bytes:
        """What the file holds, if the log has all of it."""
        with suppress(InputError):
            old = read_record(path, self._rules_for)
            same_game = old.log.header.fields.get("id") in (None, log.header.fields.get("id"))
            if same_game and History(log).covers(History(old.whole())):
                return old.data
        return b""


def _claim_record(path: Path) -> SaveFile:
    with writing(path):
        check_plain(path)
        trial = path.with_name(f".trial{DRAFT}")
        replace_file(trial, b"")
        trial.unlink(missing_ok=True)
    return SaveFile(path)
