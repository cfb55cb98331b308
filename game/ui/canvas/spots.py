"""What can be pointed at on the screen, by key and by position."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from game.ui.canvas.geometry import Point, Rect
from game.ui.canvas.sketch import Key, Panel, Spot


class Located(NamedTuple):
    spot: Spot
    panel: Panel

    @property
    def rect(self) -> Rect:
        return self.panel.frame.rect_of(self.spot.box)


class SpotMap(Mapping[Key, Located]):
    """Later panels lie on top. It is made for every new picture, so it works nothing out until asked."""

    def __init__(self, panels: Sequence[Panel]) -> None:
        first = max((depth for depth, panel in enumerate(panels) if panel.sketch.modal), default=0)
        self._panels = panels[first:]
        self._solids = [(depth, panel.frame.rect) for depth, panel in enumerate(self._panels) if panel.sketch.solid]
        self._last: tuple[tuple[Point, float], list[Located]] | None = None

    def __getitem__(self, key: Key) -> Located:
        for depth, panel in enumerate(self._panels):
            if (spot := panel.sketch.spots.get(key)) and self._shows(depth, spot):
                return Located(spot, panel)
        raise KeyError(key)

    def __iter__(self) -> Iterator[Key]:
        return (spot.key for spot in self.spots())

    def __len__(self) -> int:
        return sum(1 for _ in self.spots())

    def spots(self) -> Iterator[Spot]:
        for depth, panel in enumerate(self._panels):
            yield from (spot for spot in panel.sketch.spots.values() if self._shows(depth, spot))

    def at(self, point: Point, least: float = 0) -> list[Located]:
        """The spots at a point, the smallest first and then the nearest. None counts as under `least` pixels."""
        if self._last is None or self._last[0] != (point, least):
            found = sorted(self._near(point, least), key=lambda entry: entry[0])
            self._last = (point, least), [located for _, located in found]
        return self._last[1]

    def _near(self, point: Point, least: float) -> Iterator[tuple[tuple[int, float], Located]]:
        for depth, panel in enumerate(self._panels):
            frame = panel.frame
            (x, y), side = frame.unpoint(point), least / frame.scale
            near = -side <= x < frame.size[0] + side and -side <= y < frame.size[1] + side
            if not near or self._covered(depth, point):
                continue
            for spot in panel.sketch.spots.values():
                box = spot.box
                w, h, dx, dy = max(box.w, side), max(box.h, side), x - box.x - box.w / 2, y - box.y - box.h / 2
                if abs(dx) <= w / 2 and abs(dy) <= h / 2 and self._shows(depth, spot):
                    yield (round(w * h * frame.scale**2), (dx * dx + dy * dy) * frame.scale**2), Located(spot, panel)

    def _shows(self, depth: int, spot: Spot) -> bool:
        return not (self._solids and self._covered(depth, self._panels[depth].frame.point(spot.box.centre)))

    def _covered(self, depth: int, point: Point) -> bool:
        return any(above > depth and rect.collidepoint(point) for above, rect in self._solids)
