"""Buttons that are drawn in a panel, and the card that they lie on."""

from collections.abc import Sequence

from game.core.text import Text
from game.ui import palette
from game.ui.canvas.geometry import Box, Size
from game.ui.canvas.looks import Art, Group, Plate, words
from game.ui.canvas.sketch import Sketch
from game.ui.table.prompts import Button

RADIUS = 16
CARD = Plate(palette.PAPER, 22, palette.DARK_WOOD, 3, lip=5)
_LIP = 5


def blank_card(size: Size, dx: float, dy: float | None = None, plate: Plate = CARD) -> tuple[Sketch, Box]:
    """A sketch that a card fills, and the room on it within those margins."""
    sketch = Sketch(size)
    sketch.add(plate, sketch.box)
    return sketch, sketch.box._replace(h=size[1] - 4).inset(dx, dy)


def draw_buttons(sketch: Sketch, bar: Box, buttons: Sequence[Button], gap: float = 6, icon_only: bool = False) -> None:
    """Side by side, and equally wide."""
    for button, box in zip(buttons, bar.columns(len(buttons), gap), strict=True):
        draw_button(sketch, box, button, icon_only=icon_only)


def draw_button(
    sketch: Sketch, box: Box, button: Button, *, icon_only: bool = False, tags: Group | None = None
) -> None:
    """`tags` is the look of the button's tags, from a front end that can measure their words."""
    fill = button.colour if button.enabled else palette.GREY
    sketch.add(Plate(fill, RADIUS, palette.darker(fill, 0.4), 2.5, _LIP), box)
    about = button.about or (button.label if isinstance(button.label, Text) and icon_only else None)
    sketch.spot(button.key, box, about, action=button.action, radius=RADIUS, button=True)
    face = box._replace(h=box.h - _LIP).inset(6, 4)
    if tags:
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
