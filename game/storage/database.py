"""The home's SQLite file: one that is damaged is rebuilt, one that is newer is refused, and no disk stops the game."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from functools import wraps
from pathlib import Path
from threading import RLock
from time import monotonic
from typing import Any, Concatenate, ParamSpec, TypeVar

import msgspec

from game.core.errors import InputError
from game.core.text import Text, tr
from game.storage.textfile import cause, replace_file, shown_path, stamp_of, unused_path

T = TypeVar("T")
P = ParamSpec("P")
D = TypeVar("D", bound="Database")

VERSION = 1
_TABLES = (
    "people (id TEXT PRIMARY KEY, name TEXT, face TEXT, visitor INT, seen INT)",
    "aliases (id TEXT PRIMARY KEY, person TEXT)",  # for the ids of names, of doubles and of the forgotten
    "notes (person TEXT, kind TEXT, key TEXT, value TEXT, PRIMARY KEY (person, kind, key))",
    "saves (file BLOB PRIMARY KEY, size INT, changed_ns INT, played REAL, seen INT, read_by TEXT, summary TEXT)",
    "results (id TEXT, ending TEXT, game TEXT, places TEXT, struck INT, seen INT, played REAL, changed_ns INT,"
    " file BLOB, PRIMARY KEY (id, ending))",
)
_PRIVATE = 0o600  # SQLite gives its -wal and -shm files the same mode.
_BACKUP_SECONDS = 120
# SQLite's complaint about a damaged schema quotes it, and may then be no UTF-8.
_FAULTS = (OSError, sqlite3.DatabaseError, msgspec.DecodeError, UnicodeDecodeError)
_DISK_FAULTS = ("BUSY", "CANTOPEN", "FULL", "IOERR", "PERM", "PROTOCOL", "READONLY")


def atomic(change: Callable[Concatenate[D, P], T]) -> Callable[Concatenate[D, P], T]:
    """All of the change is made or none, and no other thread or program comes in between."""

    @wraps(change)
    def run(database: D, /, *arguments: P.args, **keywords: P.kwargs) -> T:
        return database.attempt(lambda: change(database, *arguments, **keywords), "BEGIN IMMEDIATE")

    return run


class Database:
    """While the disk fails, a copy in memory serves, and its changes are written once the disk allows."""

    def __init__(self, path: Path) -> None:
        """Raises InputError if a newer release wrote it."""
        self.path = path
        self.problems: list[Text] = []  # what the player has yet to be told
        self._backup = path.with_stem(f"{path.stem}-backup")
        self._lock = RLock()
        self._connection = _connect(":memory:")
        self._inode: object = "not opened"
        self._unsaved: list[tuple[str, tuple[object, ...]]] | None = None  # a list while the copy in memory serves
        self._warned = self._changed = self._working = False
        self._backup_due = monotonic() + _BACKUP_SECONDS
        self.attempt(lambda: None)

    def fill(self) -> None:
        """Gives a new database what it starts with, in the same transaction that makes its tables."""

    def sql(self, statement: str, *values: object) -> list[Any]:
        """The rows that it gives. A statement that changes anything belongs in an `atomic` function."""
        with self._lock:
            if not self._working:
                return self.attempt(lambda: self.sql(statement, *values))
            rows = self._connection.execute(statement, values).fetchall()
            if not statement.startswith("SELECT"):
                self._changed = True
                if self._unsaved is not None:
                    self._unsaved.append((statement, values))
            return rows

    def attempt(self, work: Callable[[], T], begin: str = "BEGIN") -> T:
        """Does the work in one transaction. After a fault it is done again, on what has taken the file's place."""
        with self._lock:
            if self._working:
                return work()
            for _ in range(3):  # The file may be damaged, and then its backup too, and then the disk may fail.
                try:
                    return self._transact(work, begin)
                except _FAULTS as error:
                    self._recover(error)
            return self._transact(work, begin)

    def back_up(self) -> None:
        with self._lock:
            self._backup_due = monotonic() + _BACKUP_SECONDS
            if self._unsaved is not None:
                self._return_to_disk(self._unsaved)
            if self._changed and self._unsaved is None:
                self.attempt(self._write_backup)

    def close(self) -> None:
        with self._lock:
            self.back_up()
            self._connection.close()
            self._inode = "not opened"

    def _write_backup(self) -> None:
        _check(self._connection)  # Damage must not get into the backup.
        if self._unsaved is None:
            with suppress(OSError):
                replace_file(self._backup, self._connection.serialize(), _PRIVATE)
                self._changed = False

    def _transact(self, work: Callable[[], T], begin: str) -> T:
        if self._unsaved is None and self._inode != _inode_of(self.path):  # Another program may have rebuilt it.
            self._connection.close()
            self._connection = self._open()
        if not _version(self._connection):
            self._in_transaction(self._create, "BEGIN IMMEDIATE")
        result = self._in_transaction(work, begin)
        if monotonic() >= self._backup_due:
            self.back_up()
        return result

    def _in_transaction(self, work: Callable[[], T], begin: str) -> T:
        self._working = True
        try:
            with self._connection:
                self._connection.execute(begin)
                return work()
        finally:
            self._working = False

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            self.path.touch(_PRIVATE, exist_ok=False)
        with suppress(OSError):  # A copied home may have lost the mode.
            self.path.chmod(_PRIVATE)
        self._inode = _inode_of(self.path)
        connection = _connect(self.path)
        try:
            self._refuse_if_newer(connection)
            _check(connection)  # A row that differs from its index would otherwise be read with no complaint.
            with suppress(sqlite3.OperationalError):  # Of two programs that start at once, one gets to do it.
                connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = NORMAL")
        except BaseException:
            connection.close()
            raise
        return connection

    def _refuse_if_newer(self, connection: sqlite3.Connection) -> None:
        if _version(connection) > VERSION:
            reason = tr("{file} is from a newer Menagerie: update this one to use it", file=shown_path(self.path))
            raise InputError(reason)

    def _create(self) -> None:
        if _version(self._connection):
            return  # Another program has just done it.
        if self._unsaved is None and self._backup.exists():
            raise sqlite3.DatabaseError("the file has been emptied")
        for table in _TABLES:
            self.sql(f"CREATE TABLE {table}")
        for table in ("saves", "results"):
            self.sql(f"CREATE INDEX {table}_in_order ON {table} (seen)")
        self.sql(f"PRAGMA user_version = {VERSION}")
        self.fill()

    def _recover(self, error: Exception) -> None:
        if isinstance(error, sqlite3.IntegrityError | sqlite3.ProgrammingError):
            raise error  # It is the program's own mistake.
        kind = getattr(error, "sqlite_errorname", "SQLITE_").split("_")[1]
        try:
            if isinstance(error, OSError) or kind in _DISK_FAULTS or self._unsaved is not None:
                self._go_on_in_memory(error)
            else:
                self._rebuild()
        except OSError as failure:
            self._go_on_in_memory(failure)

    def _rebuild(self) -> None:
        """From the backup. The records that it lacks are then found by the next scan."""
        self._connection.close()
        if self._inode == _inode_of(self.path):  # Otherwise another program has got there first.
            aside = unused_path(self.path.with_suffix(".damaged"))
            for ending in ("-wal", "-shm", ""):
                with suppress(FileNotFoundError):
                    Path(f"{self.path}{ending}").rename(f"{aside}{ending}")
            if self._backup.exists():
                self._backup.rename(self.path)  # If it is damaged too, it is set aside in its turn.
            told = tr(
                "The list of people and results was damaged, and is rebuilt from its backup and the saved games. "
                "The damaged file is kept as {file}.",
                file=shown_path(aside.name),
            )
            self.problems.append(told)
            self._changed, self._backup_due = True, 0
        self._inode = "not opened"

    def _go_on_in_memory(self, error: Exception) -> None:
        if not self._warned:
            self._warned = True
            why = cause(error) if isinstance(error, OSError) else str(error)
            told = tr("People and results cannot be saved to {file}: {cause}.", file=shown_path(self.path), cause=why)
            self.problems.append(told)
        self._connection.close()
        self._connection, self._unsaved = self._copy_in_memory(), []
        self._refuse_if_newer(self._connection)

    def _copy_in_memory(self) -> sqlite3.Connection:
        # In a folder that cannot be written, SQLite opens the file only if it is told that it will not change.
        for file, how in ((self.path, ""), (self.path, "&immutable=1"), (self._backup, "&immutable=1")):
            with suppress(*_FAULTS), closing(_connect(f"{file.absolute().as_uri()}?mode=ro{how}", uri=True)) as source:
                _check(source)
                source.backup(copy := _connect(":memory:"))
                copy.execute(f"PRAGMA user_version = {_version(copy)}")  # A damaged header can forbid writing.
                return copy
        return _connect(":memory:")

    def _return_to_disk(self, unsaved: list[tuple[str, tuple[object, ...]]]) -> None:
        with suppress(InputError, *_FAULTS), closing(self._open()) as connection:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                for statement, values in unsaved:
                    connection.execute(statement, values)
            self._unsaved, self._inode = None, "not opened"


def _connect(file: Path | str, uri: bool = False) -> sqlite3.Connection:
    return sqlite3.connect(file, isolation_level=None, check_same_thread=False, uri=uri)


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _check(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA integrity_check").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("the file is damaged")


def _inode_of(path: Path) -> int | None:
    return stamp[0] if (stamp := stamp_of(path)) else None
