"""One puzzle, on the real board."""

from game.bots.puzzles import Progress, Puzzle
from game.core.errors import InputError
from game.core.text import tr
from game.ui.canvas.sketch import Key, Panel
from game.ui.table.prompts import Button
from game.ui.teaching.puzzle_viewer import PuzzleViewer
from game.window.shell.shell import Shell
from game.window.table.lesson_card import FOR_STUDY, study_panels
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
    furnishing = FOR_STUDY

    def __init__(self, shell: Shell, progress: Progress, puzzle: Puzzle, in_series: bool) -> None:
        screen = screen_of(shell)
        screen.toasts = None  # There is no log for one to lie over, and it would hide a part of the position.
        super().__init__(shell, PuzzleViewer(puzzle, progress, screen, self._go_on if in_series else None))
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
        """After a wrong try, "seen" is Try again."""
        return ["next-puzzle", "leave"] if self.viewer.played else ["seen"]

    def furniture(self) -> list[Panel]:
        tools = [Button("leave", tr("Back"), "icons/back", self.shell.stack.pop)]
        if self.viewer.aids.bag:
            tools.append(Button("bag", tr("Bag"), "icons/bag", self._flip_bag))
        return study_panels(self.viewer, self.aim, [*self.viewer.tools(), *self.viewer.onward()], tools)

    def overlays(self) -> list[Panel]:
        sheet = BagSheet(None, self.view)
        sheet.close = self._flip_bag
        return sheet.panels(self.view.layout.stations[None]) if self._bag_open else []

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
