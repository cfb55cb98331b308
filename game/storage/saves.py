"""What the database knows of the saves folder: a summary of each record, their order, and the results in them."""

import os
import re
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import msgspec

from game import __version__
from game.core.cleaning import clean
from game.core.goals.badges import badges
from game.core.header import Seat, is_lan_game, name_for_reader, stored_name
from game.core.log import Log
from game.core.options import SHORT
from game.core.people import person_in
from game.core.players import credited
from game.core.value import Value
from game.storage import earnings
from game.storage.database import atomic
from game.storage.people import People
from game.storage.statistics import Place
from game.storage.textfile import clear_drafts, stamp_of

SUFFIX = ".jsonl"
_HEADER_BYTES = 8192
_LONGEST_KEY = 200  # of a stage or a deal
_TIMES = re.compile(rb'"(?:played|started)"\s*:\s*"([^"]+)"')
# `seen` counts up as this home sees games. Only among those that one scan finds do the records' times decide.
_NEWEST_FIRST = "ORDER BY seen DESC, played DESC, changed_ns DESC, file DESC"


class Summary(Value, frozen=True):
    file: str = ""
    changed_ns: int = 0
    played: float = 0  # when, in seconds since 1970
    game: str = ""  # empty if not even the header can be read
    seats: tuple[Seat, ...] = ()  # once the game is over, whoever had each for the most moves
    moves: int = 0
    scores: tuple[int, ...] = ()  # empty until the game is over
    winners: tuple[int, ...] = ()
    lan: bool = False
    damaged: bool = False
    branched: bool = False
    result: tuple[str, str] | None = None  # the key of its result, which all copies of the record share
    stage: str = ""  # its id, if it is a stage of a journey
    deal: str = ""  # the code from which it was dealt

    @property
    def finished(self) -> bool:
        return bool(self.scores)

    @property
    def playable(self) -> bool:
        return not (self.finished or self.damaged)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name_for_reader(seat.name, seat.is_bot) for seat in self.seats)


@atomic
def scan(home: People, folder: Path) -> None:
    """Notes which files have come, changed or gone, and reads none of them."""
    clear_drafts(folder, ".tmp")
    known, seen = {row[0]: row[1:] for row in home.sql("SELECT file, size, changed_ns, seen FROM saves")}, _next(home)
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):  # Another program may be deleting it.
                if entry.name.endswith(SUFFIX) and entry.is_file():
                    file, status = os.fsencode(entry.name), entry.stat()
                    size, changed_ns, before = known.pop(file, (None, None, None))
                    if (size, changed_ns) != (status.st_size, status.st_mtime_ns):
                        played = _last_played(entry.path) or status.st_mtime
                        place = before if size == status.st_size else seen  # Copying a home changes its files' times.
                        _list(home, file, status.st_size, status.st_mtime_ns, played, place)
    for file in known:
        home.sql("DELETE FROM saves WHERE file = ?", file)


def unread(home: People) -> list[str]:
    """The newest first."""
    rows = home.sql(f"SELECT file FROM saves WHERE read_by != ? {_NEWEST_FIRST}", _reader())
    return [os.fsdecode(file) for (file,) in rows]


def summaries(home: People) -> dict[str, Summary]:
    """By file, the newest first. Those of unread files say only that they are damaged."""
    return home.attempt(lambda: {each.file: each for each in _summaries(home, _NEWEST_FIRST)})


@atomic
def enter(home: People, file: str, log: Log | None, damaged: bool = False, retry: bool = False) -> Summary | None:
    """Keeps what a record was found to hold, and counts its result. With `retry` it is read again next time."""
    summary, name = Summary(damaged=True), os.fsencode(file)
    if log is not None:
        header, rules = log.header, log.rules
        summary = Summary(
            game=header.game,
            seats=tuple(each[0] for each in credited(log, owners=True)) if log.finished else header.seats,
            moves=len(log.moves),
            scores=tuple(rules.scores(log.state)) if log.finished else (),
            winners=tuple(rules.winners(log.state)) if log.finished else (),
            lan=is_lan_game(header),
            damaged=damaged,
            branched=header.branched,
            stage=clean(header.read("stage", str) or "", _LONGEST_KEY),
            deal=clean(header.read("deal", str) or "", _LONGEST_KEY),
        )
        if log.finished and not header.branched:  # A game from a set position counts for no rating.
            summary = summary.but(result=(_id_of(log, file), f"{summary.moves} {summary.scores}"))
            _count(home, name, log, summary)
        if log.finished:
            earnings.count(home, log)
    encoded = msgspec.json.encode(summary).decode()
    home.sql("UPDATE saves SET read_by = ?, summary = ? WHERE file = ?", "" if retry else _reader(), encoded, name)
    return next(iter(_summaries(home, "WHERE file = ?", name)), None)


@atomic
def enter_played(home: People, record: Path, log: Log) -> None:
    file, (_, size, changed_ns) = os.fsencode(record.name), stamp_of(record) or (0, 0, 0)
    _list(home, file, size, changed_ns, time.time(), _next(home))
    summary = enter(home, record.name, log)
    ending = summary.result[1] if summary and summary.result else ""
    # If its last moves were taken back, the result that they gave is gone.
    home.sql("DELETE FROM results WHERE id = ? AND ending != ? AND file = ?", _id_of(log, record.name), ending, file)


def _reader() -> str:
    """A new release or a new badge has the records read again, since it may find more in them."""
    return f"{__version__} {len(badges())}"


def _list(home: People, *row: object) -> None:
    home.sql("""REPLACE INTO saves VALUES (?, ?, ?, ?, ?, '', '{"damaged": true}')""", *row)


def _next(home: People) -> int:
    """Later than every record, and than every result, whose record may be gone."""
    latest = "SELECT max(seen) AS seen FROM saves UNION SELECT max(seen) FROM results"
    return int(home.sql(f"SELECT ifnull(max(seen), 0) + 1 FROM ({latest})")[0][0])


def _summaries(home: People, clause: str, *values: object) -> list[Summary]:
    rows = home.sql(f"SELECT file, changed_ns, played, summary FROM saves {clause}", *values)
    read = msgspec.json.Decoder(Summary).decode
    return [read(text).but(file=os.fsdecode(file), changed_ns=ns, played=played) for file, ns, played, text in rows]


def _id_of(log: Log, file: str) -> str:
    return ascii(log.header.fields["id"])[:64] if "id" in log.header.fields else ascii(file)


def _count(home: People, file: bytes, log: Log, summary: Summary) -> None:
    assert summary.result
    if home.sql("SELECT 1 FROM results WHERE id = ? AND ending = ?", *summary.result):
        return
    places, short = [], log.header.options.get(SHORT) is True
    for number, players in enumerate(credited(log)):
        for seat in players:
            who = stored_name(seat.name, True) if seat.is_bot else home.meet(person_in(seat), seat.name, summary.lan)
            score, won, steps = summary.scores[number], number in summary.winners, log.header.seats[number].head_start
            places.append(Place(who, seat.kind, score, won, len(players) > 1, steps, short))
    home.sql(
        "INSERT INTO results SELECT ?, ?, ?, ?, 0, seen, played, changed_ns, file FROM saves WHERE file = ?",
        *summary.result,
        summary.game,
        msgspec.json.encode(places).decode(),
        file,
    )


def _last_played(record: str) -> float | None:
    """As its header says: file times do not survive a copy. Far quicker than reading the record."""
    with suppress(OSError, ValueError, OverflowError), open(record, "rb", buffering=0) as file:  # noqa: PTH123
        header = file.read(_HEADER_BYTES).partition(b"}\n{")[0]
        return max(datetime.fromisoformat(time.decode()).timestamp() for time in _TIMES.findall(header))
    return None
