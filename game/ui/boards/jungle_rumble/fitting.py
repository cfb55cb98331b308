"""Fits a land of any shape into its area, and finds where a piece may go. A land too large to point into has parts."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import ceil
from typing import Final, NamedTuple

from game.jungle_rumble.grid import Cell, Edge, Land
from game.jungle_rumble.legal import legal_moves
from game.jungle_rumble.moves import Move, PlaceField, PlaceRiver
from game.jungle_rumble.pieces import BEAVER, BUFFALO, NORTH
from game.jungle_rumble.state import WORK, State
from game.ui.boards.jungle_rumble import keys
from game.ui.canvas.geometry import Box, Point
from game.ui.canvas.sketch import Key

# Few sizes, so that sprites are reused and the land seldom shifts.
_SIZES: Final = (84, 74, 66, 58, 52, 48, 44, 38, 33, 28, 24, 20, 16, 13, 11, 9, 7)
# The least sides at which a finger can pick, with snapping. Edges lie closer together than cells.
_EDGE_FINGER: Final = 44
_CELL_FINGER: Final = 38
_MAGNIFIED: Final = 54
RIVER_WIDTH: Final = 0.28
_RIVER_MARGIN: Final = 0.25
_FIELD_MARGIN: Final = 1


class Fit(NamedTuple):
    """Where the grid's corner (0, 0) lies, and a cell's side. A `turned` land has its north to the left."""

    origin: Point
    side: float
    turned: bool

    def corner(self, x: float, y: float) -> Point:
        across, down = (y, -x) if self.turned else (x, y)
        return self.origin[0] + across * self.side, self.origin[1] + down * self.side

    def cell(self, cell: Cell) -> Box:
        return Box.around(self.corner(cell.x + 0.5, cell.y + 0.5), self.side)

    def lies_across(self, edge: Edge) -> bool:
        return (edge.side is NORTH) != self.turned

    def edge(self, edge: Edge, length: float = 1 + RIVER_WIDTH, width: float = RIVER_WIDTH) -> Box:
        """A river reaches past its corners, so that its round ends make the joints."""
        middle = self.corner(edge.x + 0.5, edge.y) if edge.side is NORTH else self.corner(edge.x, edge.y + 0.5)
        w, h = (length, width) if self.lies_across(edge) else (width, length)
        return Box.around(middle, w * self.side, h * self.side)


class Part(NamedTuple):
    """`box` is where it lies on the whole land, and `fit` shows it magnified."""

    box: Box
    fit: Fit


def placing(state: State, seat: int) -> bool:
    return state.phase is WORK and state.mover == seat and state.expert in (BUFFALO, BEAVER)


def fit_of(state: State, seat: int, area: Box) -> Fit:
    """The land draws back to show the places around it while its owner lays fields."""
    laying = placing(state, seat) and state.expert is BUFFALO
    return _fitted(state.villages[seat].land, area, _FIELD_MARGIN if laying else _RIVER_MARGIN)


def _bounds(land: Land) -> Box:
    xs, ys = zip(*land.fields, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


def _side(columns: float, rows: float, area: Box, margin: float) -> int:
    most = min(area.w / (columns + 2 * margin), area.h / (rows + 2 * margin))
    return next(side for side in _SIZES if side <= most)


def _centred(on: Point, side: float, turned: bool, area: Box) -> Fit:
    x, y = Fit((0, 0), side, turned).corner(*on)
    return Fit((area.centre[0] - x, area.centre[1] - y), side, turned)


@lru_cache(maxsize=64)
def _fitted(land: Land, area: Box, margin: float) -> Fit:
    bounds = _bounds(land)
    upright, sideways = (_side(*size, area, _FIELD_MARGIN) for size in (bounds.size, bounds.size[::-1]))
    turned = upright < min(_EDGE_FINGER, sideways)
    columns, rows = (bounds.h, bounds.w) if turned else bounds.size
    return _centred(bounds.centre, _side(columns, rows, area, margin), turned, area)


def parts_of(state: State, area: Box) -> tuple[Part, ...]:
    """Of the land of the player on turn. None while its cells are large enough for a finger."""
    fit = fit_of(state, state.mover, area)
    if fit.side >= (_CELL_FINGER if state.expert is BUFFALO else _EDGE_FINGER):
        return ()
    most = [min(6, int(length / _MAGNIFIED) - 1) for length in (area.size[::-1] if fit.turned else area.size)]
    fields = _bounds(state.villages[state.mover].land)
    # A thin land gets a wide verge, so that its parts are no slivers.
    bounds = fields.inset(-max(1, (most[0] - fields.w) // 2), -max(1, (most[1] - fields.h) // 2))
    parts = []
    for top, bottom in _cuts(bounds.y, bounds.h, most[1]):
        for left, right in _cuts(bounds.x, bounds.w, most[0]):
            (x1, y1), (x2, y2) = fit.corner(left, top), fit.corner(right, bottom)
            x, y = max(min(x1, x2), area.x), max(min(y1, y2), area.y)
            box = Box(x, y, min(max(x1, x2), area.right) - x, min(max(y1, y2), area.bottom) - y)
            parts.append(Part(box, _centred(((left + right) / 2, (top + bottom) / 2), _MAGNIFIED, fit.turned, area)))
    return tuple(parts)


def _cuts(start: float, length: float, most: int) -> Iterator[tuple[float, float]]:
    count = ceil(length / most)
    return pairwise(start + round(length * index / count) for index in range(count + 1))


def within(box: Box, area: Box) -> bool:
    room = area.inset(-0.01)
    return room.x <= box.x and room.y <= box.y and box.right <= room.right and box.bottom <= room.bottom


class Target(NamedTuple):
    key: Key
    at: Cell | Edge
    move: Move


def target_box(fit: Fit, at: Cell | Edge) -> Box:
    """Short of the corners, so that no two overlap."""
    return fit.cell(at).inset(fit.side * 0.07) if isinstance(at, Cell) else fit.edge(at, 0.68, 0.28)


def targets_of(state: State) -> list[Target]:
    targets = []
    for move in legal_moves(state):
        if isinstance(move, PlaceField):
            cell = Cell(move.x, move.y)
            targets.append(Target(keys.cell(state.mover, cell), cell, move))
        elif isinstance(move, PlaceRiver):
            edge = Edge(move.x, move.y, move.side)
            targets.append(Target(keys.edge(state.mover, edge), edge, move))
    return targets


@lru_cache(maxsize=4)
def parts_to_pick(state: State, area: Box) -> dict[Key, tuple[Part, list[Target]]]:
    """The parts with a target in them, each with all the targets that its magnified view shows."""
    fit, targets = fit_of(state, state.mover, area), targets_of(state)
    return {
        keys.part(index): (part, [target for target in targets if within(target_box(part.fit, target.at), area)])
        for index, part in enumerate(parts_of(state, area))
        if any(within(Box.around(target_box(fit, target.at).centre, 0), part.box) for target in targets)
    }
