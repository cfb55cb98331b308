"""Turns looks into surfaces, and keeps the recent ones within a memory budget."""

from collections import OrderedDict
from functools import lru_cache
from math import ceil
from typing import NamedTuple

import pygame

from game.ui import palette
from game.ui.canvas.geometry import Box, Frame, Pixels
from game.ui.canvas.looks import Art, Drawing, Glow, Group, Label, Look, Plate
from game.window.render import art, lettering

_GLOW_RINGS = 7


class Sprite(NamedTuple):
    """A look as it is on screen: `size` in pixels after turning, at `scale` pixels a unit."""

    look: Look
    size: Pixels
    scale: float = 1
    turn: int = 0
    opacity: float = 1


class Cutout(NamedTuple):
    """The part of a sprite that is not empty, and how far that lies from its corner."""

    surface: pygame.Surface
    offset: Pixels = (0, 0)


class Sprites:
    """The surfaces are shared: copy one before changing it."""

    def __init__(self, budget: int = 32_000_000, text_scale: float = 1) -> None:
        self._budget = budget
        self.text_scale = text_scale
        self._kept: OrderedDict[Sprite, Cutout] = OrderedDict()
        self._bytes = 0

    def __contains__(self, sprite: Sprite) -> bool:
        return sprite in self._kept

    def get(self, sprite: Sprite) -> pygame.Surface:
        """At the sprite's full size."""
        surface, offset = self.cutout(sprite)
        if surface.size == sprite.size:
            return surface
        whole = pygame.Surface(sprite.size, pygame.SRCALPHA)
        whole.blit(surface, offset)
        return whole

    def cutout(self, sprite: Sprite) -> Cutout:
        cutout = self._kept.get(sprite)
        if cutout is not None:
            self._kept.move_to_end(sprite)
            return cutout
        cutout = self._kept[sprite] = self._make(sprite)
        self._bytes += _weight(cutout.surface)
        while self._bytes > self._budget and len(self._kept) > 1:
            self._bytes -= _weight(self._kept.popitem(last=False)[1].surface)
        return cutout

    def _make(self, sprite: Sprite) -> Cutout:
        look, size, scale, turn, opacity = sprite
        if opacity < 1:
            solid = self.cutout(sprite._replace(opacity=1))
            return solid._replace(surface=art.faded(solid.surface, opacity))
        if turn:
            upright = (size[1], size[0]) if turn % 2 else size
            surface, offset = self.cutout(Sprite(look, upright, scale))
            rect = pygame.Rect(Frame((size[0] / 2, size[1] / 2), upright, 1, turn).rect_of(Box(*offset, *surface.size)))
            return Cutout(pygame.transform.rotate(surface, -90 * turn), rect.topleft)
        match look:
            case Art(grey=True):
                coloured = self.cutout(Sprite(look._replace(grey=False), size))
                return coloured._replace(surface=pygame.transform.grayscale(coloured.surface))
            case Art():
                return _art(look, size) if scale == 1 else self.cutout(Sprite(look, size))
            case Drawing():
                return Cutout(art.shapes(look.shapes, look.size, size))
            case Plate():
                return Cutout(_plate(look, size, scale))
            case Glow():
                return Cutout(_glow(look, size, scale))
            case Label():
                surface, rect = lettering.render(look, look.size * scale, size, self.text_scale)
                return Cutout(surface, rect.topleft)
            case Group():
                return Cutout(self._group(look, size))

    def _group(self, group: Group, size: Pixels) -> pygame.Surface:
        surface = pygame.Surface(size, pygame.SRCALPHA)
        frame = Frame((size[0] / 2, size[1] / 2), group.size, min(size[0] / group.size[0], size[1] / group.size[1]))
        for item in group.items:
            rect = pygame.Rect(frame.rect_of(item.box))
            part, offset = self.cutout(Sprite(item.look, rect.size, frame.scale, 0, item.opacity))
            surface.blit(part, rect.move(offset))
        return surface


def _weight(surface: pygame.Surface) -> int:
    return surface.width * surface.height * 4 + 400


def _art(look: Art, size: Pixels) -> Cutout:
    sideways = look.angle % 180 == 90
    picture = art.picture(look.name, (size[1], size[0]) if sideways else size, look.pose)
    if look.mirrored:
        picture = pygame.transform.flip(picture, True, False)
    if look.angle % 90:
        picture = pygame.transform.rotozoom(picture, -look.angle, 1)
    elif look.angle:
        picture = pygame.transform.rotate(picture, -look.angle)
    box = pygame.Rect((0, 0), size)
    rect = picture.get_rect(center=box.center)
    inside = rect.clip(box)
    return Cutout(picture.subsurface(inside.move(-rect.x, -rect.y)), inside.topleft)


def _plate(plate: Plate, size: Pixels, scale: float) -> pygame.Surface:
    lip = min(round(plate.lip * scale), size[1] // 3)
    radius = min(plate.radius * scale, size[0] / 2, (size[1] - lip) / 2)
    line = max(1, round(plate.border_width * scale)) if plate.border else 0
    w, h = _sample_size(size, max(radius, line) + lip)
    markup = ""
    if lip:
        colour = plate.border or palette.darker(plate.fill or palette.INK)
        markup += f'<rect y="{lip}" width="{w}" height="{h - lip}" rx="{radius:.2f}" fill="{colour}"/>'
    markup += (
        f'<rect x="{line / 2}" y="{line / 2}" width="{w - line}" height="{h - lip - line}" '
        f'rx="{max(0, radius - line / 2):.2f}" fill="{plate.fill or "none"}" fill-opacity="{plate.opacity}" '
        f'stroke="{plate.border or "none"}" stroke-width="{line}"/>'
    )
    return _stretched(_sample(markup, (w, h)), size)


def _glow(glow: Glow, size: Pixels, scale: float) -> pygame.Surface:
    spread, line = min(glow.spread * scale, min(size) / 3), glow.width * scale
    radius = min(glow.radius * scale, min(size) / 2 - spread)
    w, h = _sample_size(size, radius + 2 * spread)

    def ring(outset: float, colour: str, width: float, opacity: float = 1) -> str:
        edge = spread - outset
        return (
            f'<rect x="{edge:.2f}" y="{edge:.2f}" width="{w - 2 * edge:.2f}" height="{h - 2 * edge:.2f}" fill="none" '
            f'rx="{radius + outset:.2f}" stroke="{colour}" stroke-opacity="{opacity}" stroke-width="{width:.2f}"/>'
        )

    # It shines outwards only: a haze over a piece or a button makes it look disabled.
    reaches = (spread * (index + 1) / _GLOW_RINGS for index in range(_GLOW_RINGS))
    markup = "".join(ring(reach / 2, glow.colour, reach, 0.14) for reach in reaches)
    # A dark rim shows it on any ground, and to any eye.
    markup += ring(0, palette.darker(glow.colour, 0.8), line + 3 * scale) + ring(0, glow.colour, line)
    return _stretched(_sample(markup, (w, h)), size)


def _sample_size(size: Pixels, corner: float) -> Pixels:
    """The least that shows all four corners. Only that much goes through the slow SVG loader."""
    side = 2 * ceil(corner) + 3
    return min(size[0], side), min(size[1], side)


@lru_cache(maxsize=128)
def _sample(markup: str, size: Pixels) -> pygame.Surface:
    return art.shapes(markup, size, size)


def _stretched(sample: pygame.Surface, size: Pixels) -> pygame.Surface:
    """Repeats the sample's middle column and row until it has `size`."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    for x, w, to_x, to_w in _thirds(sample.width, size[0]):
        for y, h, to_y, to_h in _thirds(sample.height, size[1]):
            if not (w and h):
                continue
            if (w, h) == (1, 1):
                surface.fill(sample.get_at((x, y)), (to_x, to_y, to_w, to_h))
            else:
                part = surface.subsurface((to_x, to_y, to_w, to_h))
                pygame.transform.scale(sample.subsurface((x, y, w, h)), part.size, part)
    return surface


def _thirds(length: int, wanted: int) -> list[tuple[int, int, int, int]]:
    half = length // 2
    rest = length - half - 1
    return [(0, half, 0, half), (half, 1, half, wanted - length + 1), (half + 1, rest, wanted - rest, rest)]
