"""Keeps a record on disk level with its log, whatever the disk does."""

import hashlib
import os
import secrets
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Self

from game.core.errors import InputError
from game.core.log import Line, Log
from game.core.text import Text, tr
from game.storage import paths
from game.storage.record import Reading, encode_lines
from game.storage.textfile import append_to_file, cause, replace_file, shown_path, unused_path

RETRY_SECONDS = 2.0
SAVED_AGAIN = tr("The game is being saved again")


class Claim:
    """This program's sole right to change a record. The system lets go of it if the program dies."""

    def __init__(self, record: Path) -> None:
        """Raises InputError if another copy of the program has the record open."""
        import filelock  # Slow to import, and the menu can do without.

        name = hashlib.sha256(os.fsencode(os.path.normcase(record.resolve()))).hexdigest()[:24]
        self._lock = filelock.FileLock(paths.data_folder() / "locks" / f"{name}.lock", timeout=0, thread_local=False)
        try:
            self._lock.acquire()
        except filelock.Timeout as error:
            raise InputError(tr("this game is open in another window")) from error
        except (OSError, NotImplementedError):
            pass  # A disk that takes no lock must not stop the game.

    def release(self) -> None:
        with suppress(OSError):
            self._lock.release()


class SaveFile:
    def __init__(self, path: Path) -> None:
        """Raises InputError if another copy of the program has the record open."""
        self.path = path.resolve()
        self._claim = Claim(self.path)
        self._on_disk: list[Line] = []
        self.failing = False

    @classmethod
    def new(cls, game: str) -> Self:
        return cls(paths.saves_folder() / f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}.jsonl")

    @classmethod
    def continuing(cls, path: Path, reading: Reading) -> Self:
        """Where a game read from `path` goes on. What is damaged is never lost by it."""
        if reading.error is None:
            same = cls(path)
            try:
                if reading.warning is not None:
                    replace_file(unused_path(path.with_name(f"{path.name}.torn")), path.read_bytes())
                return same
            except OSError:
                same.close()
        fresh = cls.new(reading.log.header.game)
        with suppress(OSError):
            replace_file(seed_file(fresh.path), seed_file(path).read_bytes(), 0o600)
        return fresh

    def write(self, log: Log) -> Text | None:
        """Appends what is new, or else rewrites the file atomically. Gives a warning when the disk starts to fail."""
        lines = [log.header.fields, *log.lines]
        known = len(self._on_disk)
        try:
            if not (known and lines[:known] == self._on_disk and self._appended(lines[known:])):
                replace_file(self.path, encode_lines(lines))
        except OSError as error:
            self._on_disk = []
            warned, self.failing = self.failing, True
            if warned:
                return None
            return tr(
                "The game cannot be saved: {cause}. Play on: it will be saved as soon as {folder} allows.",
                folder=shown_path(self.path.parent),
                cause=cause(error),
            )
        self._on_disk, self.failing = lines, False
        return None

    def close(self) -> None:
        self._claim.release()

    def _appended(self, lines: list[Line]) -> bool:
        try:
            if lines:
                append_to_file(self.path, encode_lines(lines))
        except FileNotFoundError:
            return False
        return True


def seed_file(record: Path) -> Path:
    """The private file beside a record that holds its dealer's seed."""
    return record.with_name(f"{record.name}.seed")
