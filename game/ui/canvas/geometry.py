"""Boxes in a panel's own units, and the one transform that puts a panel on the screen."""

from functools import lru_cache
from math import inf
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]
Size: TypeAlias = tuple[float, float]
Pixels: TypeAlias = tuple[int, int]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float | None = None) -> "Box":
        h = w if h is None else h
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    @property
    def size(self) -> Size:
        return self.w, self.h

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        width = (self.w - gap * (count - 1)) / max(count, 1)
        return [Box(self.x + index * (width + gap), self.y, width, self.h) for index in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        height = (self.h - gap * (count - 1)) / max(count, 1)
        return [Box(self.x, self.y + index * (height + gap), self.w, height) for index in range(count)]

    def grid(self, rows: int, columns: int, gap: float = 0) -> list["Box"]:
        """In reading order."""
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]

    def fitted(self, size: Size, most: float = inf) -> "Box":
        """The largest box of that shape in its middle, but no more than `most` times the size."""
        zoom = min(self.w / size[0], self.h / size[1], most)
        return Box.around(self.centre, size[0] * zoom, size[1] * zoom)

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The piece cut off, and the rest. Likewise for the other sides."""
        return self._replace(w=width), Box(self.x + width + gap, self.y, self.w - width - gap, self.h)

    def cut_right(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.right - width, self.y, width, self.h), self._replace(w=self.w - width - gap)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(h=height), Box(self.x, self.y + height + gap, self.w, self.h - height - gap)

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.bottom - height, self.w, height), self._replace(h=self.h - height - gap)


class Rect(NamedTuple):
    """Whole pixels, under the names that pygame gives them. pygame takes it wherever it takes its own."""

    x: int
    y: int
    w: int
    h: int

    @property
    def right(self) -> int:
        return self.x + self.w

    @property
    def bottom(self) -> int:
        return self.y + self.h

    @property
    def size(self) -> Pixels:
        return self.w, self.h

    @property
    def topleft(self) -> Pixels:
        return self.x, self.y

    @property
    def center(self) -> Pixels:
        return self.x + self.w // 2, self.y + self.h // 2

    def collidepoint(self, point: Point) -> bool:
        return 0 <= point[0] - self.x < self.w and 0 <= point[1] - self.y < self.h


def turned(size: Size, turn: int) -> Size:
    return (size[1], size[0]) if turn % 2 else size


class Frame(NamedTuple):
    """Where a panel of `size` units lies: its centre in pixels, pixels a unit, and quarter turns clockwise.

    Turns 0, 1, 2 and 3 face a reader at the bottom, left, top and right edge.
    """

    centre: Point
    size: Size
    scale: float
    turn: int = 0

    @property
    def box(self) -> Box:
        return Box(0, 0, *self.size)

    @property
    def rect(self) -> Rect:
        return self.rect_of(self.box)

    def point(self, point: Point) -> Point:
        x, y = (point[0] - self.size[0] / 2) * self.scale, (point[1] - self.size[1] / 2) * self.scale
        for _ in range(self.turn):
            x, y = -y, x
        return self.centre[0] + x, self.centre[1] + y

    def unpoint(self, pixel: Point) -> Point:
        x, y = pixel[0] - self.centre[0], pixel[1] - self.centre[1]
        for _ in range(self.turn):
            x, y = y, -x
        return x / self.scale + self.size[0] / 2, y / self.scale + self.size[1] / 2

    def rect_of(self, box: Box) -> Rect:
        """Equal boxes get equal sizes wherever they lie, so that they share one sprite."""
        return _pixels_of(self, box)

    def part(self, box: Box) -> "Frame":
        return Frame(self.point(box.centre), box.size, self.scale, self.turn)

    def kept_inside(self, screen: Rect) -> "Frame":
        """Centred on the screen along a side that does not fit."""
        x, y, w, h = self.rect
        x = screen.center[0] - w // 2 if w >= screen.w else max(screen.x, min(x, screen.right - w))
        y = screen.center[1] - h // 2 if h >= screen.h else max(screen.y, min(y, screen.bottom - h))
        return self._replace(centre=Rect(x, y, w, h).center)


@lru_cache(maxsize=4096)
def _pixels_of(frame: Frame, box: Box) -> Rect:
    w, h = max(1, round(box.w * frame.scale)), max(1, round(box.h * frame.scale))
    if frame.turn % 2:
        w, h = h, w
    x, y = frame.point(box.centre)
    return Rect(round(x - w / 2), round(y - h / 2), w, h)
