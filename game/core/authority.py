"""The checks of seat, revision and legality that every table shares, and how far undo reaches."""

from collections.abc import Callable
from typing import Any

from game.core.errors import IllegalMoveError
from game.core.log import Line, Log
from game.core.rules import CHANCE
from game.core.text import tr


def seat_on_turn(log: Log, may_move: Callable[[int], bool]) -> int:
    """Raises IllegalMoveError unless there is one, and it `may_move`."""
    turn = log.turn
    if turn is None:
        raise IllegalMoveError(tr("the game is over"))
    if may_move(turn):
        return turn
    if turn == CHANCE:
        raise IllegalMoveError(tr("a tile is being drawn"))
    raise IllegalMoveError(tr("it is {name}'s turn", name=log.header.names[turn]))


def undo_point(log: Log, may_undo: Callable[[int], bool], is_bot: Callable[[int], bool]) -> int:
    """How many moves remain after taking back the last decision of a seat that `may_undo`.

    It passes over bots' moves and forced ones, which were nobody's decision. It stops at a revealed tile and at
    another person's decision, with an IllegalMoveError.
    """
    if log.finished:
        raise IllegalMoveError(tr("the game is over"))
    for number in reversed(range(log.header.given, len(log.moves))):
        state = log.states[number]
        seat = log.rules.turn(state)
        if seat is None or seat == CHANCE:
            raise IllegalMoveError(tr("a tile has been revealed, and that cannot be taken back"))
        if is_bot(seat) or len(log.rules.legal(state)) == 1:
            continue
        if may_undo(seat):
            return number
        earlier = (log.rules.turn(state) for state in log.states[:number])
        if not any(mover is not None and mover != CHANCE and may_undo(mover) for mover in earlier):
            break
        raise IllegalMoveError(tr("{name} has moved since", name=log.header.names[seat]))
    raise IllegalMoveError(tr("there is nothing to undo"))


class Authority:
    """Checks seat, revision and legality. The revision only grows, also on undo, so a stale move never fits."""

    def __init__(self, log: Log, revision: int = 0) -> None:
        self.log = log
        self.revision = revision

    def play(self, seat: int, revision: int, move: Any, keys: Line | None = None) -> None:
        """`seat` is CHANCE for the dealer. Raises IllegalMoveError, and then nothing changes."""
        self._check_revision(revision)
        seat_on_turn(self.log, seat.__eq__)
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
