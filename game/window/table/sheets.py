"""Sheets that a player opens over the table: the whole move log, and the tiles still in the bag."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Any

from game.core.text import Text, tr, trn
from game.ui import palette
from game.ui.buttons import draw_button
from game.ui.canvas.geometry import Box, Frame
from game.ui.canvas.looks import Art, Look, Plate, words
from game.ui.canvas.sketch import Panel, Sketch
from game.ui.table.journal import Journal
from game.ui.table.prompts import Button, Question, desk_key
from game.ui.table.view import GameView
from game.window.table.log_lines import draw_entries
from game.window.table.widgets import draw_row, open_sheet

_BUTTON = 60


class Sheet:
    """A titled sheet with a close button. `desk` is whose it is."""

    flat_size = (980, 800)
    close: Callable[[], Any]  # from the scene that opens it

    def __init__(self, desk: int | None) -> None:
        self.desk = desk

    def title(self) -> Text:
        raise NotImplementedError

    def draw(self, sketch: Sketch, room: Box) -> None:
        raise NotImplementedError

    def buttons(self) -> list[Button]:
        """Beside the close button."""
        return []

    def scroll(self, amount: float) -> None:
        """Positive is up."""

    def panels(self, station: Frame) -> list[Panel]:
        panels = open_sheet(("sheet", self.desk), station, self.flat_size if self.desk is None else None)
        sketch = panels[-1].sketch
        head, room = sketch.box.inset(22, 16).cut_top(_BUTTON, 8)
        close = Button(desk_key("close", self.desk), tr("Close"), "icons/close", self.close, colour=palette.RED)
        for button in [close, *reversed(self.buttons())]:
            box, head = head.cut_right(_BUTTON, 8)
            draw_button(sketch, box, button, icon_only=True)
        sketch.add(words(self.title(), 34, align="left"), head)
        self.draw(sketch, room)
        return panels


class LogSheet(Sheet):
    def __init__(self, desk: int | None, journal: Journal, text_scale: float) -> None:
        super().__init__(desk)
        self._journal = journal
        self._text_scale = text_scale
        self._end: int | None = None  # None follows the newest entry
        self._shown = 1

    def title(self) -> Text:
        return tr("Move log")

    def buttons(self) -> list[Button]:
        earlier, later = desk_key("earlier", self.desk), desk_key("later", self.desk)
        return [
            Button(earlier, tr("Earlier"), "icons/back", lambda: self._turn(-self._shown), self._last() > self._shown),
            Button(later, tr("Later"), "icons/next", lambda: self._turn(self._shown), self._end is not None),
        ]

    def scroll(self, amount: float) -> None:
        self._turn(-round(3 * amount))

    def draw(self, sketch: Sketch, room: Box) -> None:
        entries = self._journal.entries[: self._last()]
        self._shown = max(1, draw_entries(sketch, room, entries, 24, self._text_scale))

    def _last(self) -> int:
        return len(self._journal.entries) if self._end is None else self._end

    def _turn(self, entries: int) -> None:
        end = max(self._shown, self._last() + entries)
        self._end = None if end >= len(self._journal.entries) else end


class BagSheet(Sheet):
    def __init__(self, desk: int | None, view: GameView) -> None:
        super().__init__(desk)
        self._view = view

    def _tiles(self) -> Sequence[tuple[Look, int, Text]]:
        return self._view.board.bag(self._view.playback.settled)

    def title(self) -> Text:
        return trn("{n} tile still to be drawn", "{n} tiles still to be drawn", sum(n for _, n, _ in self._tiles()))

    def draw(self, sketch: Sketch, room: Box) -> None:
        tiles = self._tiles()
        if not tiles:
            return

        def side_with(columns: int) -> float:
            return min(room.w / columns, room.h / ceil(len(tiles) / columns) / 1.3)

        columns = max(range(1, len(tiles) + 1), key=side_with)
        side = side_with(columns)
        cells = room.grid(ceil(len(tiles) / columns), columns)
        for index, ((look, count, name), cell) in enumerate(zip(tiles, cells, strict=False)):
            picture, below = Box.around(cell.centre, side * 0.88, side * 1.22).cut_top(side * 0.88)
            sketch.add(look, picture, 1 if count else 0.3)
            sketch.add(Plate(palette.DARK_WOOD if count else palette.GREY, 20), below.inset(side * 0.14, 0))
            sketch.add(words(count, 28, palette.CREAM), below)
            sketch.spot(("in the bag", self.desk, index), picture, name)


def question_sheet(question: Question, desk: int | None, station: Frame) -> list[Panel]:
    panels = open_sheet(("question", desk), station, (940, 420) if desk is None else None)
    sketch = panels[-1].sketch
    bar, room = sketch.box.inset(30, 26).cut_bottom(80, 8)
    head, room = room.cut_top(76, 4)
    icon, head = head.cut_left(76, 16)
    sketch.add(Art(question.icon), icon)
    sketch.add(words(question.title, 42, align="left"), head)
    sketch.add(words(question.text, 30, align="left", bold=False), room)
    draw_row(sketch, bar, question.buttons)
    return panels
