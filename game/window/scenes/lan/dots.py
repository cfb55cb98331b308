"""A sign that something is awaited: a row of emblems that hop in turn."""

from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art
from game.window.forms.form import Form
from game.window.shell.shell import Shell

_DOTS = ("red", "blue", "yellow", "green")
_DOT_SECONDS = 0.35


def lit_dot(shell: Shell) -> int:
    return 0 if shell.settings.reduced_motion else int(shell.time / _DOT_SECONDS) % len(_DOTS)


def compose_dots(form: Form, box: Box, lit: int) -> None:
    side = box.h * 0.8
    row = Box.around(box.centre, len(_DOTS) * side * 1.3, box.h)
    for index, (colour, cell) in enumerate(zip(_DOTS, row.columns(len(_DOTS)), strict=True)):
        place = Box.around(cell.centre, side).moved(0, box.h * (-0.1 if index == lit else 0.1))
        form.add(Art(palette.emblem(colour)), place, 1 if index == lit else 0.45)
