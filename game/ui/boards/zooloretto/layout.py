"""Where everything lies, in each shape of a zoo and of the depot."""

from functools import cache
from math import ceil
from typing import NamedTuple

from game.ui.canvas.geometry import Box, Size
from game.zooloretto.pieces import PLANS, most_enclosures, truck_sizes

TILE = 56
_PITCH = 58
_FENCE = 9
_PLOT_W, _PLOT_H = 252, 132
_GAP = 6
_EDGE = 10
_TRUCK_SCALE = 0.6  # of the pictures, whose crates are 94 wide and 100 apart
_BAY_W, _BAY_H = 264, 110
ROOF = 20


class Plot(NamedTuple):
    """An enclosure's ground: a fenced lawn, and beside it a terrace with the sign and the stalls."""

    box: Box
    lawn: Box
    animals: tuple[Box, ...]
    stalls: tuple[Box, ...]
    sign: Box
    ornament: Box | None


class ZooPlan(NamedTuple):
    size: Size
    nameplate: Box
    purse: Box
    gate: Box
    parking: Box
    barn: Box
    plots: tuple[Plot, ...]
    gardens: tuple[Box, ...] = ()


class DepotPlan(NamedTuple):
    size: Size
    stack: Box
    drawn: Box
    end_stack: Box
    bank: Box
    bays: tuple[Box, ...]
    gardens: tuple[Box, ...]


@cache
def zoo_plans(players: int) -> dict[Size, ZooPlan]:
    count = most_enclosures(players)
    plans = [_compact_zoo(count), _wide_zoo(count), _square_zoo() if count == 4 else _tall_zoo()]
    return {plan.size: plan for plan in plans}


@cache
def depot_plans(players: int) -> dict[Size, DepotPlan]:
    trucks = len(truck_sizes(players))
    plans = [_depot(trucks, lines, across) for lines in (2, 1) for across in (False, True)]
    return {plan.size: plan for plan in plans}


def truck_box(ground: Box, size: int) -> Box:
    """A truck with that many spaces, standing in a bay or on a parking place."""
    width, height = (110 + 100 * size) * _TRUCK_SCALE, 160 * _TRUCK_SCALE
    longest = 410 * _TRUCK_SCALE
    return Box(ground.centre[0] - longest / 2, ground.centre[1] - height / 2, width, height)


def crate(truck: Box, slot: int) -> Box:
    return Box.around((truck.x + (60 + 100 * slot) * _TRUCK_SCALE, truck.y + 58 * _TRUCK_SCALE), TILE)


def door(truck: Box) -> Box:
    """Where a truck carries its number."""
    return Box.around((truck.right - 31, truck.y + 56), 29)


def barn_plaque(barn: Box) -> Box:
    """Where the barn shows what it costs."""
    return Box(barn.right - 65, barn.bottom - 31, 57, 25)


@cache
def barn_spaces(barn: Box, piles: int) -> tuple[Box, ...]:
    """At least that many spaces, as large as the floor allows, and clear of the plaque."""
    floor, plaque = Box(barn.x + 7, barn.y + ROOF, barn.w - 14, barn.h - ROOF - 5), barn_plaque(barn)
    # Two rows or columns are the usual size, so that the first few tiles never make the others shrink.
    pitch = min(_PITCH, floor.w / 2, floor.h / 2)
    while True:
        middles = (row.centre[1] for row in floor.rows(int(floor.h / pitch)))
        centres = ((floor.x + (n + 0.5) * pitch, y) for y in middles for n in range(int(floor.w / pitch)))
        spaces = (Box.around(centre, pitch - (_PITCH - TILE)) for centre in centres)
        clear = tuple(box for box in spaces if box.right <= plaque.x or box.bottom <= plaque.y)
        if len(clear) >= piles:
            return clear
        pitch -= 0.5


def _cell(column: int, row: int, top: float) -> Box:
    return Box(_EDGE + column * (_PLOT_W + _GAP), top + row * (_PLOT_H + _GAP), _PLOT_W, _PLOT_H)


def _plots(count: int, top: float) -> tuple[Plot, ...]:
    """The first four face each other across the zoo's avenue."""
    cells = ((0, 0), (1, 0), (0, 1), (1, 1), (2, 1))[:count]
    return tuple(_plot(index, _cell(column, row, top), column > 0) for index, (column, row) in enumerate(cells))


def _plot(index: int, box: Box, terrace_first: bool) -> Plot:
    plan = PLANS[index]
    columns = ceil(plan.spaces / 2)
    width = columns * _PITCH - (_PITCH - TILE) + 2 * _FENCE
    lawn, terrace = box.cut_right(width) if terrace_first else box.cut_left(width)
    spaces = [
        Box(lawn.x + _FENCE + column * _PITCH, lawn.y + _FENCE + row * _PITCH, TILE, TILE)
        for row in range(2)
        for column in range(columns)
    ]
    strips = terrace.inset(2, 0).columns(plan.stall_spaces)
    stalls = tuple(Box.around((strip.centre[0], box.bottom - TILE / 2 - 5), TILE) for strip in strips)
    sign, *spare = (Box.around((strip.centre[0], box.y + 37), 58, 60) for strip in strips)
    spare += spaces[plan.spaces :]
    return Plot(box, lawn, tuple(spaces[: plan.spaces]), stalls, sign, spare[0] if spare else None)


def _square_zoo() -> ZooPlan:
    top = _EDGE + 52
    barn = _cell(0, 2, top)
    garden, parking = _cell(1, 2, top).cut_top(32)
    width = parking.right + _EDGE
    gate = Box(width - _EDGE - 58, 5, 56, 56)
    purse = Box(gate.x - 104, _EDGE, 96, 46)
    nameplate = Box(_EDGE, _EDGE, purse.x - _EDGE - 8, 46)
    return ZooPlan((width, barn.bottom + _EDGE + 2), nameplate, purse, gate, parking, barn, _plots(4, top), (garden,))


def _tall_zoo() -> ZooPlan:
    """For the five enclosures of a game for two."""
    top = _EDGE + 104
    plots, barn = (*_plots(4, top), _plot(4, _cell(0, 2, top), False)), _cell(1, 2, top)
    size = barn.right + _EDGE, barn.bottom + _EDGE + 2
    parking, office = Box(_EDGE, _EDGE, size[0] - 2 * _EDGE, 100).cut_right(_PLOT_W, _GAP)
    nameplate, below = office.cut_top(46, 2)
    purse, rest = below.cut_left(96, _GAP)
    gate, garden = rest.cut_right(52, _GAP)
    return ZooPlan(size, nameplate, purse.inset(0, 3), gate, parking, barn, plots, (garden.inset(0, 3),))


def _compact_zoo(count: int) -> ZooPlan:
    top = _EDGE + 104
    plots = _plots(count, top)
    barn = _cell(2, 0, top) if count == 5 else _cell(2, 0, top)._replace(w=130, h=2 * _PLOT_H + _GAP)
    size = barn.right + _EDGE, plots[-1].box.bottom + _EDGE + 2
    parking, office = Box(_EDGE, _EDGE, size[0] - 2 * _EDGE, 100).cut_right(_PLOT_W, _GAP)
    gate, office = office.cut_right(84, _GAP)
    nameplate, below = office.cut_top(48, 4)
    purse, garden = below.inset(0, 1).cut_left(96, _GAP)
    return ZooPlan(size, nameplate, purse, Box.around(gate.centre, 84), parking, barn, plots, (garden,))


def _wide_zoo(count: int) -> ZooPlan:
    plots = _plots(count, _EDGE + 8)
    left = max(plot.box.right for plot in plots) + _GAP
    yard = Box(left, _EDGE, 328, plots[-1].box.bottom - _EDGE)
    office, rest = yard.cut_top(44, 3)
    purse, nameplate = office.cut_right(82, _GAP)
    road, barn = rest.cut_top(96, 1)
    parking, beside = road.cut_left(_PLOT_W, 4)
    gardens = (_cell(2, 0, _EDGE + 8),) if count == 5 else ()
    size = yard.right + _EDGE, yard.bottom + _EDGE + 2
    return ZooPlan(size, nameplate, purse, Box.around(beside.centre, 72), parking, barn, plots, gardens)


def _depot(trucks: int, lines: int, across: bool) -> DepotPlan:
    """Bays in `lines` rows if `across`, else in as many columns. The first two hold the stacks and the bank."""
    length = ceil((trucks + 2) / lines)
    columns, rows = (length, lines) if across else (lines, length)
    cells = [(column, row) for row in range(rows) for column in range(columns)]
    if across:
        cells.sort(key=lambda cell: cell[0] > 0)
    first, second, *bays = (Box(_EDGE + x * _BAY_W, _EDGE + y * _BAY_H, _BAY_W, _BAY_H) for x, y in cells)
    stack, drawn, end_stack, bank = (
        Box.around(half.centre, 92) for cell in (first, second) for half in cell.inset(12, 0).columns(2)
    )
    size = columns * _BAY_W + 2 * _EDGE, rows * _BAY_H + 2 * _EDGE + 2
    return DepotPlan(size, stack, drawn, end_stack, bank, tuple(bays[:trucks]), tuple(bays[trucks:]))
