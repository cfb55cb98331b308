"""Buttons and sheets that are drawn in a panel, and so turn with it."""

from collections.abc import Sequence

from game.core.text import Text
from game.ui import palette
from game.ui.canvas.geometry import Box, Frame, Size
from game.ui.canvas.looks import Art, Plate, shown, words
from game.ui.canvas.sketch import Key, Panel, Sketch
from game.ui.table.prompts import Button
from game.window.render import wrapping
from game.window.table.tags import tag_column

RADIUS = 16
CARD = Plate(palette.PAPER, 22, palette.DARK_WOOD, 3, lip=5)
_LIP = 5
_GAP = 8
_TIGHTEST = 0.8  # Squeezed further than this, a row gives up its icons to keep its words readable.


def _width(button: Button, height: float) -> float:
    text = max(wrapping.width_of(shown(button.label), 25), wrapping.width_of(shown(button.detail or ""), 19))
    icon = min(height * 0.6, 48) + 6 if button.icon else 0
    return max(height * 1.25, min(text, 230) + 34 + icon + (tag_column(button.tags).size[0] if button.tags else 0))


def draw_button(sketch: Sketch, box: Box, button: Button, *, icon_only: bool = False) -> None:
    fill = button.colour if button.enabled else palette.GREY
    sketch.add(Plate(fill, RADIUS, palette.darker(fill, 0.4), 2.5, _LIP), box)
    about = button.about or (button.label if isinstance(button.label, Text) and icon_only else None)
    sketch.spot(button.key, box, about, action=button.action, radius=RADIUS, button=True)
    face = box._replace(h=box.h - _LIP).inset(6, 4)
    if button.tags:
        tags = tag_column(button.tags)
        zoom = min(1, face.h / tags.size[1], face.w * 0.4 / tags.size[0])
        place, face = face.cut_right(tags.size[0] * zoom, 2)
        sketch.add(tags, Box.around(place.centre, place.w, tags.size[1] * zoom))
    if button.icon:
        side = min(face.h * 0.8, 48, face.w)
        if icon_only:
            place = face
        elif face.h >= 56 and face.w < face.h * 1.5 and not button.detail:
            place, face = face.cut_top(face.h * 0.6)
            side = place.h
        else:
            side = min(side, face.w * 0.32)
            place, face = face.cut_left(side + 4)
        opacity = 1 if button.enabled else 0.5
        sketch.add(Art(button.icon, grey=not button.enabled), Box.around(place.centre, side), opacity)
        if icon_only:
            return
    colour, outline = (palette.CREAM, palette.darker(fill, 0.5)) if button.enabled else (palette.SOFT_INK, None)
    if button.detail:
        below, face = face.cut_bottom(face.h * 0.45)
        sketch.add(words(button.detail, 20, colour, outline=outline), below)
    sketch.add(words(button.label, 25 if face.h > 30 or button.detail else 19, colour, outline=outline), face)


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
        draw_button(sketch, Box(x, box.y, width, box.h), button, icon_only=not button.label)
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
    """A label on the lower edge of a player's board."""
    sketch = Sketch(frame.size)
    box = Box.around((frame.size[0] / 2, frame.size[1] - 6), max(190, wrapping.width_of(shown(text), 23) + 80), 40)
    sketch.add(Plate(palette.RED if alarming else palette.DARK_WOOD, 24, palette.CREAM), box)
    place, rest = box.inset(12, 4).cut_left(32, 4)
    sketch.add(Art(icon), place)
    sketch.add(words(text, 23, palette.CREAM), rest)
    return Panel(name, frame, sketch)
