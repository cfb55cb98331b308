"""Puts pieces, arrows and numbers together into little pictures. A plain piece is 100 units square."""

from typing import Final

from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Drawing, Group, Item, Look, Plate, words

_GAP = 10


def sized(look: Look | str, width: float = 100, height: float | None = None) -> Group:
    """A string names a picture. A group keeps its shape."""
    if height is None:
        height = width * look.size[1] / look.size[0] if isinstance(look, Group) else width
    return Group((width, height), (Item(Art(look) if isinstance(look, str) else look, Box(0, 0, width, height)),))


def row(*parts: Group | str, gap: float = _GAP) -> Group:
    groups = [sized(part) if isinstance(part, str) else part for part in parts]
    height, x, items = max(group.size[1] for group in groups), 0.0, []
    for group in groups:
        items.append(Item(group, Box(x, (height - group.size[1]) / 2, *group.size)))
        x += group.size[0] + gap
    return Group((x - gap, height), tuple(items))


def column(*parts: Group | str, gap: float = _GAP) -> Group:
    groups = [sized(part) if isinstance(part, str) else part for part in parts]
    width, y, items = max(group.size[0] for group in groups), 0.0, []
    for group in groups:
        items.append(Item(group, Box((width - group.size[0]) / 2, y, *group.size)))
        y += group.size[1] + gap
    return Group((width, y - gap), tuple(items))


def sign(text: str | int) -> Group:
    """A number, or a sign such as "=" or "+"."""
    return sized(words(text, 52), 14 + 32 * len(str(text)), 70)


def amount(text: str | int, picture: str) -> Group:
    """So many of something, on a tablet. A loss is red."""
    width = 10 + 27 * len(str(text))
    colour = palette.RED if str(text).startswith("-") else palette.INK
    whole = Box(0, 0, width + 76, 68)
    return Group(
        whole.size,
        (
            Item(Plate(palette.CREAM, 34, palette.DARK_WOOD, 4), whole),
            Item(words(text, 44, colour), Box(14, 4, width, 60)),
            Item(Art(picture), Box(width + 14, 9, 50, 50)),
        ),
    )


def points(text: str | int) -> Group:
    return amount(text, "icons/star")


def marked(part: Group | str, mark: str) -> Group:
    """With a small picture on its corner, such as a tick or a cross."""
    group = row(part)
    width, height = group.size
    disc = Box(width - 38, height - 38, 50, 50)
    plate = Plate(palette.CREAM, 25, palette.DARK_WOOD)
    return Group((width + 12, height + 12), (*group.items, Item(plate, disc), Item(Art(mark), disc.inset(8))))


def _arrow(outline: str) -> Group:
    paint = f'fill="{palette.AMBER}" stroke="{palette.DARK_WOOD}" stroke-width="4" stroke-linejoin="round"'
    return sized(Drawing((70, 52), f'<path d="{outline}" {paint}/>'), 70, 52)


ARROW: Final = _arrow("M5 17H38V4L66 26L38 48V35H5Z")
BOTH_WAYS: Final = _arrow("M3 26L25 5V18H45V5L67 26L45 47V34H25V47Z")
