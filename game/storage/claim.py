"""One program's sole right to change a file. The system lets go of it if the program dies."""

import os
from contextlib import ExitStack, suppress
from pathlib import Path

from game.core.errors import InputError
from game.core.text import tr


class Claim:
    def __init__(self, file: Path) -> None:
        """Raises InputError if another copy of the program has the file open."""
        import filelock  # Slow to import, and the menu can do without.

        file = file.resolve()
        # The file itself cannot be locked: Windows would then let nobody read or replace it.
        # Every program finds the lock beside it, whatever its home.
        beside = file.with_name(f".{file.name}.menagerie.lock")
        self._lock = ExitStack()
        try:
            self._lock.enter_context(filelock.FileLock(beside, timeout=0, thread_local=False))
        except filelock.Timeout as error:
            raise InputError(tr("this game is open in another window")) from error
        except (OSError, NotImplementedError):
            return  # A disk that takes no lock must not stop the game.
        if os.name != "nt":  # On Windows, filelock removes it.
            self._lock.callback(beside.unlink)

    def release(self) -> None:
        with suppress(OSError):
            self._lock.close()
