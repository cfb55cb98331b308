"""The card beside the board that teaches a lesson's step or sets a puzzle."""

import re
from collections.abc import Sequence

from game.ui import palette
from game.ui.buttons import blank_card, draw_buttons
from game.ui.canvas.geometry import Box, Size
from game.ui.canvas.looks import Align, Art, Plate, shown, words
from game.ui.canvas.sketch import Panel, Sketch
from game.ui.table.layout import SIDEBAR, Furnishing, console
from game.ui.table.picker import Aim
from game.ui.table.prompts import Button, Card
from game.ui.table.viewer import Viewer
from game.window.table.console import draw_console

FOR_STUDY = Furnishing(sidebar_width=400, strip_height=250)
_TOOL_HEIGHT = 96
_PROGRESS_HEIGHT = 62
_SENTENCE_END = re.compile(r"(?<=[.!?]) (?=\w)|(?<=[。！？])(?=\w)")


def study_panels(viewer: Viewer, aim: Aim, *rows: Sequence[Button]) -> list[Panel]:
    """The console, and the viewer's card with those rows of buttons."""
    bar, side, card = viewer.view.layout.frames[console(None)], viewer.view.layout.frames[SIDEBAR], viewer.card()
    assert card is not None
    return [
        Panel(console(None), bar, draw_console(bar.size, viewer.prompt(None, aim))),
        Panel(SIDEBAR, side, draw_card(side.size, card, *rows)),
    ]


def draw_card(size: Size, card: Card, *rows: Sequence[Button]) -> Sketch:
    sketch, room = blank_card(size, 16)
    upright, in_steps, bars = size[1] > size[0], card.progress is not None, len(rows) * (_TOOL_HEIGHT + 8) - 8
    if upright:
        progress, room = room.cut_top(_PROGRESS_HEIGHT * in_steps, 20 * in_steps)
        bar, room = room.cut_bottom(bars, 12)
        picture, room = room.cut_top(230, 12)
        title, text = room.inset(6, 0).cut_top(104 if in_steps else 70, 12 * in_steps)
    else:
        side, room = room.cut_right(330, 20)
        progress, bar = side.cut_top(_PROGRESS_HEIGHT)[0], side.cut_bottom(bars)[0]
        picture, room = room.cut_left(130, 18)
        title, text = room.cut_top(52, 2)
    align: Align = "centre" if upright else "left"
    sketch.add(Plate(palette.lighter(palette.GOLD, 0.4) if card.won else "#dcefc0", 20), picture)
    sketch.add(Art(card.picture), picture.inset(18))
    sketch.add(words(card.title, 38, palette.DARK_GREEN, align=align), title)
    if in_steps:
        _draw_progress(sketch, progress, card)
    else:
        status, text = text.cut_top(34, 20 * upright)
        sketch.add(words(card.status, 25, palette.SOFT_INK, align=align), status)
    # In a narrow column, each sentence reads best from the start of a line.
    sentences = _SENTENCE_END.sub("\n", shown(card.text)) if upright else card.text
    sketch.add(words(sentences, 33 if upright else 30, align="left", bold=False, top=True), text)
    for buttons, row in zip(rows, bar.rows(len(rows), 8), strict=True):
        draw_buttons(sketch, row, buttons)
    return sketch


def _draw_progress(sketch: Sketch, box: Box, card: Card) -> None:
    track, label = box.cut_bottom(22, 2)
    sketch.add(words(card.status, 25, palette.SOFT_INK), label)
    sketch.add(Plate(palette.SAND, 11, palette.DARK_WOOD, 2), track)
    done = track._replace(w=track.h + (track.w - track.h) * (card.progress or 0))
    sketch.add(Plate(palette.GREEN, 11, palette.DARK_WOOD, 2), done)
