"""What lies over the board to guide a player: lit targets, tags, the focus, a pointing hand and tips."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

import pygame

from game.core.text import Text
from game.ui import palette
from game.ui.buttons import CARD
from game.ui.canvas.geometry import Box, Frame, Point, Rect, turned
from game.ui.canvas.looks import Art, Glow, Look, Plate, shown, words
from game.ui.canvas.sketch import Panel, Sketch
from game.ui.canvas.spots import Located
from game.ui.table.board import Tag
from game.ui.table.layout import WIDE_CONSOLE
from game.window.render import wrapping
from game.window.table.tags import apart, tag_disc, tag_row

LIT = Glow("#ffe600", 0, 5, 10)
FAINT = Glow("#fff6b0", 0, 2, 5)
AIMED = Glow("#ffffff", 0, 6, 13)
PICKED = Glow(palette.SKY, 0, 6, 11)
GUIDED = Glow("#ff5cb8", 0, 6, 13)
FOCUSED = Glow("#2a7bff", 0, 7, 12)
REJECTED = Glow(palette.RED, 0, 4, 7)
_HAND = 68
_TIP_WIDTH, _TIP_TEXT = 440, 23


class Marks:
    """One sketch as large as the screen, in which things are placed by where spots lie."""

    def __init__(self, name: str, screen: Frame, facing: int) -> None:
        self._screen = screen
        self._facing = facing
        self.panel = Panel(name, screen, Sketch(screen.size))

    def outline(self, at: Located, glow: Glow, outset: float = 0) -> None:
        rect, radius = at.rect, at.spot.radius * at.panel.frame.scale
        scale, grown = self._screen.scale, 2 * (glow.spread + outset)
        box = Box.around(self._screen.unpoint(rect.center), rect.w / scale + grown, rect.h / scale + grown)
        self.panel.sketch.add(glow._replace(radius=round(radius / scale + outset)), box)

    def tags(self, tagged: Sequence[tuple[Located, Sequence[Tag]]], only: Located | None = None) -> None:
        """Each on its target, and pushed just clear of the others."""
        looks = [tag_disc(tags[0]) if tags[0].centred else tag_row(tuple(tags)) for _, tags in tagged]
        boxes = []
        for (at, tags), look in zip(tagged, looks, strict=True):
            target = self._seen(at)
            centre = target.box.centre if tags[0].centred else (target.size[0] / 2, -2)
            frame = target.part(Box.around(centre, *look.size)).kept_inside(self._screen.rect)
            boxes.append(Box.around(self._screen.unpoint(frame.centre), *turned(look.size, self._facing)))
        for (at, _), look, box in zip(tagged, looks, apart(boxes), strict=True):
            if only is None or at.spot.key == only.spot.key:
                self.panel.sketch.add(look, box, faces=True)

    def cross(self, at: Located) -> None:
        target = self._seen(at)
        self.outline(at, REJECTED)
        self._put(Plate(palette.RED, 17, palette.CREAM, 2), target.part(Box.around(target.box.centre, 34)))
        self._put(Art("icons/close"), target.part(Box.around(target.box.centre, 26)))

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
        below = target.part(Box.around((width / 2, height + 26), _HAND))
        if not at.spot.button:  # It keeps clear of the count in a pile's corner.
            self._put(Art("icons/hand"), target.part(Box.around((width * 0.38, height * 0.7 + 30), _HAND)))
        elif at.panel.frame.size[0] >= WIDE_CONSOLE:
            self._put(Art("icons/hand", 180), target.part(Box.around((width / 2, -26), _HAND)))
        elif pygame.Rect(self._screen.rect).contains(below.rect):
            self._put(Art("icons/hand"), below)  # A narrow console has its words above its buttons.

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
    """A card above a spot as its reader sees it, or below if there is no room. A large spot holds its own."""
    line, size = shown(text), _TIP_TEXT * text_scale
    width = min(_TIP_WIDTH * text_scale, wrapping.width_of(line, size, bold=False) + 6)
    sketch = Sketch((width + 36, wrapping.height_of(line, size, width - 3, bold=False) + 30))
    sketch.add(CARD._replace(fill=palette.CREAM, radius=16), sketch.box)
    sketch.add(words(line, _TIP_TEXT, align="left", bold=False), Box(18, 11, width, sketch.box.h - 26))
    target = _seen_from(at.rect, screen.scale, turn)
    above = Box((target.size[0] - sketch.box.w) / 2, -sketch.box.h - 22, *sketch.box.size)
    if target.size[1] > sketch.box.h + 100 and target.size[0] > sketch.box.w * 0.7:
        return Panel("tip", target.part(above._replace(y=4)).kept_inside(screen.rect), sketch)
    frames = [target.part(box) for box in (above, above._replace(y=target.size[1] + 14))]
    frames = [frame.kept_inside(screen.rect) for frame in frames]
    return Panel("tip", min(frames, key=lambda frame: pygame.Rect(frame.rect).colliderect(at.rect)), sketch)


def _seen_from(rect: Rect, scale: float, turn: int) -> Frame:
    return Frame(rect.center, turned((rect.w / scale, rect.h / scale), turn), scale, turn)
