"""How every command meets the terminal: UTF-8, one line for an error, and a quiet end when interrupted."""

import errno
import io
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from game.core.cleaning import shortened, visible
from game.core.errors import InputError
from game.storage.textfile import WriteRefusedError, as_meant, cause, shown_path

PROGRAM = "menagerie"
FAILED = 1
BAD_INPUT = 2
# As a shell reports SIGINT and SIGPIPE.
INTERRUPTED = 130
PIPE_CLOSED = 141
_LONGEST_LINE = 600


def restart_if_misread() -> None:
    """Starts again in UTF-8 mode if the locale misreads the program's own folders, from which no library would load."""
    folders = f"{sys.prefix} {__file__}"
    if as_meant(folders) != folders and not sys.flags.utf8_mode:
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


def run_guarded(command: Callable[[], int]) -> int:
    """The command's exit status."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # A windowed program on Windows has neither stream, which libraries do not expect.
    sys.stdout, sys.stderr = (stream or _nowhere() for stream in (sys.stdout, sys.stderr))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    try:
        try:
            return command()
        finally:
            sys.stdout.flush()
    except InputError as error:
        complain(str(error))
        return FAILED if isinstance(error, WriteRefusedError) else BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        drop_output(sys.stdout)
        if _is_closed_pipe(error):
            return PIPE_CLOSED
        complain(f"{shown_path(error.filename)}: {cause(error)}" if error.filename else str(cause(error)))
        return FAILED


def complain(message: str) -> None:
    """One safe line on standard error."""
    line = visible(shortened(message, _LONGEST_LINE)) + ("…" if len(message) > _LONGEST_LINE else "")
    with suppress(OSError):
        print(f"{PROGRAM}: {line}", file=sys.stderr, flush=True)


def drop_output(stream: TextIO) -> None:
    # Python would try the unwritten output again as it exits, and report that in its own words.
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _nowhere() -> TextIO:
    return Path(os.devnull).open("w", encoding="utf-8")


def _is_closed_pipe(error: OSError) -> bool:
    # Windows calls it an invalid argument.
    on_windows = os.name == "nt" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)
