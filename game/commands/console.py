"""How every command meets the terminal: UTF-8, one line for an error, and a quiet end when interrupted."""

import io
import os
import sys
from collections.abc import Callable
from contextlib import suppress

from game.core.cleaning import visible
from game.core.errors import InputError
from game.core.textfile import cause, shown_path

PROGRAM = "menagerie"
FAILED = 1
BAD_INPUT = 2
# As a shell reports SIGINT and SIGPIPE.
INTERRUPTED = 130
PIPE_CLOSED = 141
_LONGEST_LINE = 600


def run_guarded(command: Callable[[], int]) -> int:
    """The command's exit status."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    try:
        try:
            return command()
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except InputError as error:
        complain(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _drop_output()
        return PIPE_CLOSED
    except OSError as error:
        _drop_output()
        complain(f"{shown_path(error.filename)}: {cause(error)}" if error.filename else str(cause(error)))
        return FAILED


def complain(message: str) -> None:
    """One safe line on standard error."""
    line = visible(message[:_LONGEST_LINE]) + ("…" if len(message) > _LONGEST_LINE else "")
    if sys.stderr:
        with suppress(OSError):
            print(f"{PROGRAM}: {line}", file=sys.stderr, flush=True)


def _drop_output() -> None:
    # Python would try the unwritten output again as it exits, and report that in its own words.
    with suppress(OSError, ValueError, AttributeError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
