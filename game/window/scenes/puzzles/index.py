"""A game's puzzles by grade, with a tick on those that are solved."""

from functools import partial
from math import ceil

from game.bots.puzzles import GRADE_NAMES, MOST_OWN, OWN, Progress
from game.core.text import tr
from game.registry import rules_for
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.teaching.puzzle_viewer import GRADE_FACES
from game.window.forms.form import GAP, Form
from game.window.forms.scene import FormScene
from game.window.scenes.puzzles.scene import open_puzzle
from game.window.shell.shell import Shell

_A_ROW = 10


class PuzzleIndexScene(FormScene):
    def __init__(self, shell: Shell, progress: Progress, game: str) -> None:
        super().__init__(shell)
        self._progress, self._game = progress, game

    def compose(self, form: Form) -> None:
        title = tr("{game} puzzles", game=rules_for(self._game).title)
        room = form.page(title, "sparkle", (1100, 1300) if form.portrait else (1500, 1040))
        grades = [grade for grade in GRADE_NAMES if grade == OWN or self._progress.puzzles(self._game, grade)]
        for grade, box in zip(grades, room.rows(len(GRADE_NAMES), GAP), strict=False):
            self._compose_grade(form, box, grade)

    def _compose_grade(self, form: Form, box: Box, grade: int) -> None:
        puzzles = self._progress.puzzles(self._game, grade)
        solved = list(map(self._progress.is_solved, puzzles))
        form.card(box)
        head, grid = box.inset(16, 12).cut_top(84, 6) if form.portrait else box.inset(16, 14).cut_left(360, GAP)
        face, head = head.cut_left(min(head.h, 124), GAP)
        form.icon(GRADE_FACES[grade], Box.around(face.centre, face.w))
        name, count = Box.around(head.centre, head.w, 84).cut_top(48)
        form.text(GRADE_NAMES[grade], name, 34)
        if not puzzles:
            words = tr("Review one of your games, and its mistakes come back here as puzzles.")
            form.text(words, grid.inset(20, 0), 28, palette.SOFT_INK, align="centre", bold=False)
            return
        form.text(
            tr("{count} of {all} solved", count=sum(solved), all=len(puzzles)), count, 26, palette.SOFT_INK, bold=False
        )
        rows = grid.rows(ceil(max(MOST_OWN, OWN, len(puzzles)) / _A_ROW), 8)
        cells = [cell for row in rows for cell in row.columns(_A_ROW, 8)]
        for number, (puzzle, done, cell) in enumerate(zip(puzzles, solved, cells, strict=False), 1):
            key, solve = ("puzzle", grade, number), partial(open_puzzle, self.shell, self._progress, puzzle)
            if done:
                form.button(key, cell, "", solve, icon="check", style="primary", about=tr("Solved!"))
            else:
                form.button(key, cell, str(number), solve, size=30)
                form.default = form.default or key
