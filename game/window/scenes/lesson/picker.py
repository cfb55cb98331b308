"""Offers only the move that is being taught."""

from collections.abc import Iterable, Sequence
from typing import Any

from game.core.text import Text
from game.ui.canvas.sketch import Key
from game.ui.table.board import AnyBoard, Gesture, Path
from game.ui.table.picker import Picker
from game.window.scenes.lesson.table import NUDGE, LessonTable


class LessonPicker(Picker):
    def __init__(self, board: AnyBoard, table: LessonTable) -> None:
        super().__init__(board)
        self._table = table

    def gestures(self, state: Any) -> Iterable[Gesture]:
        return (gesture for gesture in super().gestures(state) if gesture.move == self._table.wanted)

    def refusal(self, picked: Path, keys: Sequence[Key]) -> Text | None:
        """The rules' own reasons would speak of things not taught yet."""
        return NUDGE if self.lit(()) and not self.restart(keys) else None
