"""A table that saves nothing and at which nothing happens by itself: for pictures, lessons, puzzles and copies."""

from typing import Any

from game.core.errors import IllegalMoveError
from game.core.log import Log
from game.core.table import Moved, Notice, Table
from game.core.text import tr

_STILL = tr("this table is only on show")


class StillTable(Table):
    def __init__(self, log: Log) -> None:
        self.log = log
        self._notices: list[Notice] = []

    @property
    def record(self) -> None:
        return None

    def controls(self, seat: int) -> bool:
        return not self.is_bot(seat)

    def play(self, move: Any) -> None:
        raise IllegalMoveError(_STILL)

    def poll(self, caught_up: bool = True) -> list[Notice]:
        notices, self._notices = self._notices, []
        return notices

    def rematch(self) -> None:
        raise IllegalMoveError(_STILL)

    def close(self) -> None:
        pass

    def _show(self, move: Any) -> None:
        self.log.play(move)
        self._notices.append(Moved(self.log.step(len(self.log.moves) - 1)))

    def _take_back(self, seat: int) -> None:
        raise IllegalMoveError(_STILL)
