"""Records: a log as JSON Lines, and back."""

import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeAlias

import msgspec

from game.core.cleaning import quoted
from game.core.errors import IllegalMoveError, InputError
from game.core.header import Header
from game.core.log import MAX_MOVES, Line, Log
from game.core.rules import AnyRules
from game.core.text import Text, tr
from game.storage.textfile import UNREADABLE, cause, decode, shown_path

MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_NOTES = 50_000
_MAX_MOVE_TEXT = 500
PADDING = " \t\0\ufeff\u00a0\u200b\u3000"
_NEXT_OBJECT = re.compile(f"[^{PADDING}\n,]")
_encode = json.JSONEncoder(ensure_ascii=False).encode

RulesFinder: TypeAlias = Callable[[str], AnyRules]


class Reading(NamedTuple):
    """The good part of a record. `warning` tells of a torn last line, `error` of the line where reading stopped."""

    log: Log
    data: bytes
    warning: Text | None = None
    error: Text | None = None

    def whole(self) -> Log:
        """Raises InputError if a line was bad."""
        if self.error is not None:
            raise InputError(self.error)
        return self.log


def read_record(path: Path, rules_for: RulesFinder) -> Reading:
    """Raises InputError if not even the header can be used."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(tr("cannot read {file}: {cause}", file=shown_path(path), cause=cause(error))) from error
    return parse_record(data, rules_for)


def parse_record(data: bytes, rules_for: RulesFinder) -> Reading:
    if len(data) > MAX_BYTES:
        raise InputError(tr("the record is larger than the limit of {most} MB", most=MAX_MEGABYTES))
    # Past either limit it is refused, so no more need be looked at.
    texts = list(islice(_numbered(decode(data)), MAX_MOVES + MAX_NOTES + 3))
    if not texts:
        raise InputError(tr("the record is empty"))
    try:
        header = Header(parse_line(texts[0][1]))
        log = Log(rules_for(header.game), header)
    except InputError as error:
        raise InputError(_at_line(texts[0][0], error)) from error

    warning = None
    if len(texts) > 1 and _cut_short(texts[-1][1]):
        warning = tr("line {line} was cut short and is left out", line=texts.pop()[0])
    lines, first_error = _parse_lines(texts[1:])
    for number, line in lines:
        try:
            add_line(log, line)
        except InputError as error:
            return Reading(log, data, warning, _at_line(number, error))
    return Reading(log, data, warning, first_error)


def parse_line(text: str) -> Line:
    """Raises InputError."""
    if UNREADABLE in text:
        raise InputError(tr("this is not UTF-8 or UTF-16 text"))
    try:
        line = json.loads(text)
    except (ValueError, RecursionError):
        line = None
    if not isinstance(line, dict):
        raise InputError(tr("{text} is not a JSON object", text=quoted(text)))
    return line


def add_line(log: Log, line: Line) -> None:
    """Plays a record's line onto the log, or keeps it as a note if it has no move. Raises InputError."""
    if "move" not in line:
        if "format" in line and "game" in line and "players" in line:
            raise InputError(tr("a second game starts here, and a record holds only one"))
        log.note(line)
        return
    text = line["move"]
    if not isinstance(text, str):
        raise InputError(tr('"move" must be text'))
    text = " ".join(text.split())
    if len(text) > _MAX_MOVE_TEXT:
        raise InputError(tr("{text} is too long to be a move", text=quoted(text)))
    try:
        # NFKC, because a Chinese keyboard may type full-width letters and digits.
        log.play(log.rules.parse(unicodedata.normalize("NFKC", text)), line)
    except IllegalMoveError as error:
        raise IllegalMoveError(tr("{move} is illegal: {reason}", move=quoted(text), reason=error.reason)) from error


def encode_lines(lines: Iterable[Line]) -> bytes:
    return "".join(_encode(line) + "\n" for line in lines).encode("utf-8", "backslashreplace")


def encode_record(log: Log) -> bytes:
    return encode_lines([log.header.fields, *log.lines])


def _numbered(text: str) -> Iterator[tuple[int, str]]:
    """The text of each of a record's objects, with the number of its first line."""
    text = re.sub("\r\r?\n|\r", "\n", re.sub("\r{3,}", "\r\r", text))
    text = _unwrapped(text, "```", "```")  # A chat program puts these around code.
    bare = _unwrapped(text, "[", "]")
    if bare == text and not re.search("[{,][ \t]*\n", text):
        lines = enumerate(text.split("\n"), 1)
        yield from ((number, line) for number, raw in lines if raw and (line := raw.strip(PADDING)))
        return
    # An editor has spread the objects over several lines, or made an array of them.
    number, start, end = 1, 0, 0
    while following := _NEXT_OBJECT.search(bare, end):
        number += bare.count("\n", start, following.start())
        start = following.start()
        try:
            end = json.JSONDecoder().raw_decode(bare, start)[1]
        except (ValueError, RecursionError):
            end = len(bare)
        yield number, bare[start:end].rstrip(f"{PADDING}\n")


def _unwrapped(text: str, opening: str, closing: str) -> str:
    """With its lines where they were."""
    start = re.match(f"[{PADDING}\n]*({re.escape(opening)}[a-z]*)", text, re.IGNORECASE)
    if start is None:
        return text
    return (text[: start.start(1)] + text[start.end() :]).rstrip(f"{PADDING}\n").removesuffix(closing)


def _parse_lines(texts: list[tuple[int, str]]) -> tuple[list[tuple[int, Line]], Text | None]:
    """Runs before any move is played, so that too many lines are refused at once."""
    lines: list[tuple[int, Line]] = []
    moves = 0
    for number, text in texts:
        try:
            line = parse_line(text)
        except InputError as error:
            return lines, _at_line(number, error)
        moves += "move" in line
        if moves > MAX_MOVES:
            raise InputError(tr("the record has more than the limit of {most} moves", most=f"{MAX_MOVES:,}"))
        if len(lines) + 1 - moves > MAX_NOTES:
            most = f"{MAX_NOTES:,}"
            raise InputError(tr("the record has more than the limit of {most} lines without a move", most=most))
        lines.append((number, line))
    return lines, None


def _cut_short(text: str) -> bool:
    """Whether the text is the beginning of a JSON object, and only that."""
    # Half a character or half a number would be called malformed, so they go first.
    start = text.rstrip(UNREADABLE).rstrip("0123456789+-.eE") if text != UNREADABLE else "{"
    try:
        msgspec.json.decode(start.encode("utf-8", "replace"))
    except (msgspec.DecodeError, RecursionError) as error:
        return start.startswith("{") and "truncated" in str(error)
    return False


def _at_line(number: int, error: InputError) -> Text:
    return tr("line {line}: {reason}", line=number, reason=error.reason)
