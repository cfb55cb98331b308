"""The one gate through which every move enters a game, hot-seat, bot or LAN."""

from collections.abc import Callable
from typing import Any

from game.core.errors import IllegalMoveError
from game.core.log import Line, Log
from game.core.rules import CHANCE
from game.core.text import tr
from game.core.undo import undo_point


class Authority:
    """Checks seat, revision and legality. The revision only grows, also on undo, so a stale move never fits."""

    def __init__(self, log: Log, revision: int = 0) -> None:
        self.log = log
        self.revision = revision

    def play(self, seat: int, revision: int, move: Any, keys: Line | None = None) -> None:
        """`seat` is CHANCE for the dealer. Raises IllegalMoveError, and then nothing changes."""
        self._check_revision(revision)
        turn = self.log.turn
        if turn == CHANCE and seat != CHANCE:
            raise IllegalMoveError(tr("a tile is being drawn"))
        if turn is not None and turn != seat:
            raise IllegalMoveError(tr("it is {name}'s turn", name=self.log.header.names[turn]))
        self.log.play(move, keys)
        self.revision += 1

    def undo(self, seat: int, revision: int, is_bot: Callable[[int], bool]) -> None:
        """Takes back the seat's last decision. Raises IllegalMoveError, and then nothing changes."""
        self._check_revision(revision)
        self.log.rewind(undo_point(self.log, seat.__eq__, is_bot))
        self.revision += 1

    def _check_revision(self, revision: int) -> None:
        if revision != self.revision:
            raise IllegalMoveError(tr("the game has moved on"))
