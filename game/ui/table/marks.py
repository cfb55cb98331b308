"""What lies over the board to guide a player: lit targets, tags, the focus, a pointing hand and tips."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import dist

from pygame import Rect

from game.core.text import Text
from game.ui import palette, wrapping
from game.ui.canvas.geometry import Box, Frame, Point, turned
from game.ui.canvas.looks import Art, Glow, Group, Item, Look, Plate, shown, words
from game.ui.canvas.sketch import Panel, Sketch
from game.ui.canvas.spots import Located
from game.ui.table.board import Tag
from game.ui.table.widgets import CARD

LIT = Glow("#ffe600", 0, 5, 10)
FAINT = Glow("#fff6b0", 0, 2, 5)
AIMED = Glow(palette.CREAM, 0, 5, 10, 0.22)
PICKED = Glow(palette.SKY, 0, 5, 9, 0.12)
GUIDED = Glow("#ff7ac6", 0, 6, 11, 0.12)
FOCUSED = Glow("#ffffff", 0, 6, 8)
_TAG_HEIGHT = 32
_TIP_WIDTH, _TIP_TEXT = 440, 23


class Marks:
    """One sketch as large as the screen, in which things are placed by where spots lie."""

    def __init__(self, name: str, screen: Frame, facing: int) -> None:
        self._screen = screen
        self._facing = facing
        self.panel = Panel(name, screen, Sketch(screen.size))

    def ring(self, rect: Rect, radius: float, glow: Glow, outset: float = 0) -> None:
        scale, grown = self._screen.scale, 2 * (glow.spread + outset)
        box = Box.around(self._screen.unpoint(rect.center), rect.w / scale + grown, rect.h / scale + grown)
        self.panel.sketch.add(glow._replace(radius=round(radius / scale + outset)), box)

    def outline(self, at: Located, glow: Glow, outset: float = 0) -> None:
        self.ring(at.rect, at.spot.radius * at.panel.frame.scale, glow, outset)

    def tags(self, at: Located, tags: Sequence[Tag]) -> None:
        look, target = _tag_row(tuple(tags)), self._seen(at)
        centre = target.box.centre if tags[0].centred else (target.size[0] / 2, -10 if at.spot.button else -2)
        self._put(look, target.part(Box.around(centre, *look.size)))

    def path(self, steps: Sequence[Located]) -> None:
        """Shows the way through some spots, with a hand at the first."""
        for at in steps:
            self.outline(at, GUIDED, 2)
        for start, end in pairwise(steps):
            self._trail(start, end)
        if steps:
            self._hand(steps[0])

    def _hand(self, at: Located) -> None:
        target = self._seen(at)
        width, height = target.size
        # It keeps clear of a button's words and tag, and of the count in a pile's corner.
        centre, angle = ((width - 18, -22), 180) if at.spot.button else ((width * 0.38, height * 0.7 + 30), 0)
        self._put(Art("icons/hand", angle), target.part(Box.around(centre, 68)))

    def _trail(self, start: Located, end: Located) -> None:
        """Dots that grow towards the end."""
        (x0, y0), (x1, y1) = self._screen.unpoint(start.rect.center), self._screen.unpoint(end.rect.center)
        count = int(dist((x0, y0), (x1, y1)) / 34)
        for index in range(1, count):
            share = index / count
            box = Box.around((x0 + (x1 - x0) * share, y0 + (y1 - y0) * share), 11 + 3 * int(share * 4))
            self.panel.sketch.add(Plate(GUIDED.colour, 20, palette.INK, 2), box)

    def _seen(self, at: Located) -> Frame:
        return _seen_from(at.rect, self._screen.scale, self._facing)

    def _put(self, look: Look, frame: Frame) -> None:
        centre: Point = self._screen.unpoint(frame.kept_inside(self._screen.rect).centre)
        self.panel.sketch.add(look, Box.around(centre, *turned(frame.size, self._facing)), faces=True)


def tip(text: Text, at: Located, screen: Frame, turn: int, text_scale: float) -> Panel:
    """A card above a spot as its reader sees it, or below if there is no room."""
    line, size = shown(text), _TIP_TEXT * text_scale
    width = min(_TIP_WIDTH * text_scale, wrapping.width_of(line, size, bold=False) + 6)
    sketch = Sketch((width + 36, wrapping.height_of(line, size, width - 3, bold=False) + 30))
    sketch.add(CARD._replace(fill=palette.CREAM, radius=16), sketch.box)
    sketch.add(words(line, _TIP_TEXT, align="left", bold=False), Box(18, 11, width, sketch.box.h - 26))
    target = _seen_from(at.rect, screen.scale, turn)
    above = Box((target.size[0] - sketch.box.w) / 2, -sketch.box.h - 22, *sketch.box.size)
    frames = [target.part(box) for box in (above, above._replace(y=target.size[1] + 14))]
    frames = [frame.kept_inside(screen.rect) for frame in frames]
    return Panel("tip", min(frames, key=lambda frame: frame.rect.colliderect(at.rect)), sketch)


def _seen_from(rect: Rect, scale: float, turn: int) -> Frame:
    return Frame(rect.center, turned((rect.w / scale, rect.h / scale), turn), scale, turn)


@lru_cache(maxsize=256)
def _tag_row(tags: tuple[Tag, ...]) -> Group:
    items, x = [], 0.0
    for tag in tags:
        text = wrapping.width_of(tag.text, 21) + 4 if tag.text else 0
        box = Box(x, 0, text + 14 + (24 if tag.icon else 0), _TAG_HEIGHT)
        items.append(Item(Plate(palette.RED if tag.bad else palette.DARK_GREEN, 16, palette.CREAM, 2), box))
        if tag.text:
            items.append(Item(words(tag.text, 21, palette.CREAM), Box(x + 7, 2, text, _TAG_HEIGHT - 4)))
        if tag.icon:
            items.append(Item(Art(tag.icon), Box(x + 7 + text, 4, 24, 24)))
        x = box.right + 2
    return Group((x - 2, _TAG_HEIGHT), tuple(items))
