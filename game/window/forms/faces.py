"""What is written and drawn on buttons."""

from collections.abc import Iterable, Mapping
from math import inf

from game.core.text import Text
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Item, Label, Plate, shown, words
from game.window.render import wrapping

_GAP = 14


def icon_art(icon: str) -> Art:
    """A bare name is one of assets/art/icons."""
    return Art(icon if "/" in icon else f"icons/{icon}")


def captioned(
    face: Box, ink: str, label: Text | str, icon: str | None, detail: Text | str | None, size: float, text_scale: float
) -> list[Item]:
    """An icon and a label, centred together, with perhaps a smaller line below the label."""
    side = min(face.h - 18, face.w - 14, size * (2 if detail else 1.6))
    if not label:
        return [Item(icon_art(icon), Box.around(face.centre, side))] if icon else []
    room = face.inset(min(18, face.w * 0.055), 7)
    small = size * 0.64
    taken = side + _GAP if icon else 0
    text_scale = wrapping.growth(size, room.h, text_scale)
    wanted = max(wrapping.width_of(shown(label), size), wrapping.width_of(shown(detail or ""), small)) * text_scale
    text = Box.around(room.centre, min(room.w, taken + wanted + 6), room.h)
    items = []
    if icon:
        items.append(Item(icon_art(icon), Box.around((text.x + side / 2, face.centre[1]), side)))
        text = text.cut_left(taken)[1]
    if detail:
        text = Box.around(text.centre, text.w, min(text.h, (size + small) * 1.3 * text_scale))
        text, below = text.cut_top(text.h * 0.6)
        items.append(Item(words(detail, small, ink, align="left" if icon else "centre"), below))
    return [*items, Item(words(label, size, ink, align="left" if icon else "centre"), text)]


def shared_sizes(items: Iterable[Item], text_scale: float) -> dict[float, float]:
    """For each usual size among the labels, the size that all of them can grow to, over `text_scale`."""
    sizes: dict[float, float] = {}
    for look, box, *_ in items:
        if isinstance(look, Label):
            reached = max(look.size, wrapping.fit(look.text, look.size, box.size, look.bold, text_scale)[0])
            sizes[look.size] = min(sizes.get(look.size, inf), reached / text_scale)
    return sizes


def resized(item: Item, sizes: Mapping[float, float]) -> Item:
    look = item.look
    return item._replace(look=look._replace(size=sizes.get(look.size, look.size))) if isinstance(look, Label) else item


def switched(face: Box, ink: str, label: Text | str, icon: str | None, on: bool, size: float) -> list[Item]:
    """A label with a switch at its right."""
    room = face.inset(16, 6)
    height = min(44, room.h - 6)
    right, room = room.cut_right(height * 1.8, 10)
    track = Box.around(right.centre, right.w, height)
    ends = [track.cut_left(height)[0], track.cut_right(height)[0]]
    items = [
        Item(Plate(palette.GREEN if on else palette.GREY, height, palette.DARK_WOOD), track),
        Item(Plate(palette.CREAM, height, palette.DARK_WOOD), ends[on]),
    ]
    if on:
        items.append(Item(icon_art("check"), ends[0].inset(height * 0.17).moved(4, 0)))
    if icon:
        left, room = room.cut_left(min(48, room.h), 12)
        items.append(Item(icon_art(icon), left))
    return [*items, Item(words(label, size, ink, align="left"), room)]
