"""A sign that something is awaited."""

from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art
from game.window.forms.form import Form

_DOTS = ("red", "blue", "yellow", "green")
_DOT_SECONDS = 0.35


class Dots:
    """A row of emblems that hop in turn while something is awaited."""

    def __init__(self) -> None:
        self._age = 0.0

    @property
    def _lit(self) -> int:
        return int(self._age / _DOT_SECONDS) % len(_DOTS)

    def update(self, seconds: float) -> bool:
        """Whether they look different."""
        before = self._lit
        self._age += seconds
        return self._lit != before

    def compose(self, form: Form, box: Box) -> None:
        side = box.h * 0.8
        row = Box.around(box.centre, len(_DOTS) * side * 1.3, box.h)
        for index, (colour, cell) in enumerate(zip(_DOTS, row.columns(len(_DOTS)), strict=True)):
            lit = index == self._lit
            place = Box.around(cell.centre, side).moved(0, box.h * (-0.1 if lit else 0.1))
            form.add(Art(palette.emblem(colour)), place, 1 if lit else 0.45)
