"""Tickets on disk, one private file each, and which of them a player may use. Programs can share one folder."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.core.value import Value
from game.storage import paths
from game.storage.library import is_open
from game.storage.textfile import replace_file
from game.tables.lan import DEFAULT_PORT
from net.protocol.address import Address, is_loopback
from net.protocol.environment import Ticket

_KEPT = 200
_MAX_BYTES = 1024 * 1024


class TicketQuery(NamedTuple):
    name: str = ""
    watch: bool = False
    record: Path | None = None  # a ticket that went with this file comes first
    by_name: bool = False  # a ticket taken under another name is somebody else's
    member: str = ""  # Only that one's will do.


class StoredTicket(Value, frozen=True):
    ticket: Ticket
    save: str = ""
    files: tuple[str, ...] = ()

    @property
    def seated(self) -> bool:
        roster = self.ticket.roster
        return roster.is_seated(self.ticket.member) if roster else not self.ticket.watch

    def goes_with(self, record: Path | None) -> bool:
        return record is not None and str(record.resolve()) in self.files

    def fits(self, query: TicketQuery) -> bool:
        ticket = self.ticket
        if query.member:
            return ticket.member == query.member
        if not query.by_name:
            return self.goes_with(query.record) or self.seated != query.watch
        hosted_only = not (ticket.name or ticket.watch or self.seated)
        same_player = ticket.name == query.name or (not query.name and self.goes_with(query.record))
        return hosted_only or (same_player and ticket.watch == query.watch)

    def knows(self, typed: Address) -> bool:
        local = typed.host == "localhost" or is_loopback(typed.host)
        for member in self.ticket.roster.members if self.ticket.roster else ():
            if (known := member.address) is not None:
                same = known.host == typed.host or (local and is_loopback(known.host))
                if (same and typed.port == DEFAULT_PORT) or (known.port == typed.port and (same or not known.host)):
                    return True
        return False


def file_of(ticket: Ticket) -> Path:
    return _folder() / f"{ticket.table}.{ticket.member}.json"


def put(stored: StoredTicket) -> None:
    with suppress(OSError, UnicodeError):  # The autosave reports a failing disk.
        replace_file(file_of(stored.ticket), msgspec.json.encode(stored), 0o600)


def find(query: TicketQuery, table: str = "*", anyone: bool = False) -> list[StoredTicket]:
    """Those that fit, the likeliest first."""
    found = []
    for file in _newest_first(table):
        with suppress(OSError, ValueError, RecursionError), file.open("rb") as opened:
            found.append(msgspec.json.decode(opened.read(_MAX_BYTES), type=StoredTicket))
    return sorted(
        (stored for stored in found if anyone or stored.fits(query)),
        key=lambda stored: (not stored.goes_with(query.record), stored.ticket.name != query.name, not stored.seated),
    )


def has_seats_at(table: str) -> bool:
    """Whether seats there are waiting for this machine, as opposed to being played from it by another program."""
    for stored in find(TicketQuery(), table):
        if not is_open(file_of(stored.ticket)):
            return stored.ticket.roster is not None
    return False


def prune() -> None:
    for file in _newest_first("*")[_KEPT:]:
        with suppress(OSError):
            file.unlink()


def _newest_first(table: str) -> list[Path]:
    dated = []
    for file in _folder().glob(f"{table}.*.json"):
        with suppress(OSError):
            dated.append((file.stat().st_mtime, file))
    return [file for _, file in sorted(dated, reverse=True)]


def _folder() -> Path:
    return paths.data_folder() / "tickets"
