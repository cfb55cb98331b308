"""Puts panels on the screen as one opaque layer, and repaints only what changed."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import pygame
from pygame import Rect

from game.ui.canvas.geometry import Frame
from game.ui.canvas.looks import Item
from game.ui.canvas.sketch import Key, Panel
from game.ui.canvas.spots import SpotMap
from game.ui.canvas.sprites import Sprite, Sprites

_Placed: TypeAlias = tuple[Sprite, tuple[int, int]]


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
        self.picture = backdrop.copy()
        self.spots = SpotMap(())

    @property
    def names(self) -> list[Key]:
        """Of the panels in the picture."""
        return list(self._painted)

    def locate(self, panels: Sequence[Panel]) -> None:
        """Takes note of what can be pointed at. Later panels lie on top."""
        self.spots = SpotMap(panels)

    def paint(self, panels: Sequence[Panel], hidden: frozenset[Key] = frozenset(), facing: int = 0) -> bool:
        """Brings `picture` up to date, and tells whether it changed."""
        before, self._painted = self._painted, {}
        damage: list[Rect] = []
        for name, frame, sketch in panels:
            items, old = sketch.items_without(hidden), before.pop(name, None)
            if old is not None and old.view == (frame, facing) and (old.items is items or old.items == items):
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
