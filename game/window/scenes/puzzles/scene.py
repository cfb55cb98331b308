"""One puzzle, on the real board."""

from game.bots.puzzles import Progress, Puzzle
from game.core.errors import InputError
from game.core.text import tr
from game.ui import palette
from game.ui.buttons import CARD, draw_button
from game.ui.canvas.geometry import Box, Size
from game.ui.canvas.looks import Align, Art, Plate, words
from game.ui.canvas.sketch import Key, Panel, Sketch
from game.ui.table.layout import SIDEBAR, Furnishing, console
from game.ui.table.prompts import Button
from game.ui.teaching.puzzle_viewer import PuzzleViewer
from game.window.shell.shell import Shell
from game.window.table.console import draw_console
from game.window.table.scene import BoardScene, screen_of
from game.window.table.sheets import BagSheet


def open_puzzle(shell: Shell, progress: Progress, puzzle: Puzzle, in_series: bool = True) -> None:
    try:
        scene = PuzzleScene(shell, progress, puzzle, in_series)
    except InputError as error:
        shell.toasts.add(tr("This puzzle cannot be opened: {reason}", reason=error.reason))
    else:
        shell.stack.push(scene)


class PuzzleScene(BoardScene):
    viewer: PuzzleViewer
    furnishing = Furnishing(sidebar_width=400, strip_height=250)

    def __init__(self, shell: Shell, progress: Progress, puzzle: Puzzle, in_series: bool) -> None:
        super().__init__(shell, PuzzleViewer(puzzle, progress, screen_of(shell), self._go_on if in_series else None))
        self.puzzle, self._progress = puzzle, progress
        self._bag_open = False

    def command(self, name: str) -> None:
        if name in ("back", "pause"):
            self._back()
        elif name == "hint":
            self.viewer.show_answer()
        elif name == "rules":
            self.shell.go.rulebook(self.puzzle.game, page=self.viewer.rulebook_page())

    def first_focus(self) -> list[Key]:
        return ["next-puzzle", "leave"] if self.viewer.played else []

    def furniture(self) -> list[Panel]:
        bar, side = (self.view.layout.frames[name] for name in (console(None), SIDEBAR))
        return [
            Panel(console(None), bar, draw_console(bar.size, self.viewer.prompt(None, self.aim))),
            Panel(SIDEBAR, side, self._card(side.size)),
        ]

    def overlays(self) -> list[Panel]:
        view = self.view
        sheet = BagSheet(None, lambda: view.board.bag(view.playback.settled))
        sheet.close = self._flip_bag
        return sheet.panels(view.layout.stations[None]) if self._bag_open else []

    def _card(self, size: Size) -> Sketch:
        sketch = Sketch(size)
        sketch.add(CARD, sketch.box)
        room, upright = sketch.box._replace(h=size[1] - 4).inset(16), size[1] > size[0]
        if upright:
            buttons, room = room.cut_bottom(200, 12)
            picture, room = room.cut_top(230, 12)
        else:
            buttons, room = room.cut_right(340, 20)
            picture, room = room.cut_left(130, 18)
        title, room = room.inset(6, 0).cut_top(70 if upright else 48, 2)
        status, text = room.cut_top(40 if upright else 32, 16 if upright else 0)
        viewer, card = self.viewer, self.viewer.card()
        align: Align = "centre" if upright else "left"
        won = viewer.played and not viewer.shown
        sketch.add(Plate(palette.lighter(palette.GOLD, 0.4) if won else "#dcefc0", 20), picture)
        sketch.add(Art(card.picture), picture.inset(18))
        sketch.add(words(card.title, 38, palette.DARK_GREEN, align=align), title)
        sketch.add(words(card.status, 25, palette.SOFT_INK, align=align), status)
        sketch.add(words(card.text, 32 if upright else 28, align="left", bold=False, top=True), text)
        self._draw_buttons(sketch, buttons)
        return sketch

    def _draw_buttons(self, sketch: Sketch, room: Box) -> None:
        upper, lower = room.rows(2, 8)
        for button in (*self.viewer.tools(), *self.viewer.onward()):
            draw_button(sketch, upper, button)
        tools = [Button("leave", tr("Back"), "icons/back", self.shell.stack.pop)]
        if self.viewer.aids.bag:
            tools.append(Button("bag", tr("Bag"), "icons/bag", self._flip_bag))
        for tool, box in zip(tools, lower.columns(len(tools), 8), strict=True):
            draw_button(sketch, box, tool)

    def _back(self) -> None:
        if self._bag_open:
            self._flip_bag()
        elif self.viewer.demonstration:
            self.viewer.end_demonstration()
        else:
            self.shell.stack.pop()

    def _flip_bag(self) -> None:
        self._bag_open = not self._bag_open

    def _go_on(self, puzzle: Puzzle) -> None:
        self.shell.stack.pop()
        open_puzzle(self.shell, self._progress, puzzle)
