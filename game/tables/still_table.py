"""A table that saves nothing and at which nothing happens by itself: for pictures, lessons, puzzles and copies."""

from collections.abc import Callable
from typing import Any, Self

from game.core.errors import IllegalMoveError
from game.core.log import Log
from game.core.people import Person
from game.core.table import Moved, Notice
from game.core.text import tr
from game.room import opening
from game.room.commands import Command
from game.tables.table import RoomTable

_STILL = tr("this table is only on show")


class StillTable(RoomTable):
    def __init__(self, log: Log) -> None:
        self.log, self.room, self.device = log, opening.room_of(log), opening.HERE
        self._notices: list[Notice] = []

    def with_faces(self, find: Callable[[str], Person | None]) -> Self:
        """A record names its people, but only a home or a room knows the faces that they have chosen."""
        people = tuple(each.but(face=(find(each.id) or each).face) for each in self.room.people)
        self.room = self.room.but(people=people)
        return self

    @property
    def record(self) -> None:
        return None

    def play(self, move: Any, phone: str = "") -> None:
        raise IllegalMoveError(_STILL)

    def poll(self, caught_up: bool = True) -> list[Notice]:
        notices, self._notices = self._notices, []
        return notices

    def ask(self, command: Command, phone: str = "", revision: int | None = None) -> None:
        raise IllegalMoveError(_STILL)

    def close(self) -> None:
        pass

    def _show(self, move: Any) -> None:
        self.log.play(move)
        self._notices.append(Moved(self.log.step(len(self.log.moves) - 1)))
