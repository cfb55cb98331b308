"""What the screens need of a table, wherever its players are."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from game.core.authority import seat_on_turn, undo_point
from game.core.errors import IllegalMoveError
from game.core.log import Log, Step
from game.core.rules import CHANCE
from game.core.text import Text


class Moved(NamedTuple):
    step: Step


class Rewritten(NamedTuple):
    """The log changed in another way than by one move: undo, catching up, or a rematch. Show it afresh."""

    reason: Text | None = None
    new_game: bool = False


class Announcement(NamedTuple):
    """A line for the move log. A warning is also put in front of the players."""

    text: Text
    warning: bool = False


Notice: TypeAlias = Moved | Rewritten | Announcement


class Table(ABC):
    """Used from the window's thread alone. `log` changes only inside these calls, each change with its notice."""

    log: Log
    _undoing: tuple[int, int] | None = None  # the seat that last undid, and the moves that it left

    @property
    @abstractmethod
    def record(self) -> Path | None:
        """Where the game is saved."""

    @property
    def saved(self) -> bool:
        """Whether every move so far is on disk."""
        return self.record is not None

    @property
    def failing_to_save(self) -> bool:
        return self.record is not None and not self.saved

    @abstractmethod
    def controls(self, seat: int) -> bool:
        """Whether a person at this machine plays the seat."""

    @abstractmethod
    def play(self, move: Any) -> None:
        """Plays or proposes a move for the seat on turn. Raises IllegalMoveError."""

    @abstractmethod
    def poll(self, caught_up: bool = True) -> list[Notice]:
        """What has happened since the last call, all of it already on disk. Bots here move only once `caught_up`."""

    @abstractmethod
    def rematch(self) -> None:
        """Starts, or asks for, a new game with the same players. Raises InputError."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _take_back(self, seat: int) -> None: ...

    @property
    def order_is_fixed(self) -> bool:
        return True

    def reorder(self, order: Sequence[int]) -> None:  # noqa: B027
        """Has the seats play in another order, unless it is fixed."""

    def is_bot(self, seat: int) -> bool:
        return self.log.header.seats[seat].is_bot

    def check_move(self, move: Any) -> int:
        """The seat that would play it. Raises IllegalMoveError unless a person at this machine may."""
        seat = seat_on_turn(self.log, lambda seat: seat != CHANCE and self.controls(seat))
        self._check_not_stopped()
        self.log.rules.check(self.log.state, move)
        return seat

    def why_no_undo(self, seat: int | None = None) -> Text | None:
        try:
            self._undo_point(seat)
        except IllegalMoveError as error:
            return error.reason
        return None

    def undo(self, seat: int | None = None) -> None:
        """Takes back a seat's last decision; for None, of whoever here decided last. Raises IllegalMoveError."""
        count = self._undo_point(seat)
        undoer = self.log.rules.turn(self.log.states[count])
        assert undoer is not None
        self._take_back(undoer)
        self._undoing = (undoer, count)

    @property
    def undoing(self) -> int | None:
        """With one mouse for all, a run of undos is one person's, and stops at the next person's move."""
        return self._undoing[0] if self._undoing and self._undoing[1] == len(self.log.moves) else None

    def _check_not_stopped(self) -> None:  # noqa: B027
        """Raises IllegalMoveError while nobody may move."""

    def _undo_point(self, seat: int | None) -> int:
        self._check_not_stopped()
        seat = self.undoing if seat is None else seat
        return undo_point(self.log, lambda other: self.controls(other) and seat in (None, other), self.is_bot)
