"""The saved games: a summary of each, cached so that a thousand of them list at once."""

import os
import re
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import msgspec
import platformdirs

from game import __version__
from game.core.errors import InputError
from game.core.header import Seat, is_lan_game, name_for_reader
from game.core.players import credited
from game.core.text import tr
from game.storage import paths
from game.storage.claim import Claim
from game.storage.record import RulesFinder, read_record
from game.storage.textfile import (
    cannot_write,
    cause,
    clear_drafts,
    create_file,
    replace_file,
    shown_path,
)

SUFFIX = ".jsonl"
_CACHE_VERSION = f"{__version__} with times"
_HEADER_BYTES = 8192
_TIMES = re.compile(rb'"(?:played|started)"\s*:\s*"([^"]+)"')


class Summary(msgspec.Struct, frozen=True, array_like=True):
    file: str
    size: int
    changed_ns: int
    played: float  # when, in seconds since 1970
    game: str = ""  # empty if not even the header can be read
    id: str = ""
    seats: tuple[Seat, ...] = ()  # once the game is over, whoever made the most moves in each
    moves: int = 0
    scores: tuple[int, ...] = ()  # empty until the game is over
    winners: tuple[int, ...] = ()
    lan: bool = False
    damaged: bool = False
    branched: bool = False
    sharers: tuple[tuple[int, Seat], ...] = ()  # others for whom a seat's result counts

    @property
    def finished(self) -> bool:
        return bool(self.scores)

    @property
    def playable(self) -> bool:
        return not (self.finished or self.damaged)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name_for_reader(seat.name, seat.is_bot) for seat in self.seats)


class _Cache(msgspec.Struct):
    version: str
    summaries: list[Summary]
    unread: list[Summary] = []  # for their times


class Library:
    """`scan` lists the files, and `read` then summarises those that have changed, a few at a time."""

    def __init__(self, rules_for: RulesFinder) -> None:
        self._rules_for = rules_for
        self._folder = paths.saves_folder()
        self._cache_file = paths.data_folder() / "library.json"
        cache = self._cached()
        self._known = {summary.file: summary for summary in cache.summaries}
        self._files: list[str] = []
        self._unread = {summary.file: summary for summary in cache.unread}
        self._unsaved = False

    @property
    def unread(self) -> int:
        return len(self._unread)

    def path_of(self, file: str) -> Path:
        return self._folder / file

    def summaries(self) -> list[Summary]:
        """Of the files read so far, the newest first."""
        return [self._known[file] for file in self._files if file in self._known and file not in self._unread]

    def scan(self) -> None:
        clear_drafts(self._folder, ".tmp")
        found = []
        with suppress(OSError), os.scandir(self._folder) as entries:
            for entry in entries:
                with suppress(OSError):  # Another copy may be deleting it.
                    if entry.name.endswith(SUFFIX) and entry.is_file():
                        found.append(self._listed(entry))
        found.sort(key=lambda summary: (summary.played, summary.changed_ns, summary.file), reverse=True)
        self._files = [summary.file for summary in found]
        self._unread = {summary.file: summary for summary in found if summary is not self._known.get(summary.file)}

    def read(self, seconds: float = float("inf")) -> None:
        """At least one file, if any is left."""
        deadline = time.perf_counter() + seconds
        while self._unread:
            self._summary(next(iter(self._unread)))
            if time.perf_counter() >= deadline:
                break
        if not self._unread:
            self.save()

    def may_continue(self) -> bool:
        """A guess that reads no record: usually, the one not yet read was left unfinished."""
        return bool(self._unread) or any(map(self._goes_on, self.summaries()))

    def newest_unfinished(self, seconds: float) -> tuple[Summary | None, bool]:
        """The game to continue, and whether that is settled. If time ran out, ask again."""
        deadline, found = time.perf_counter() + seconds, None
        for file in self._files:
            if file in self._unread and time.perf_counter() >= deadline:
                return None, False
            summary = self._summary(file)
            if summary and self._goes_on(summary) and not is_open(self.path_of(file)):
                found = summary
                break
        self.save()
        return found, True

    def save(self) -> None:
        """Each entry names the size and time of its file, so whichever copy of the program writes last is right."""
        if self._unsaved:
            self._unsaved = False
            # A name that is not Unicode cannot be stored, and its file is simply read each time.
            read, unread = (
                [summary for summary in summaries if summary.file.isprintable()]
                for summaries in (self.summaries(), self._unread.values())
            )
            with suppress(OSError):
                replace_file(self._cache_file, msgspec.json.encode(_Cache(_CACHE_VERSION, read, unread)))

    def _listed(self, entry: "os.DirEntry[str]") -> Summary:
        file, status = entry.name, entry.stat()
        old = self._unread.get(file) or self._known.get(file)
        if old is not None and (old.size, old.changed_ns) == (status.st_size, status.st_mtime_ns):
            return old
        self._unsaved = True
        return Summary(file, status.st_size, status.st_mtime_ns, _last_played(entry.path) or status.st_mtime)

    def _goes_on(self, summary: Summary) -> bool:
        """If the very last game is damaged, quietly going on with an older one would look like losing it."""
        return summary.playable or (summary.file == self._files[0] and summary.moves > 0 and not summary.finished)

    def _cached(self) -> _Cache:
        with suppress(OSError, ValueError, msgspec.DecodeError):
            cache = msgspec.json.decode(self._cache_file.read_bytes(), type=_Cache)
            if cache.version == _CACHE_VERSION:
                return cache
        return _Cache(_CACHE_VERSION, [])

    def _summary(self, file: str) -> Summary | None:
        """None if the file has gone since the scan."""
        if bare := self._unread.pop(file, None):
            self._known[file] = self._summarised(bare)
            self._unsaved = True
            if not os.path.lexists(self.path_of(file)):
                del self._known[file]
        return self._known.get(file)

    def _summarised(self, bare: Summary) -> Summary:
        try:
            log, _, _, error = read_record(self.path_of(bare.file), self._rules_for)
        except InputError as refusal:
            # A file that could not be opened may open next time, so its summary must not look current.
            size = -1 if isinstance(refusal.__cause__, OSError) else bare.size
            return msgspec.structs.replace(bare, size=size, damaged=True)
        players = credited(log) if log.finished else tuple((seat,) for seat in log.header.seats)
        return msgspec.structs.replace(
            bare,
            game=log.header.game,
            id=ascii(log.header.fields["id"])[:64] if "id" in log.header.fields else "",
            seats=tuple(each[0] for each in players),
            moves=len(log.moves),
            scores=tuple(log.rules.scores(log.state)) if log.finished else (),
            winners=tuple(log.rules.winners(log.state)) if log.finished else (),
            lan=is_lan_game(log.header),
            damaged=error is not None,
            branched=log.header.branched,
            sharers=tuple((seat, other) for seat, each in enumerate(players) for other in each[1:]),
        )


def _last_played(record: str) -> float | None:
    """As its header says: file times do not survive a copy. Far quicker than reading the record."""
    with suppress(OSError, ValueError, OverflowError), open(record, "rb", buffering=0) as file:  # noqa: PTH123
        header = file.read(_HEADER_BYTES).partition(b"}\n{")[0]
        return max(datetime.fromisoformat(time.decode()).timestamp() for time in _TIMES.findall(header))
    return None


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
