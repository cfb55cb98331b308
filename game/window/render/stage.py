"""Puts panels on the screen as one opaque layer, and repaints only what changed."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from math import ceil
from typing import NamedTuple, TypeAlias

import pygame
from pygame import Rect

from game.ui.canvas.geometry import Frame
from game.ui.canvas.looks import Glow, Group, Item
from game.ui.canvas.sketch import Key, Panel
from game.window.render.sprites import Sprite, Sprites

_SPRITES_A_FRAME = 7
# In frames: few enough that no panel is late enough to notice.
_MOST_PREPARING = 3
_MOST_PUT_OFF = 4

Placed: TypeAlias = tuple[Sprite, tuple[int, int]]


class _Painted(NamedTuple):
    view: tuple[Frame, int]
    items: list[Item]
    placed: list[Placed]
    rects: list[Rect]
    living: list[tuple[int, str]]  # which of those placed, and its nature


class Stage:
    def __init__(self, backdrop: pygame.Surface, sprites: Sprites) -> None:
        self._backdrop = backdrop
        self._sprites = sprites
        self.painted: dict[Key, _Painted] = {}
        self.waiting: list[tuple[Key, Frame, int, list[Item]]] = []
        self._preparing = self._put_off = 0
        self.picture = backdrop.copy()
        self.changed = [self.picture.get_rect()]  # since the picture was last shown
        self.poses: dict[Placed, Sprite] = {}  # what is shown in place of a sprite that is moving

    def paint(
        self,
        panels: Sequence[Panel],
        hidden: frozenset[Key] = frozenset(),
        facing: int = 0,
        can_wait: Collection[Key] = (),
    ) -> None:
        """Brings `picture` up to date, but for changes to panels that `can_wait`, which are left to `catch_up`."""
        before, self.painted = self.painted, {}
        # If the picture changes in every frame, as when scrubbing, what has waited longest must still get its turn.
        self._put_off = self._put_off + 1 if self.waiting else 0
        queue, self.waiting = [name for name, *_ in self.waiting], []
        can_wait = {*can_wait, *queue} - set(queue[:1] if self._put_off >= _MOST_PUT_OFF else ())
        damage: list[Rect] = []
        for name, frame, sketch in panels:
            items, old = sketch.items_without(hidden), before.pop(name, None)
            turn = facing if sketch.faces else 0
            if old is not None and old.view == (frame, turn) and old.items == items:
                self.painted[name] = old
            elif old is not None and name in can_wait:
                self.painted[name] = old
                self.waiting.append((name, frame, turn, items))
            else:
                self.painted[name] = _place(frame, turn, items)
                damage += _damage(old, self.painted[name])
        self.waiting.sort(key=lambda panel: queue.index(panel[0]) if panel[0] in queue else len(queue))
        for gone in before.values():
            damage += gone.rects
        self._repaint(damage)

    def paint_only(self, panels: Iterable[Panel], hidden: frozenset[Key], facing: int) -> None:
        """Of those that it has already. The others stay as they are."""
        for name, frame, sketch in panels:
            items, turn, old = sketch.items_without(hidden), facing if sketch.faces else 0, self.painted[name]
            if old.view != (frame, turn) or old.items != items:
                self.painted[name] = _place(frame, turn, items)
                self._repaint(_damage(old, self.painted[name]))

    def pose(self, poses: dict[Placed, Sprite]) -> None:
        """What lies over a moving thing stays over it."""
        before, self.poses = self.poses, poses
        moved = [placed for placed in before | poses if before.get(placed) != poses.get(placed)]
        self._repaint([Rect(corner, sprite.size) for sprite, corner in moved])

    def catch_up(self) -> None:
        """Paints one of the panels that wait or, if it needs many new sprites, makes some of them."""
        self._put_off = 0
        name, frame, facing, items = self.waiting[0]
        new = _place(frame, facing, items)
        missing = [sprite for sprite, _ in new.placed if sprite not in self._sprites]
        if len(missing) > _SPRITES_A_FRAME and self._preparing < _MOST_PREPARING:
            self._preparing += 1
            for sprite in missing[:_SPRITES_A_FRAME]:
                self._sprites.cutout(sprite)
            return
        del self.waiting[0]
        old, self.painted[name], self._preparing = self.painted[name], new, 0
        self._repaint(_damage(old, new))

    def rehearse(self, panel: Panel, facing: int) -> Iterator[None]:
        """Makes the sprites that a panel will need, pausing after each."""
        old = self.painted.get(panel.name)
        if old is None or old.items != panel.sketch.items:
            for sprite, _ in _place(panel.frame, facing, panel.sketch.items).placed:
                if sprite not in self._sprites:
                    self._sprites.cutout(sprite)
                    yield

    def _repaint(self, damage: list[Rect]) -> None:
        for area in merged(damage):
            self.changed.append(area)
            self.picture.set_clip(area)
            self.picture.blit(self._backdrop, area, area)
            for painted in self.painted.values():
                for index in area.collidelistall(painted.rects):
                    sprite, (x, y) = placed = painted.placed[index]
                    sprite = self.poses.get(placed, sprite) if painted.living else sprite
                    surface, (dx, dy) = self._sprites.cutout(sprite)
                    self.picture.blit(surface, (x + dx, y + dy))
        self.picture.set_clip(None)


def _damage(old: _Painted | None, new: _Painted) -> list[Rect]:
    damage = []
    for sprite, corner in set(new.placed).symmetric_difference(old.placed if old else ()):
        rect, look = Rect(corner, sprite.size), sprite.look
        rim = ceil((2 * look.spread + look.radius / 3) * sprite.scale) + 2 if isinstance(look, Glow) else 0
        if isinstance(look, Glow) and min(rect.size) > 6 * rim:
            # A large outline changes only its rim.
            damage += [Rect(rect.x, y, rect.w, rim) for y in (rect.y, rect.bottom - rim)]
            damage += [Rect(x, rect.y + rim, rim, rect.h - 2 * rim) for x in (rect.x, rect.right - rim)]
        else:
            damage.append(rect)
    return damage


def _place(frame: Frame, facing: int, items: list[Item]) -> _Painted:
    parts = [part for item in items for part in (_apart(item) if type(item.look) is Group else (item,))]
    rects = [Rect(frame.rect_of(item.box)) for item in parts]
    placed = [
        (Sprite(item.look, rect.size, frame.scale, facing if item.faces else frame.turn, item.opacity), rect.topleft)
        for item, rect in zip(parts, rects, strict=True)
    ]
    living = [(index, item.life) for index, item in enumerate(parts) if item.life]
    return _Painted((frame, facing), items, placed, rects, living)


def _apart(item: Item) -> list[Item]:
    """A group of living things, such as a herd, as its members. It must be drawn at its own size."""
    assert isinstance(item.look, Group)
    if not any(member.life for member in item.look.items):
        return [item]
    return [member._replace(box=member.box.moved(item.box.x, item.box.y)) for member in item.look.items]


def merged(rects: list[Rect]) -> list[Rect]:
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
