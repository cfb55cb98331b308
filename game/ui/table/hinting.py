"""A hint, from being asked for until the position changes."""

from collections.abc import Iterable
from typing import Any

from game.bots.hints import Hint
from game.bots.worker import Adviser
from game.core.log import Log
from game.core.text import tr
from game.tables.thinking import Thought
from game.ui import palette
from game.ui.canvas.sketch import Key
from game.ui.table.board import AnyBoard
from game.ui.table.prompts import Remark


def marked_spots(board: AnyBoard, shown: Iterable[tuple[Any, Any]]) -> list[Key]:
    """The places that a reason speaks of."""
    return [next(path[-1] for path, made in board.gestures(state) if made == move) for state, move in shown]


class Hinting:
    def __init__(self) -> None:
        self._thought: Thought[Hint] | None = None
        self.hint: Hint | None = None

    def ask(self, adviser: Adviser, log: Log) -> None:
        if self._thought is None and self.hint is None:
            self._thought = adviser.hint(log.header.game, log.state, log.header.names)

    def arrived(self) -> bool:
        """True once for each hint."""
        if self._thought is None or (hint := self._thought.answer()) is None:
            return False
        self.hint, self._thought = hint, None
        return True

    def drop(self) -> None:
        if self._thought:
            self._thought.cancel()
        self.hint = self._thought = None

    def remark(self) -> Remark | None:
        if self.hint:
            text = tr("{move}: {effects}", move=self.hint.advice, effects=self.hint.reason)
            return Remark(text, "icons/hint", palette.DARK_GREEN)
        return Remark(tr("Thinking about a hint…"), "icons/hint") if self._thought else None
