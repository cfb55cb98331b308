"""Reading text as editors leave it, and writing it so that a crash leaves the old file or the new."""

import codecs
import errno
import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from game.core.cleaning import clean
from game.core.errors import InputError
from game.core.text import Text, tr

# What bytes that are no text turn into.
UNREADABLE = "\udcff"
_REPLACE_TRIES = 5
DRAFT = ".menagerie.tmp"
_BAD_PATHS = (0, errno.ENOENT, errno.ENOTDIR, errno.EISDIR, errno.EEXIST, errno.ENAMETOOLONG, errno.EINVAL)

codecs.register_error("menagerie.mark", lambda error: (UNREADABLE, getattr(error, "end", 0)))


class WriteRefusedError(InputError):
    """The path is good, and the system would not write it."""


def decoder_for(start: bytes) -> codecs.IncrementalDecoder:
    """For text that begins with these bytes."""
    return codecs.getincrementaldecoder(json.detect_encoding(start))("menagerie.mark")


def decode(data: bytes) -> str:
    return decoder_for(data).decode(data, final=True)


def check_plain(path: Path) -> None:
    """Raises OSError for a folder, a device or a pipe, which could block for ever."""
    if not path.is_file() and path.exists():
        raise OSError(0, str(tr("it is not a plain file")))


def start_of(path: Path, most: int) -> bytes:
    """Empty if there is no such file. Raises OSError."""
    check_plain(path)
    with suppress(FileNotFoundError, NotADirectoryError), path.open("rb") as file:
        return file.read(most)
    return b""


def stamp_of(path: Path) -> tuple[int, ...] | None:
    """What changes when a file does. None if there is no such file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


def replace_file(path: Path, data: bytes, mode: int = 0o666) -> None:
    """Writes the whole file atomically. Raises OSError."""
    check_plain(path)
    path = Path(os.path.realpath(path))  # A link stays a link.
    path.parent.mkdir(parents=True, exist_ok=True)
    clear_drafts(path.parent)
    draft = path.with_name(f".{path.name[:40]}.{os.getpid()}{DRAFT}")
    try:
        for tries_left in reversed(range(_REPLACE_TRIES)):
            with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
                file.write(data)
                file.flush()
                _sync(file.fileno())
            try:
                draft.replace(path)
                break
            # Windows refuses while a virus scanner or another reader has the file open, which soon passes.
            except (PermissionError, FileNotFoundError):
                if not tries_left:
                    raise
                time.sleep(0.02)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)


def create_file(path: Path, data: bytes) -> Path:
    """Under that name or a numbered one, and never over another file. Raises OSError."""
    while True:
        with suppress(FileExistsError):  # Another program has just taken the name.
            (new := unused_path(path)).touch(exist_ok=False)
            break
    try:
        replace_file(new, data)
    except BaseException:
        new.unlink(missing_ok=True)
        raise
    return new


def append_to_file(path: Path, data: bytes) -> None:
    """Raises OSError, also if the file has gone."""
    with path.open("r+b", buffering=0) as file:
        end = file.seek(0, os.SEEK_END)
        try:
            while data:
                data = data[file.write(data) :]
            _sync(file.fileno())
        except OSError:
            with suppress(OSError):
                file.truncate(end)  # A full disk may have taken half a line.
            raise


@cache
def clear_drafts(folder: Path, ending: str = DRAFT) -> None:
    """Those that a kill left behind, once a launch. One still in use is simply written again."""
    with suppress(OSError):
        for draft in folder.glob(f".*{ending}"):
            with suppress(OSError):
                draft.unlink()


def unused_path(path: Path, companion: Callable[[Path], Path] = Path) -> Path:
    """`path`, or the same with a number if it or its companion is taken."""
    candidate, number = path, 1
    while os.path.lexists(candidate) or os.path.lexists(companion(candidate)):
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


def cannot_write(path: Path, error: OSError) -> InputError:
    kind = InputError if error.errno in _BAD_PATHS else WriteRefusedError
    return kind(tr("cannot write {file}: {cause}", file=shown_path(path), cause=cause(error)))


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns an OSError into an InputError that names the path."""
    try:
        yield
    except OSError as error:
        raise cannot_write(path, error) from error


def cause(error: OSError) -> Text | str:
    """Why a file could not be used, in the player's language where it is one of the usual causes."""
    usual = {
        errno.ENOSPC: tr("the disk is full"),
        errno.EROFS: tr("the disk is read-only"),
        errno.EACCES: tr("permission is denied"),
        errno.EPERM: tr("permission is denied"),
        errno.ENOENT: tr("there is no such file or folder"),
        errno.EEXIST: tr("a file is in the way"),
        errno.EISDIR: tr("it is a folder"),
    }
    return usual.get(error.errno or 0) or clean(error.strerror or str(error), 120)


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":  # There, fsync leaves the data in the drive's own cache.
        import fcntl

        with suppress(OSError):  # Some network disks cannot.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    # Windows cannot open a folder, and needs no such step.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)
