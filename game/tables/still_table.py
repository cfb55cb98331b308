"""A table at which nothing happens, for showing a position as it would look in play."""

from typing import Any

from game.core.errors import IllegalMoveError
from game.core.log import Log
from game.core.table import Notice, Table
from game.core.text import tr

_STILL = tr("this table is only on show")


class StillTable(Table):
    def __init__(self, log: Log) -> None:
        self.log = log

    @property
    def record(self) -> None:
        return None

    def controls(self, seat: int) -> bool:
        return not self.is_bot(seat)

    def play(self, move: Any) -> None:
        raise IllegalMoveError(_STILL)

    def poll(self, caught_up: bool = True) -> list[Notice]:
        return []

    def rematch(self) -> None:
        raise IllegalMoveError(_STILL)

    def close(self) -> None:
        pass

    def _take_back(self, seat: int) -> None:
        raise IllegalMoveError(_STILL)
