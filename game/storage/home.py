"""What one computer remembers of its people and their games. Any thread may use it, and several programs at once."""

from pathlib import Path
from typing import Any, ClassVar, TypeVar

import msgspec

from game.core.log import Log
from game.core.people import Person, person_in
from game.room.records import match_of
from game.storage import earnings, migration, paths, saves
from game.storage.database import atomic
from game.storage.people import LESSON, NOBODY, People
from game.storage.settings import Own

T = TypeVar("T")


class Home(People):
    opened: ClassVar[list["Home"]] = []  # in this program. Every autosave tells them of its game.

    def __init__(self, folder: Path | None = None) -> None:
        """The player's, unless another folder is given. Raises InputError if a newer release wrote the database."""
        self.folder = folder or paths.data_folder()
        self.saves_folder = self.folder / paths.SAVES
        self._last_played: Path | None = None
        super().__init__(self.folder / "home.sqlite3")
        self.opened.append(self)

    def fill(self) -> None:
        if self.folder == paths.data_folder():
            migration.migrate(self)

    def close(self) -> None:
        if self in self.opened:
            self.opened.remove(self)
            super().close()

    def owner(self) -> Person:
        """Who sits at this computer, unless somebody else is chosen."""
        owner = self.person(self.kept("owner", str) or NOBODY)
        if owner is None:
            self.set_owner((owner := self.named("Player 1")).id)
        return owner

    @atomic
    def set_owner(self, id: str) -> None:
        if person := self.person(id):
            self.keep("owner", self.remember(person).id)
            self.keep("learner", None)

    def learner(self) -> Person:
        """Whose progress the lessons and puzzles show."""
        return self.person(self.kept("learner", str) or NOBODY) or self.owner()

    def own(self, id: str) -> Own:
        try:
            return msgspec.convert(self.notes(id, "own", object), Own)
        except msgspec.ValidationError:
            return Own()

    def owns(self) -> dict[str, Own]:
        """Of everybody who has chosen anything, under each id that means them."""
        owns = {id: self.own(id) for (id,) in self.sql("SELECT DISTINCT person FROM notes WHERE kind = 'own'")}
        return owns | {alias: owns[id] for alias, id in self.sql("SELECT id, person FROM aliases") if id in owns}

    def change_own(self, id: str, **changes: Any) -> None:
        self.note(id, "own", changes)

    def lessons(self, id: str) -> dict[str, int]:
        """The steps done, by game."""
        return self.notes(id, LESSON, int)

    def set_lesson(self, id: str, game: str, done: int) -> None:
        self.note(id, LESSON, {game: done})

    def kept(self, key: str, form: type[T]) -> T | None:
        """None if there is no such document, or if it does not have that form."""
        return self.notes(NOBODY, key, form).get("")

    def keep(self, key: str, value: object) -> None:
        """None removes it."""
        self.note(NOBODY, key, {"": value})

    def played(self, record: Path, log: Log) -> None:
        """Its record has just been written. It becomes the latest game, whatever the clock says."""
        if record.parent == self.saves_folder.resolve():
            if record != self._last_played:
                saves.scan(self, self.saves_folder)  # Games that were there before it must come before it.
            self._last_played = record
            people = [person_in(seat) for seat in log.header.seats if log.finished and not seat.is_bot]
            for id in people:  # What earlier games add up to must not be put down to this one.
                earnings.add_up(self, id)
            saves.enter_played(self, record, log)
            for id in people:
                earnings.add_up(self, id, match_of(log.header))
