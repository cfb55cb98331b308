"""The autosave of every table: keeps a record and its seed level with a log, whatever the disk does."""

import os
import secrets
from contextlib import suppress
from datetime import UTC, datetime
from math import inf
from pathlib import Path
from time import monotonic
from typing import Self

from game.core.errors import InputError
from game.core.log import Line, Log
from game.core.table import Announcement
from game.core.text import tr
from game.storage import paths
from game.storage.claim import Claim
from game.storage.home import Home
from game.storage.record import Reading, encode_lines, read_record
from game.storage.textfile import (
    WriteRefusedError,
    append_to_file,
    cause,
    create_file,
    replace_file,
    shown_path,
    stamp_of,
    start_of,
    unused_path,
)

RETRY_SECONDS = 2.0
_TIME_EVERY = 60.0
SAVED_AGAIN = tr("The game is being saved again")


class SaveFile:
    """Whatever else it finds in the file, another game or another program's moves, it keeps under a new name."""

    def __init__(self, path: Path, replaces: bytes = b"") -> None:
        """Raises InputError if another copy of the program has the record open."""
        self.path = path.resolve()
        self.replaces = replaces  # what the file may hold with no loss if it is written over
        self.error: OSError | None = None  # why the last write failed
        self._claim = Claim(self.path)
        self._header: Line = {}  # empty while there is nothing to write
        self._played: Line = {}
        self._first_line: tuple[Line, bytes] = {}, b""  # as last encoded
        self._stamp: object = None  # as last written here: a file that still has it need not be read back
        self._time_due = 0.0 if self.path.parent == paths.saves_folder().resolve() else inf
        self._log: Log | None = None
        self._lines: list[Line] = []
        self._encoded = b""
        self._seed, self._seed_kept = b"", False
        self._tried_at = 0.0
        self._news: list[Announcement] = []

    @classmethod
    def new(cls, game: str) -> Self:
        return cls(paths.saves_folder() / f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}.jsonl")

    @classmethod
    def continuing(cls, path: Path, reading: Reading) -> Self:
        """Where a game read from `path` goes on. What is damaged is never lost by it."""
        if reading.error is None:
            same = cls(path, reading.data)
            try:
                if reading.warning is not None:
                    create_file(path.with_name(f"{path.name}.torn"), reading.data)
                return same
            except OSError:
                same.close()
        return cls.new(reading.log.header.game)

    def write(self, log: Log) -> None:
        if log.lines[: len(self._lines)] != self._lines:
            self._lines, self._encoded = [], b""
        self._encoded += encode_lines(log.lines[len(self._lines) :])
        self._log, self._header, self._lines = log, log.header.fields, list(log.lines)
        self._try()

    def keep_seed(self, seed: bytes) -> None:
        self._seed = seed.hex().encode("ascii")
        self._seed_kept = False
        self._try()

    def poll(self) -> list[Announcement]:
        """Tries a failing disk again when that is due, and gives what the players have yet to be told."""
        if self.error and monotonic() - self._tried_at >= RETRY_SECONDS:
            self._try()
        news, self._news = self._news, []
        return news

    def close(self) -> None:
        if self.error:
            self._try()
        elif self._header and self._played:
            self._note_the_time()
        self._header = {}
        self._claim.release()

    def _try(self) -> None:
        if not self._header:
            return
        self._tried_at = monotonic()
        try:
            changed = self._put(self._header | self._played)
        except OSError as error:
            if self.error is None:
                warning = tr(
                    "The game cannot be saved: {cause}. Play on: it will be saved as soon as {folder} allows.",
                    folder=shown_path(self.path.parent),
                    cause=cause(error),
                )
                self._news.append(Announcement(warning, warning=True))
            self.error = error
            return
        if self.error:
            self._news.append(Announcement(SAVED_AGAIN))
        self.error = None
        if changed and monotonic() >= self._time_due:
            self._note_the_time()
        if changed and self._log:
            for home in list(Home.opened):
                home.played(self.path, self._log)

    def _note_the_time(self) -> None:
        """For the list of games, since file times are lost when files are copied."""
        played = {"played": datetime.now(UTC).isoformat(timespec="milliseconds")}
        self._time_due = monotonic() + _TIME_EVERY
        with suppress(OSError):  # Windows lets a file that is being read grow, but not be replaced.
            self._put(self._header | played)
            self._played = played

    def _put(self, header: Line) -> bool:
        """Appends what is new, or else rewrites the file atomically. Tells whether it changed. Raises OSError."""
        if header != self._first_line[0]:
            self._first_line = header, encode_lines([header])
        data = self._first_line[1] + self._encoded
        only_adds = self._stamp and self._stamp == stamp_of(self.path) and data.startswith(self.replaces)
        found = self.replaces if only_adds else start_of(self.path, max(len(data), len(self.replaces)) + 1)
        if not (data.startswith(found) or self.replaces.startswith(found)):
            self._move_aside()
            found = b""
        elif self.replaces and not found:  # The lock may have vanished with it.
            self._claim.release()
            with suppress(InputError):
                self._claim = Claim(self.path)
        with suppress(OSError):  # The record's own write is what reports a failing disk.
            if self._seed and not (found and self._seed_kept):
                self._write_seed()
        if not (found and data.startswith(found)):
            replace_file(self.path, data)
        elif found != data:
            append_to_file(self.path, data[len(found) :])
        self.replaces, self._stamp = data, stamp_of(self.path)
        return found != data

    def _write_seed(self) -> None:
        self._seed_kept = False
        if start_of(seed_file(self.path), len(self._seed)) != self._seed:
            replace_file(seed_file(self.path), self._seed, 0o600)
        self._seed_kept = True

    def _move_aside(self) -> None:
        """By renaming, which needs no room on the disk."""
        aside = unused_path(self.path, seed_file)
        self.path.rename(aside)
        self.replaces = b""
        kept = tr("What {file} held is kept as {copy}.", file=shown_path(self.path), copy=shown_path(aside))
        self._news.append(Announcement(kept, warning=True))
        if os.path.lexists(seed_file(self.path)):
            seed_file(self.path).rename(seed_file(aside))


def check_written(record: Path, log: Log) -> None:
    """For a command's exit status: raises WriteRefusedError unless the file has the log's moves."""
    with suppress(InputError):
        if read_record(record, lambda _: log.rules).log.moves == log.moves:
            return
    raise WriteRefusedError(tr("{file} could not be written to the end", file=shown_path(record)))


def seed_file(record: Path) -> Path:
    """The private file beside a record that holds its dealer's seed."""
    return record.with_name(f"{record.name}.seed")
