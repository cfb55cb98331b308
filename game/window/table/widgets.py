"""Rows of buttons and sheets that are drawn in a panel, and so turn with it."""

from collections.abc import Sequence

from game.core.text import Text
from game.ui import palette
from game.ui.buttons import CARD, draw_button
from game.ui.canvas.geometry import Box, Frame, Size
from game.ui.canvas.looks import Art, Plate, shown, words
from game.ui.canvas.sketch import Key, Panel, Sketch
from game.ui.table.prompts import Button
from game.window.render import wrapping
from game.window.table.tags import tag_column

_GAP = 8
_TIGHTEST = 0.8  # Squeezed further than this, a row gives up its icons to keep its words readable.


def _width(button: Button, height: float) -> float:
    text = max(wrapping.width_of(shown(button.label), 25), wrapping.width_of(shown(button.detail or ""), 19))
    icon = min(height * 0.6, 48) + 6 if button.icon else 0
    return max(height * 1.25, min(text, 230) + 34 + icon + (tag_column(button.tags).size[0] if button.tags else 0))


def row_width(buttons: Sequence[Button], height: float) -> float:
    return sum(_width(button, height) + _GAP for button in buttons) - _GAP if buttons else 0


def draw_row(sketch: Sketch, box: Box, buttons: Sequence[Button], align: float = 0.5, stretch: float = 1) -> None:
    """Each as wide as it needs, and all narrower if they do not fit. `align` runs from left, 0, to right, 1."""
    if row_width(buttons, box.h) * _TIGHTEST > box.w:
        buttons = [button._replace(icon=None) if button.label else button for button in buttons]
    gaps, wanted = _GAP * (len(buttons) - 1), row_width(buttons, box.h)
    squeeze = min(stretch, (box.w - gaps) / (wanted - gaps)) if buttons else 1
    x = box.x + max(0, box.w - wanted * max(1, squeeze)) * align
    for button in buttons:
        width = _width(button, box.h) * squeeze
        tags = tag_column(button.tags) if button.tags else None
        draw_button(sketch, Box(x, box.y, width, box.h), button, icon_only=not button.label, tags=tags)
        x += width + _GAP


def open_sheet(name: Key, station: Frame, flat_size: Size | None) -> list[Panel]:
    """A blank sheet, last in the list. It covers a tabletop's station, or with `flat_size` dims the whole screen."""
    if flat_size is None:
        panels = [Panel(name, station, Sketch(station.size, solid=True))]
    else:
        veil = Sketch(station.size, modal=True)
        veil.add(Plate(palette.NIGHT, 0, opacity=0.55), veil.box)
        zoom = min(1, *((room - 40) / wanted for room, wanted in zip(station.size, flat_size, strict=True)))
        frame = Frame(station.centre, flat_size, station.scale * zoom)
        panels = [Panel("veil", station, veil), Panel(name, frame, Sketch(flat_size, solid=True))]
    panels[-1].sketch.add(CARD, panels[-1].sketch.box)
    return panels


def seat_tag(name: Key, frame: Frame, icon: str, text: Text, alarming: bool) -> Panel:
    """A label on the lower edge of a player's board, clear of the figures in its middle."""
    sketch = Sketch(frame.size)
    box = Box.around((frame.size[0] * 0.72, frame.size[1] - 6), max(190, wrapping.width_of(shown(text), 23) + 80), 40)
    sketch.add(Plate(palette.RED if alarming else palette.DARK_WOOD, 24, palette.CREAM), box)
    place, rest = box.inset(12, 4).cut_left(32, 4)
    sketch.add(Art(icon), place)
    sketch.add(words(text, 23, palette.CREAM), rest)
    return Panel(name, frame, sketch)
