"""The overview of keyboard, gamepad and touch."""

from game.core.text import Text, tr, trc
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Plate, shown
from game.window.forms.form import GAP, Form
from game.window.forms.scene import FormScene
from game.window.render import wrapping

Caps = tuple[Text | str, ...]
_ROWS: tuple[tuple[Text, Caps, Caps], ...] = (
    (tr("Move the focus"), ("←", "↑", "↓", "→"), (tr("D-pad"), tr("Stick"))),
    (tr("Next or previous"), ("Tab", "Shift+Tab"), ("RB", "LB")),
    (tr("Choose"), ("Enter", tr("Space")), ("A",)),
    (tr("Put down, or go back"), ("Esc",), ("B",)),
    (tr("Read about any piece"), ("I",), ("Y",)),
    (tr("Undo"), ("U", "Ctrl+Z"), ("X",)),
    (tr("Pause"), ("P",), ("Start",)),
    (tr("Hint"), ("H",), ()),
    (tr("Move log"), ("L",), ()),
    (tr("Tiles in the bag"), ("B",), ()),
    (tr("Rulebook"), ("R",), ()),
    (tr("Chat"), ("C",), ()),
    (tr("Turn pages"), ("PgUp", "PgDn"), ()),
    (tr("Fullscreen"), ("F11", "Alt+Enter"), ()),
    (tr("These controls"), ("F1",), ("Select",)),
)
_GESTURES = (
    ("hand", trc("gesture", "Tap"), tr("Tap or click a piece, and then a place that lights up.")),
    ("move", trc("gesture", "Drag"), tr("Or drag the piece straight there.")),
    ("help", trc("gesture", "Hold"), tr("Hold a finger or rest the mouse on anything to read about it.")),
    ("skip", trc("gesture", "Skip"), tr("Tap during an animation to skip it.")),
)
_CAP_TEXT = 23


class KeysScene(FormScene):
    overlay = True

    def compose(self, form: Form) -> None:
        room = form.page(tr("Controls"), "keyboard")
        if form.portrait:
            touch, table = room.cut_bottom(380, 24)
        else:
            touch, table = room.cut_right(room.w * 0.3, 32)
        self._compose_table(form, table)
        heading, touch = touch.cut_top(50, 4)
        form.text(tr("Touch and mouse"), heading, 28, palette.DARK_WOOD, align="centre")
        cells = touch.grid(2, 2, GAP) if form.portrait else touch.rows(len(_GESTURES), GAP)
        for (icon, title, words), cell in zip(_GESTURES, cells, strict=True):
            form.card(cell)
            emblem, cell = cell.inset(18, 12).cut_left(68, 16)
            form.icon(icon, emblem)
            tall = min(cell.h, 48 + form.text_height(words, cell.w, 25, bold=False))
            top, rest = Box.around(cell.centre, cell.w, tall).cut_top(44)
            form.text(title, top, 30)
            form.text(words, rest, 25, bold=False, top=True)

    def _compose_table(self, form: Form, table: Box) -> None:
        note, table = table.cut_bottom(44, 4)
        the_rest = tr("With a gamepad, the rest are buttons on the screen.")
        form.text(the_rest, note, 24, palette.SOFT_INK, align="centre", bold=False)
        heading, *rows = table.rows(len(_ROWS) + 1)
        for title, cell in zip((tr("Keyboard"), tr("Gamepad")), _columns(heading)[1:], strict=True):
            form.text(title, cell, 28, palette.DARK_WOOD)
        for index, ((label, keys, buttons), row) in enumerate(zip(_ROWS, rows, strict=True)):
            if index % 2 == 0:
                form.add(Plate(palette.SAND, 14, opacity=0.45), row)
            action, keyboard, gamepad = _columns(row)
            form.text(label, action, 26)
            _caps(form, keyboard, keys, Plate(palette.CREAM, 10, palette.DARK_WOOD, 2.5, 3), palette.INK)
            _caps(form, gamepad, buttons, Plate(palette.DARK_WOOD, 30), palette.CREAM)


def _columns(row: Box) -> tuple[Box, Box, Box]:
    action, rest = row.inset(18, 0).cut_left(row.w * 0.39, 8)
    return action, *rest.cut_left(rest.w * 0.55)


def _caps(form: Form, cell: Box, caps: Caps, plate: Plate, ink: str) -> None:
    height = min(48, cell.h - 8)
    rest = Box.around(cell.centre, cell.w, height)
    size = _CAP_TEXT * wrapping.growth(_CAP_TEXT, height, form.text_scale)
    for cap in caps:
        width = max(height, wrapping.width_of(shown(cap), size) + 26)
        box, rest = rest.cut_left(min(width, rest.w), 8)
        form.add(plate, box)
        form.text(cap, box.inset(6, 0).moved(0, -plate.lip / 2), _CAP_TEXT, ink, align="centre")
