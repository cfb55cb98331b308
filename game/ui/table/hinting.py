"""A hint, from being asked for until the position changes."""

from collections.abc import Iterable
from typing import Any

from game.bots.hints import Hint, alike
from game.bots.worker import Adviser
from game.core.log import Log
from game.core.text import tr
from game.tables.thinking import Thought
from game.ui import palette
from game.ui.canvas.sketch import Key
from game.ui.table.board import AnyBoard
from game.ui.table.prompts import Remark
from game.ui.teaching.line import ADVISED, OTHER, Variation, until_next_turn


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

    def marked(self, board: AnyBoard) -> list[Key]:
        return marked_spots(board, self.hint.reason.shown) if self.hint and self.hint.reason else []

    def crossed_out(self, board: AnyBoard, log: Log) -> list[Key]:
        """The other move's place, where the hint speaks of it only as the one at the cross."""
        match self.hint and self.hint.lines:
            case (best, other) if alike(log.rules, log.state, best, other, log.header.names):
                return marked_spots(board, [(log.state, other.moves[0])])
        return []

    def variations(self, log: Log) -> list[Variation]:
        lines = zip((ADVISED, OTHER), self.hint.lines if self.hint else (), strict=False)
        return [Variation(label, until_next_turn(log, len(log.moves), line.moves)) for label, line in lines]

    def remark(self) -> Remark | None:
        if self.hint:
            return Remark(self.hint.text, "icons/hint", palette.DARK_GREEN)
        return Remark(tr("Thinking about a hint…"), "icons/hint") if self._thought else None
