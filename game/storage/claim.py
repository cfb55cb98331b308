"""One program's sole right to change a file. The system lets go of it if the program dies."""

import hashlib
import os
from contextlib import ExitStack, suppress
from pathlib import Path

from game.core.errors import InputError
from game.core.text import tr
from game.storage import paths


class Claim:
    def __init__(self, file: Path) -> None:
        """Raises InputError if another copy of the program has the file open."""
        import filelock  # Slow to import, and the menu can do without.

        file = file.resolve()
        name = hashlib.sha256(os.fsencode(os.path.normcase(file))).hexdigest()[:24]
        # The file itself cannot be locked: Windows would then let nobody read or replace it.
        # Every program finds the lock beside it, whatever its home. 1.0.0 knows only the other.
        beside = file.with_name(f".{file.name}.menagerie.lock")
        self._locks = ExitStack()
        for path in (paths.data_folder() / "locks" / f"{name}.lock", beside):
            try:
                self._locks.enter_context(filelock.FileLock(path, timeout=0, thread_local=False))
            except filelock.Timeout as error:
                self.release()
                raise InputError(tr("this game is open in another window")) from error
            except (OSError, NotImplementedError):
                continue  # A disk that takes no lock must not stop the game.
            if path == beside and os.name != "nt":  # On Windows, filelock removes it.
                self._locks.callback(beside.unlink)

    def release(self) -> None:
        with suppress(OSError):
            self._locks.close()
