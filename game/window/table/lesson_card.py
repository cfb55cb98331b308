"""The card beside the board that teaches a step and shows how far the lesson has come."""

import re
from collections.abc import Sequence

from game.ui import palette
from game.ui.buttons import CARD, draw_button
from game.ui.canvas.geometry import Box, Size
from game.ui.canvas.looks import Art, Plate, shown, words
from game.ui.canvas.sketch import Sketch
from game.ui.table.prompts import Button, Card

_TOOL_HEIGHT = 96
_PROGRESS_HEIGHT = 62
_SENTENCE_END = re.compile(r"(?<=[.!?]) (?=\w)|(?<=[。！？])(?=\w)")


def draw_card(size: Size, card: Card, tools: Sequence[Button]) -> Sketch:
    sketch = Sketch(size)
    sketch.add(CARD, sketch.box)
    room = sketch.box._replace(h=size[1] - 4).inset(16)
    upright = size[1] > size[0]
    if upright:
        progress, room = room.cut_top(_PROGRESS_HEIGHT, 20)
        bar, room = room.cut_bottom(_TOOL_HEIGHT, 12)
        picture, room = room.cut_top(230, 12)
        title, text = room.inset(6, 0).cut_top(104, 12)
    else:
        side, room = room.cut_right(330, 20)
        progress, bar = side.cut_top(_PROGRESS_HEIGHT)[0], side.cut_bottom(_TOOL_HEIGHT)[0]
        picture, room = room.cut_left(130, 18)
        title, text = room.cut_top(52, 2)
    sketch.add(Plate("#dcefc0", 20), picture)
    sketch.add(Art(card.picture), picture.inset(18))
    sketch.add(words(card.title, 38, palette.DARK_GREEN, align="centre" if upright else "left"), title)
    # In a narrow column, each sentence reads best from the start of a line.
    sentences = _SENTENCE_END.sub("\n", shown(card.text)) if upright else card.text
    sketch.add(words(sentences, 33 if upright else 30, align="left", bold=False, top=True), text)
    _draw_progress(sketch, progress, card)
    for tool, box in zip(tools, bar.columns(len(tools), 6), strict=True):
        draw_button(sketch, box, tool)
    return sketch


def _draw_progress(sketch: Sketch, box: Box, card: Card) -> None:
    track, label = box.cut_bottom(22, 2)
    sketch.add(words(card.status, 25, palette.SOFT_INK), label)
    sketch.add(Plate(palette.SAND, 11, palette.DARK_WOOD, 2), track)
    done = track._replace(w=track.h + (track.w - track.h) * (card.progress or 0))
    sketch.add(Plate(palette.GREEN, 11, palette.DARK_WOOD, 2), done)
