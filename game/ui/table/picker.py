"""Turns the things that a player points at, one after another, into a move."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from game.core.text import Text
from game.ui.canvas.sketch import Key
from game.ui.table.board import AnyBoard, Gesture, Path


class Aim(NamedTuple):
    picked: Path = ()
    keys: tuple[Key, ...] = ()  # the spots being pointed at, the smallest first
    lingering: bool = False  # long enough to want an explanation


class Picker:
    _board: AnyBoard

    def __init__(self) -> None:
        self._state: Any = None
        self._moves: dict[Path, Any] = {}
        self._next: dict[Path, dict[Key, None]] = {}
        self.picked: Path = ()

    def use(self, board: AnyBoard) -> None:
        """After a change of size or language. A half-made move is kept, as far as this board has the same steps."""
        state, picked = self._state, self.picked
        self._board = board
        self.offer(None)
        if picked:
            self.offer(state)
            self.picked = max((path for path in self._next if path == picked[: len(path)]), key=len, default=())

    def offer(self, state: Any | None) -> bool:
        """The state in which a move is wanted, or None if none is. Tells whether that is news."""
        if state is self._state:
            return False
        self._state, self.picked = state, ()
        self._moves = {} if state is None else dict(self.gestures(state))
        self._next = {}
        for path in self._moves:
            for length, key in enumerate(path):
                self._next.setdefault(path[:length], {})[key] = None
        return True

    def gestures(self, state: Any) -> Iterable[Gesture]:
        return self._board.gestures(state)

    def lit(self, picked: Path) -> list[Key]:
        """The keys that lead on from `picked` towards a legal move."""
        return list(self._next.get(picked, ()))

    def move_of(self, path: Path) -> Any | None:
        return self._moves.get(path)

    def paths_of(self, move: Any) -> list[Path]:
        return [path for path, made in self._moves.items() if made == move]

    def path_of(self, move: Any) -> Path:
        return self.paths_of(move)[0]

    def follow(self, picked: Path, keys: Sequence[Key]) -> Path | None:
        """Where pointing at a pile of spots, the smallest first, leads: a step on, or a step back."""
        for key in keys:
            if key in self._next.get(picked, ()):
                return (*picked, key)
            if picked and key == picked[-1]:
                return picked[:-1]
        return None

    def restart(self, keys: Sequence[Key]) -> Path | None:
        """Another gesture's first step. Never a whole move: that was not lit, so it must not happen."""
        return next(((key,) for key in keys if (key,) in self._next), None)

    def refusal(self, picked: Path, keys: Sequence[Key]) -> Text | None:
        if self._state is None:
            return None
        paths = [(*picked, key) for key in keys]
        strays = [path for path in paths if path not in self._next and path not in self._moves]
        return next(filter(None, (self._board.refusal(self._state, path) for path in strays)), None)
