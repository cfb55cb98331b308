"""A game's puzzles by theme, with a tick on those that are solved."""

from functools import partial
from math import ceil

from game.bots.puzzles import GRADE_NAMES, Progress, Shelf
from game.core.text import tr, trn
from game.registry import rules_for
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Item, words
from game.window.forms.form import GAP, ROW, Form
from game.window.forms.scene import FormScene
from game.window.scenes.puzzles.scene import open_puzzle
from game.window.shell.shell import Shell

_GRID = 4, 6  # rows and columns


class PuzzleIndexScene(FormScene):
    def __init__(self, shell: Shell, progress: Progress, game: str) -> None:
        super().__init__(shell)
        self._progress, self._game = progress, game
        self._theme = (first := progress.next_for(game)) and first.theme

    def compose(self, form: Form) -> None:
        title = tr("{game} puzzles", game=rules_for(self._game).title)
        room = form.page(title, "sparkle", (1100, 1500) if form.portrait else (1500, 1000))
        foot, room = room.cut_bottom(ROW, GAP)
        shelves = self._progress.shelves(self._game)
        chosen = next((shelf for shelf in shelves if shelf.theme.id == self._theme), shelves[-1])
        themes, room = room.cut_top(440, GAP) if form.portrait else room.cut_left(720, GAP)
        cells = themes.grid(max(4, ceil(len(shelves) / 2)), 2, 12)
        for shelf, cell in zip(shelves, cells, strict=False):
            self._compose_tab(form, cell, shelf, shelf is chosen)
        self._compose_shelf(form, room, chosen)
        self._compose_foot(form, foot)

    def _compose_tab(self, form: Form, box: Box, shelf: Shelf, selected: bool) -> None:
        theme, puzzles = shelf
        count = tr("{count} of {all} solved", count=sum(map(self._progress.is_solved, puzzles)), all=len(puzzles))

        def face(room: Box, ink: str) -> list[Item]:
            picture, room = room.inset(12, 6).cut_left(84, 10)
            name, detail = Box.around(room.centre, room.w, min(room.h, 110)).cut_top(min(room.h * 0.6, 72))
            return [
                Item(Art(theme.picture), Box.around(picture.centre, min(picture.w, picture.h))),
                Item(words(theme.name, 30, ink, align="left"), name),
                Item(words(count if puzzles else "", 24, ink, align="left", bold=False), detail),
            ]

        choose = partial(self._choose, theme.id)
        form.button(("theme", theme.id), box, "", choose, style="quiet", selected=selected, content=face)

    def _compose_shelf(self, form: Form, box: Box, shelf: Shelf) -> None:
        form.card(box)
        name, room = box.inset(24, 18).cut_top(52)
        idea, grid = room.cut_top(110, 10)
        form.text(shelf.theme.name, name, 38, palette.DARK_GREEN)
        none = tr("Review one of your games, and its mistakes come back here as puzzles.")
        form.text(shelf.theme.idea if shelf.theme.id else none, idea, 28, palette.SOFT_INK, bold=False, top=True)
        cells = grid.grid(*_GRID, 10)
        for number, (puzzle, cell) in enumerate(zip(shelf.puzzles, cells, strict=False), 1):
            key, solve = ("puzzle", number), partial(open_puzzle, self.shell, self._progress, puzzle)
            if self._progress.is_solved(puzzle):
                form.button(key, cell, "", solve, icon="check", style="primary", about=tr("Solved!"))
            else:
                form.button(key, cell, str(number), solve, size=34, about=GRADE_NAMES.get(puzzle.grade))

    def _compose_foot(self, form: Form, box: Box) -> None:
        button, tally = box.cut_right(520, GAP)
        solved = self._progress.count_solved(self._game)
        form.text(trn("{n} puzzle solved", "{n} puzzles solved", solved), tally, 32, palette.SOFT_INK)
        if puzzle := self._progress.next_for(self._game):
            solve = partial(open_puzzle, self.shell, self._progress, puzzle)
            form.button("for-me", button, tr("Pick one for me"), solve, icon="play", style="primary")
            form.default = "for-me"

    def _choose(self, theme: str) -> None:
        self._theme = theme
