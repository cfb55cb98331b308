"""Puts panels on the screen as one opaque layer, repaints only what changed, and finds what lies at a point."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import pygame
from pygame import Rect

from game.ui.canvas.geometry import Frame, Point
from game.ui.canvas.looks import Item
from game.ui.canvas.sketch import Key, Sketch, Spot
from game.ui.canvas.sprites import Sprite, Sprites

_Placed: TypeAlias = tuple[Sprite, tuple[int, int]]


class Panel(NamedTuple):
    name: Key
    frame: Frame
    sketch: Sketch


class Located(NamedTuple):
    """A spot with its place on the screen."""

    spot: Spot
    panel: Panel
    depth: int

    @property
    def rect(self) -> Rect:
        return self.panel.frame.rect_of(self.spot.box)


class _Painted(NamedTuple):
    view: tuple[Frame, int]
    items: list[Item]
    placed: list[_Placed]
    rects: list[Rect]


class Stage:
    def __init__(self, backdrop: pygame.Surface, sprites: Sprites) -> None:
        self._backdrop = backdrop
        self._sprites = sprites
        self._painted: dict[Key, _Painted] = {}
        self._solids: list[tuple[int, Rect]] = []
        self.picture = backdrop.copy()
        self.spots: dict[Key, Located] = {}

    @property
    def names(self) -> list[Key]:
        """Of the panels in the picture."""
        return list(self._painted)

    def locate(self, panels: Sequence[Panel]) -> None:
        """Takes note of what can be pointed at. Later panels lie on top."""
        first = max((depth for depth, panel in enumerate(panels) if panel.sketch.modal), default=0)
        live = list(enumerate(panels))[first:]
        self._solids = [(depth, panel.frame.rect) for depth, panel in live if panel.sketch.solid]
        self.spots = {
            key: Located(spot, panel, depth) for depth, panel in live for key, spot in panel.sketch.spots.items()
        }
        if self._solids:
            self.spots = {key: at for key, at in self.spots.items() if not self._covered(at, at.rect.center)}

    def at(self, point: Point, least: float = 0) -> list[Located]:
        """The spots at a point, the smallest first and then the nearest. None counts as under `least` pixels."""
        found = []
        for located in self.spots.values():
            rect = located.rect
            w, h = max(rect.w, least), max(rect.h, least)
            dx, dy = abs(point[0] - rect.x - rect.w / 2), abs(point[1] - rect.y - rect.h / 2)
            if dx <= w / 2 and dy <= h / 2 and not self._covered(located, point):
                found.append(((round(w * h), dx * dx + dy * dy), located))
        return [located for _, located in sorted(found, key=lambda entry: entry[0])]

    def paint(self, panels: Sequence[Panel], hidden: frozenset[Key] = frozenset(), facing: int = 0) -> bool:
        """Brings `picture` up to date, and tells whether it changed."""
        before, self._painted = self._painted, {}
        damage: list[Rect] = []
        for name, frame, sketch in panels:
            items, old = sketch.items_without(hidden), before.pop(name, None)
            if old is not None and old.view == (frame, facing) and old.items == items:
                self._painted[name] = old
                continue
            new = self._painted[name] = _place(frame, facing, items)
            changed = set(new.placed).symmetric_difference(old.placed if old else ())
            damage += [Rect(corner, sprite.size) for sprite, corner in changed]
        for gone in before.values():
            damage += gone.rects
        for area in _merged(damage):
            self._repaint(area)
        return bool(damage)

    def _covered(self, located: Located, point: Point) -> bool:
        return any(depth > located.depth and rect.collidepoint(point) for depth, rect in self._solids)

    def _repaint(self, area: Rect) -> None:
        self.picture.set_clip(area)
        self.picture.blit(self._backdrop, area, area)
        for painted in self._painted.values():
            for index in area.collidelistall(painted.rects):
                sprite, corner = painted.placed[index]
                self.picture.blit(self._sprites.get(sprite), corner)
        self.picture.set_clip(None)


def _place(frame: Frame, facing: int, items: list[Item]) -> _Painted:
    rects = [frame.rect_of(item.box) for item in items]
    placed = [
        (Sprite(item.look, rect.size, frame.scale, facing if item.faces else frame.turn, item.opacity), rect.topleft)
        for item, rect in zip(items, rects, strict=True)
    ]
    return _Painted((frame, facing), items, placed, rects)


def _merged(rects: list[Rect]) -> list[Rect]:
    """Joins rectangles where painting them as one costs no more."""
    areas: list[Rect] = []
    for rect in sorted(rects, key=lambda rect: -rect.w * rect.h):
        for index in rect.collidelistall(areas):
            area, both = areas[index], areas[index].union(rect)
            if both.w * both.h <= area.w * area.h + rect.w * rect.h:
                areas[index] = both
                break
        else:
            areas.append(rect)
    return areas
