"""Draws lines of the move log."""

from collections.abc import Sequence

from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import shown, words
from game.ui.canvas.sketch import Sketch
from game.ui.table.journal import Entry
from game.window.render import wrapping

_INDENT = 33


def draw_entries(sketch: Sketch, box: Box, entries: Sequence[Entry], size: float, text_scale: float) -> int:
    """As many of the last entries as fit, the newest at the bottom. Gives how many that was."""
    width, line = box.w - _INDENT, size * text_scale * wrapping.LINE_HEIGHT
    fitting: list[tuple[Entry, str, float]] = []
    used = 0.0
    for entry in reversed(entries):
        # The label is given these very lines. Left to wrap by itself, it might need fewer and leave a gap.
        lines = wrapping.wrap(shown(entry.text), size * text_scale, width - 4, entry.face is not None)
        height = min(box.h - 5, len(lines) * line + 1)
        if used + height + 4 > box.h:
            break
        fitting.append((entry, "\n".join(lines), height))
        used += height + 4
    y = box.y + used
    for entry, text, height in fitting:
        y -= height + 4
        if entry.face:
            sketch.items.append(entry.face.at(Box.around((box.x + 13, y + line / 2), 31)))
        colour = palette.RED if entry.warning else palette.DARK_GREEN if entry.news else palette.INK
        label = words(text, size, colour, align="left", bold=entry.face is not None, top=True)
        sketch.add(label, Box(box.x + _INDENT, y, width, height))
    return len(fitting)
