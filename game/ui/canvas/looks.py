"""How a thing looks, as plain values. Lengths are in the units of the panel that it is drawn in."""

from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from game.core.catalogue import language
from game.core.text import Text
from game.ui import palette
from game.ui.canvas.geometry import Box, Size

Align: TypeAlias = Literal["left", "centre", "right"]
# Changes to a picture's SVG: each is some text, and what replaces it. See `game/ui/life/habits.py`.
Pose: TypeAlias = tuple[tuple[str, str], ...]


class Art(NamedTuple):
    """A picture under assets/art, such as "zoo/panda", as large as fits. `angle` is in degrees, clockwise."""

    name: str
    angle: float = 0
    mirrored: bool = False
    grey: bool = False
    pose: Pose | None = None


class Drawing(NamedTuple):
    """SVG shapes made by code, in a space of `size`, stretched to the box. Slow the first time: keep them few."""

    size: Size
    shapes: str


class Plate(NamedTuple):
    """A rounded rectangle, with a darker `lip` below it. Quick at any size."""

    fill: str | None
    radius: float = 14
    border: str | None = None
    border_width: float = 3
    lip: float = 0
    opacity: float = 1  # of the fill


class Glow(NamedTuple):
    """A shining outline, `spread` inside the edge of its box."""

    colour: str
    radius: float
    width: float
    spread: float


class Label(NamedTuple):
    """Text that wraps and then shrinks to fit its box. Make one with `words`."""

    text: str
    size: float
    colour: str
    align: Align
    bold: bool
    outline: str | None
    top: bool
    source: Text | None = None  # what it says, so that phones can show one sketch in any language


class Group(NamedTuple):
    """Several looks that move as one, such as a truck with its load, in a space of `size`."""

    size: Size
    items: tuple["Item", ...]


Look: TypeAlias = Art | Drawing | Plate | Glow | Label | Group


class Item(NamedTuple):
    """`faces` turns it where it lies towards the player on turn, for the middle of a tabletop."""

    look: Look
    box: Box
    opacity: float = 1
    faces: bool = False
    life: str = ""  # one of the board's `natures`. It may also be on the items of a group that is drawn directly.


def shown(text: Text | str | int) -> str:
    """A plain string is a name or a number, and is shown as it is."""
    return _sentence(text, language()) if isinstance(text, Text) else str(text)


@lru_cache(maxsize=1024)
def _sentence(text: Text, _language: str) -> str:
    return text.sentence()


def words(
    text: Text | str | int,
    size: float = 24,
    colour: str = palette.INK,
    *,
    align: Align = "centre",
    bold: bool = True,
    outline: str | None = None,
    top: bool = False,
) -> Label:
    return Label(shown(text), size, colour, align, bold, outline, top, text if isinstance(text, Text) else None)


def stacked(*looks: Look) -> Group:
    """Square looks laid over each other."""
    return Group((100, 100), tuple(Item(look, Box(0, 0, 100, 100)) for look in looks))
