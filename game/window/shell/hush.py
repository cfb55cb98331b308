"""Keeps the complaints of Linux's libraries off the terminal."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def hushed() -> Iterator[None]:
    """With no sound card or no display, they write straight to standard error."""
    if sys.platform != "linux" or sys.__stderr__ is None:
        yield
        return
    errors = sys.__stderr__.fileno()
    with Path(os.devnull).open("wb") as nowhere, os.fdopen(os.dup(errors), "wb") as kept:
        os.dup2(nowhere.fileno(), errors)
        try:
            yield
        finally:
            os.dup2(kept.fileno(), errors)
