"""The ground that the pieces stand on: paths, lawns, fences, the barn and the road. None of it changes in a game."""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

from game.ui.boards.zooloretto.layout import ROOF, DepotPlan, Plot, ZooPlan
from game.ui.canvas.geometry import Box, Point, Size
from game.ui.canvas.looks import Art, Drawing, Item

_SAND, _PEBBLE, _PAVING = "#f3e0b0", "#dfc48a", "#e6cc94"
_GRASS, _MOWN, _BLADE = "#8fcf62", "#9cd870", "#66ab47"
_TIMBER, _BARK = "#d9a263", "#6b4222"
_ROAD, _KERB, _PAINT = "#8b8794", "#6a6674", "#f4efe2"


@cache
def zoo_ground(plan: ZooPlan) -> tuple[Item, ...]:
    return _ground(plan.size, _road(plan.parking) + _barn(plan.barn), plan.gardens)


@cache
def depot_ground(plan: DepotPlan) -> tuple[Item, ...]:
    roads = "".join(_road(bay.inset(3)) for bay in plan.bays)
    pads = "".join(_rect(pad.inset(-5), 18, _PAVING, _PEBBLE, 2) for pad in (plan.stack, plan.drawn, plan.end_stack))
    return _ground(plan.size, roads + pads, [garden.inset(3) for garden in plan.gardens])


def _ground(size: Size, built: str, gardens: Sequence[Box]) -> tuple[Item, ...]:
    whole = Box(0, 0, *size)
    sand = whole.inset(5)._replace(h=whole.h - 13)
    shapes = _rect(sand, 17, _SAND) + _pebbles(sand.inset(6), _PEBBLE) + built + "".join(map(_meadow, gardens))
    return Item(Drawing(size, shapes), whole), *(item for garden in gardens for item in _planting(garden))


def lawn(plot: Plot) -> Item:
    """With its fence and its terrace."""
    return Item(_lawn(plot.box.size, plot.lawn.moved(-plot.box.x, -plot.box.y)), plot.box)


def building_site(plot: Plot) -> Item:
    box = Box(0, 0, *plot.box.size).inset(3)
    shapes = _rect(box, 14, "#cfa872") + _pebbles(box.inset(8), "#b48b56", 260)
    shapes += _rect(box, 14, "none", "#fff6e0", 4) + _rect(box, 14, "none", "#e8873a", 4, 'stroke-dasharray="11 11"')
    return Item(Drawing(plot.box.size, shapes), plot.box)


@cache
def _lawn(size: tuple[float, float], grass: Box) -> Drawing:
    rail = grass.inset(4)
    shapes = _rect(Box(0, 0, *size).inset(1, 2), 12, _PAVING, _PEBBLE, 1.5) + _rect(rail, 10, _GRASS)
    shapes += "".join(_rect(stripe, 0, _MOWN) for stripe in rail.inset(6, 2).columns(round(rail.w / 20))[::2])
    shapes += _tufts(rail.inset(9))
    shapes += _rect(rail.moved(0, 2), 10, "none", "#3d6b2e", 6, 'stroke-opacity="0.35"')
    shapes += _rect(rail, 10, "none", _BARK, 6) + _rect(rail, 10, "none", _TIMBER, 3.2)
    for x, y in _posts(rail):
        shapes += _rect(Box.around((x, y), 6.5, 7.5), 2.4, "#f0c88c", _BARK, 1.5)
    return Drawing(size, shapes)


def _posts(rail: Box) -> Iterator[Point]:
    across, down = round(rail.w / 29), round(rail.h / 29)
    for step in range(1, across):
        yield from ((rail.x + rail.w * step / across, y) for y in (rail.y, rail.bottom))
    for step in range(1, down):
        yield from ((x, rail.y + rail.h * step / down) for x in (rail.x, rail.right))
    corners = rail.inset(2.5)
    yield from ((x, y) for x in (corners.x, corners.right) for y in (corners.y, corners.bottom))


def _barn(box: Box) -> str:
    """Seen with its doors wide open: red walls and a gambrel roof around a floor of straw."""
    x, y, right, middle = box.x + 1, box.y + 2, box.right - 1, box.centre[0]
    eaves, shoulder = y + ROOF + 2, min(26, box.w / 7)
    roof = f"M{x + 2} {eaves}L{x + shoulder} {y + 7}L{middle} {y + 1}L{right - shoulder} {y + 7}L{right - 2} {eaves}"
    floor = Box(box.x + 7, box.y + ROOF, box.w - 14, box.h - ROOF - 4)
    straws = "".join(
        f"M{sx:.0f} {sy:.0f}l{7 - index % 3 * 6} {index % 5 - 2}"
        for index, (sx, sy) in enumerate(_scattered(floor.inset(9, 6), 210))
    )
    return (
        f'<path d="{roof}V{box.bottom - 1}H{x + 2}Z" fill="#d9503f" stroke="#5a2622" stroke-width="2.5" '
        'stroke-linejoin="round"/>'
        + _rect(floor, 7, "#f2d27c", "#8a3a2c", 2)
        + _stroke(straws, "#d5a746", 1.6)
        + _stroke(roof, "#5a2622", 7.5)
        + _stroke(roof, "#fff4e0", 4)
    )


def _road(box: Box) -> str:
    dashes = 'stroke-dasharray="12 9" stroke-opacity="0.55"'
    return _rect(box.inset(1), 13, _ROAD, _KERB, 2) + _rect(box.inset(7), 8, "none", _PAINT, 2, dashes)


def _meadow(box: Box) -> str:
    return _rect(box.inset(1, 2), 14, _GRASS, _BLADE, 2) + _tufts(box.inset(10))


def _planting(garden: Box) -> Iterator[Item]:
    """A park where there is room for one, else a flower bed."""
    park = garden.h > 80
    names = ("tree", "pond", "tree") if park else ("bush", "flowers", "tree", "flowers", "bush", "flowers")
    side = min(garden.h + 4, 92)
    count = len(names) if park else min(len(names), int(garden.w / side))
    for name, cell in zip(names, garden.inset(8, 0).columns(count), strict=False):
        yield Item(Art(f"zoo/{name}"), Box.around((cell.centre[0], cell.centre[1] - 3), side))


def _scattered(box: Box, area_each: float) -> list[Point]:
    rng = Random(1)
    return [(box.x + rng.random() * box.w, box.y + rng.random() * box.h) for _ in range(int(box.w * box.h / area_each))]


def _pebbles(box: Box, colour: str, area_each: float = 700) -> str:
    spots = enumerate(_scattered(box, area_each))
    return _stroke("".join(f"M{x:.0f} {y:.0f}h{1 + index % 3}" for index, (x, y) in spots), colour, 2.6)


def _tufts(box: Box) -> str:
    return _stroke(
        "".join(f"M{x - 3:.0f} {y - 3:.0f}l2 4l1 -6l1 6l2 -4" for x, y in _scattered(box, 1100)), _BLADE, 1.3
    )


def _stroke(path: str, colour: str, width: float) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def _rect(box: Box, radius: float, fill: str, stroke: str = "none", width: float = 0, extra: str = "") -> str:
    return (
        f'<rect x="{box.x:.1f}" y="{box.y:.1f}" width="{box.w:.1f}" height="{box.h:.1f}" rx="{radius}" '
        f'fill="{fill}" stroke="{stroke}" stroke-width="{width}" {extra}/>'
    )
