"""The saved games as a screen lists them, and what can be done with their files."""

import re
import time
from contextlib import suppress
from pathlib import Path

import platformdirs

from game.core.errors import InputError
from game.core.people import person_in
from game.core.text import tr
from game.storage import saves
from game.storage.claim import Claim
from game.storage.home import Home
from game.storage.record import RulesFinder, read_record
from game.storage.saves import Summary
from game.storage.textfile import cannot_write, cause, create_file, shown_path


class Library:
    """`scan` lists the files, and `read` then summarises and counts those that have changed, a few at a time."""

    def __init__(self, home: Home, rules_for: RulesFinder) -> None:
        self._home, self._rules_for = home, rules_for
        self._unread: dict[str, None] = {}  # the newest first
        self._listed: dict[str, Summary] | None = None  # fetched only if it is asked for

    @property
    def unread(self) -> int:
        return len(self._unread)

    def path_of(self, file: str) -> Path:
        return self._home.saves_folder / file

    def summaries(self) -> list[Summary]:
        """Of the files read so far, the newest first."""
        return [summary for file, summary in self._all().items() if file not in self._unread]

    def renamed(self, summary: Summary) -> Summary:
        """With the names that its people have now."""
        people = ((seat, self._home.person(person_in(seat))) for seat in summary.seats)
        return summary.but(seats=tuple(seat._replace(name=person.name) if person else seat for seat, person in people))

    def scan(self) -> None:
        saves.scan(self._home, self._home.saves_folder)
        self._unread, self._listed = dict.fromkeys(saves.unread(self._home)), None

    def read(self, seconds: float = float("inf")) -> None:
        """At least one file, if any is left."""
        deadline = time.perf_counter() + seconds
        while self._unread:
            self._read(next(iter(self._unread)))
            if time.perf_counter() >= deadline:
                break

    def may_continue(self) -> bool:
        """A guess that reads no record: usually, the one not yet read was left unfinished."""
        return bool(self._unread) or any(map(self._goes_on, self.summaries()))

    def newest_unfinished(self, seconds: float) -> tuple[Summary | None, bool]:
        """The game to continue, and whether that is settled. If time ran out, ask again."""
        deadline = time.perf_counter() + seconds
        for file in list(self._all()):
            if file in self._unread:
                if time.perf_counter() >= deadline:
                    return None, False
                self._read(file)
            summary = self._all().get(file)
            if summary and self._goes_on(summary) and not is_open(self.path_of(file)):
                return summary, True
        return None, True

    def _all(self) -> dict[str, Summary]:
        if self._listed is None:
            self._listed = saves.summaries(self._home)
        return self._listed

    def _goes_on(self, summary: Summary) -> bool:
        """If the very last game is damaged, quietly going on with an older one would look like losing it."""
        is_last = summary.file == next(iter(self._all()))
        return summary.playable or (is_last and not summary.finished and summary.moves > 0)

    def _read(self, file: str) -> None:
        del self._unread[file]
        try:
            reading = read_record(self.path_of(file), self._rules_for)
            summary = saves.enter(self._home, file, reading.log, damaged=reading.error is not None)
        except InputError as refusal:
            gone = isinstance(refusal.__cause__, FileNotFoundError)
            retry = isinstance(refusal.__cause__, OSError)  # A file that could not be opened may open next time.
            summary = None if gone else saves.enter(self._home, file, None, retry=retry)
        if summary is None:
            self._all().pop(file, None)
        elif self._listed is not None:
            self._listed[file] = summary


def is_open(record: Path) -> bool:
    """Whether some window is playing it."""
    try:
        Claim(record).release()
    except InputError:
        return True
    return False


def delete(record: Path) -> None:
    """With the files kept beside it. Raises InputError, also if a window has it open."""
    claim = Claim(record)
    try:
        record.unlink(missing_ok=True)
        for other in record.parent.iterdir():
            if re.fullmatch(rf"{re.escape(record.name)}(\.seed|(-\d+)?\.torn)", other.name):
                with suppress(OSError):
                    other.unlink()
    except OSError as error:
        raise InputError(tr("cannot delete {file}: {cause}", file=shown_path(record), cause=cause(error))) from error
    finally:
        claim.release()


def export_folders() -> list[Path]:
    return [platformdirs.user_documents_path(), platformdirs.user_downloads_path(), Path.home()]


def export(record: Path) -> Path:
    """Copies the record alone, never its seed, to the first folder that takes it. Raises InputError."""
    try:
        data = record.read_bytes()
    except OSError as error:
        raise InputError(tr("cannot read {file}: {cause}", file=shown_path(record), cause=cause(error))) from error
    for folder in export_folders():
        try:
            return create_file(folder / record.name, data)
        except OSError as error:
            failure = cannot_write(folder / record.name, error)
    raise failure
