"""Reading text as editors leave it, and writing it so that a crash leaves the old file or the new."""

import codecs
import errno
import os
import time
from contextlib import suppress
from pathlib import Path

from game.core.cleaning import clean
from game.core.text import Text, tr

# What bytes that are no text turn into.
UNREADABLE = "\udcff"
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_REPLACE_TRIES = 5

codecs.register_error("menagerie.mark", lambda error: (UNREADABLE, getattr(error, "end", 0)))


def decoder_for(start: bytes) -> codecs.IncrementalDecoder:
    """For UTF-8 or UTF-16 that begins with these bytes, with a byte order mark or without."""
    encoding = next((name for mark, name in _MARKS if start.startswith(mark)), "utf-8-sig")
    if encoding == "utf-8-sig" and start[:2].count(0) == 1:
        encoding = "utf-16-le" if start[0] else "utf-16-be"
    return codecs.getincrementaldecoder(encoding)("menagerie.mark")


def decode(data: bytes) -> str:
    return decoder_for(data).decode(data, final=True)


def replace_file(path: Path, data: bytes, mode: int = 0o666) -> None:
    """Writes the whole file atomically. Raises OSError."""
    if path.exists() and not path.is_file():
        raise OSError(0, str(tr("it is not a plain file")))
    path = Path(os.path.realpath(path))  # A link stays a link.
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name[:40]}.{os.getpid()}.tmp")
    try:
        with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _rename(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)


def append_to_file(path: Path, data: bytes) -> None:
    """Raises OSError, also if the file has gone."""
    with path.open("r+b", buffering=0) as file:
        end = file.seek(0, os.SEEK_END)
        try:
            while data:
                data = data[file.write(data) :]
            os.fsync(file.fileno())
        except OSError:
            with suppress(OSError):
                file.truncate(end)  # A full disk may have taken half a line.
            raise


def unused_path(path: Path) -> Path:
    """`path`, or the same with a number if it is taken."""
    candidate, number = path, 1
    while os.path.lexists(candidate):
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate


def as_meant(text: str) -> str:
    """A file name or argument read as UTF-8, if it is that, whatever the locale took it for."""
    with suppress(UnicodeError):
        return os.fsencode(text).decode("utf-8")
    return text


def shown_path(path: Path | str) -> str:
    return clean(as_meant(str(path)), 300)


def cause(error: OSError) -> Text | str:
    """Why a file could not be used, in the player's language where it is one of the usual causes."""

    usual = {
        errno.ENOSPC: tr("the disk is full"),
        errno.EROFS: tr("the disk is read-only"),
        errno.EACCES: tr("permission is denied"),
        errno.EPERM: tr("permission is denied"),
        errno.ENOENT: tr("there is no such file or folder"),
        errno.EISDIR: tr("it is a folder"),
    }
    return usual.get(error.errno or 0) or clean(error.strerror or str(error), 120)


def _rename(draft: Path, path: Path) -> None:
    # Windows refuses while a virus scanner or another reader has the file open, which soon passes.
    for tries_left in reversed(range(_REPLACE_TRIES)):
        try:
            draft.replace(path)
            return
        except PermissionError:
            if not tries_left:
                raise
            time.sleep(0.02)


def _sync_folder(folder: Path) -> None:
    # Windows cannot open a folder, and needs no such step.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
