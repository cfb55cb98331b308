"""The ground under the pieces. It depends only on a panel's shape, so it is rasterised once."""

from functools import lru_cache
from math import cos
from random import Random

from game.ui import palette
from game.ui.boards.jungle_rumble.layout import VillagePlan
from game.ui.canvas.geometry import Box, Point, Size
from game.ui.canvas.looks import Art, Drawing, Item, Plate

_GRASS = "#a5d572"
_PETALS = ("#fffaf0", "#ffd9e6", "#ffe98a")


@lru_cache(maxsize=16)
def clearing(plan: VillagePlan, colour: str) -> tuple[Item, ...]:
    whole, land = Box(0, 0, *plan.size), plan.land
    return (
        Item(Plate(_GRASS, 26, colour, 5, 4), whole),
        Item(_ground(plan), whole),
        Item(_bunting(colour), Box(plan.yard.x, plan.yard.y - 6, plan.yard.w, 30)),
        Item(Art("jungle/palm"), Box(land.right - 80, land.y - 2, 84, 84)),
        Item(Art("jungle/fern"), Box(land.right - 58, land.bottom - 54, 58, 58)),
        Item(Art("jungle/lotus"), Box(land.x + 12, land.bottom - 42, 38, 38)),
    )


@lru_cache(maxsize=4)
def _ground(plan: VillagePlan) -> Drawing:
    rng, land, yard = Random(7), plan.land, plan.yard
    shapes = []
    for _ in range(9):
        x, y = _somewhere(land.inset(56, 34), rng)
        shapes.append(
            f'<ellipse cx="{x}" cy="{y}" rx="{rng.randint(30, 54)}" ry="{rng.randint(16, 28)}" fill="#b2dd80"/>'
        )
    for _ in range(int(land.w * land.h / 4200)):
        x, y = _somewhere(land.inset(14), rng)
        shapes.append(
            f'<path d="M{x} {y}l-5 -7M{x} {y}v-10M{x} {y}l5 -7" stroke="#86bd5a" stroke-width="2.4" '
            'stroke-linecap="round" fill="none"/>'
        )
    shapes += [_flower(_somewhere(land.inset(16), rng), _PETALS[index % 3]) for index in range(9)]
    shapes.append(f'<path d="{_blob(yard.inset(-4, -3), rng)}" fill="#f1dcaa" stroke="#d3b273" stroke-width="3"/>')
    for _ in range(14):
        x, y = _somewhere(yard.inset(14), rng)
        shapes.append(f'<ellipse cx="{x}" cy="{y}" rx="{rng.randint(3, 7)}" ry="2.4" fill="#e3c88e"/>')
    shapes.append(_paw_prints(yard))
    shapes.append(_bushes((land.right - 26, land.bottom - 14), 4, rng))
    shapes.append(_bushes((land.right - 24, land.y + 20), 5, rng))
    shapes.append(
        f'<ellipse cx="{land.x + 36}" cy="{land.bottom - 17}" rx="32" ry="15" fill="#8fd8ee" stroke="#6fae62" '
        'stroke-width="3"/>'
    )
    return Drawing(plan.size, "".join(shapes))


def _bunting(colour: str) -> Drawing:
    shapes = [f'<path d="M4 3Q102 11 200 3Q298 11 396 3" fill="none" stroke="{palette.DARK_WOOD}" stroke-width="1.6"/>']
    for index in range(14):
        along = (index % 7 + 0.5) / 7
        x, y = 4 + 196 * (index // 7 + along), 3 + 16 * along * (1 - along)
        shapes.append(
            f'<path d="M{x - 7:.0f} {y:.1f}h14l-7 11z" fill="{palette.CREAM if index % 2 else colour}" '
            f'stroke="{palette.darker(colour, 0.35)}" stroke-width="1.3" stroke-linejoin="round"/>'
        )
    return Drawing((400, 30), "".join(shapes))


def _paw_prints(yard: Box) -> str:
    paw = '<ellipse rx="3.6" ry="4.4"/>' + "".join(
        f'<circle cx="{x}" cy="{y}" r="1.8"/>' for x, y in ((-4.5, -5), (-6.6, -1.7), (-6.6, 1.9), (-4.5, 5))
    )
    steps = [(yard.right - 96 - 24 * n, round(yard.centre[1] + 10 * cos(n * 0.6)) + n % 2 * 10 - 8) for n in range(9)]
    return "".join(f'<g transform="translate({x} {y})" fill="#dcbf82">{paw}</g>' for x, y in steps)


def _somewhere(box: Box, rng: Random) -> Point:
    return round(rng.uniform(box.x, box.right)), round(rng.uniform(box.y, box.bottom))


def _flower(at: Point, colour: str) -> str:
    x, y = at
    petals = ((0, -3.5), (3.4, -1), (2.1, 3), (-2.1, 3), (-3.4, -1))
    ring = "".join(f'<circle cx="{x + dx}" cy="{y + dy}" r="2.5" fill="{colour}"/>' for dx, dy in petals)
    return f'{ring}<circle cx="{x}" cy="{y}" r="1.9" fill="{palette.AMBER}"/>'


def _blob(box: Box, rng: Random) -> str:
    """A path round the box that wavers like trodden earth."""
    top = [(box.x + box.w * step / 9, box.y + rng.uniform(-2, 5)) for step in range(10)]
    bottom = [(box.right - box.w * step / 9, box.bottom - rng.uniform(-2, 5)) for step in range(10)]
    points = [*top, (box.right + 2, box.centre[1]), *bottom, (box.x - 2, box.centre[1])]
    ways = [(x, y, (x + u) / 2, (y + v) / 2) for (x, y), (u, v) in zip(points, points[1:] + points[:1], strict=True)]
    return f"M{ways[-1][2]:.0f} {ways[-1][3]:.0f}" + "".join(
        "Q{:.0f} {:.0f} {:.0f} {:.0f}".format(*way) for way in ways
    )


def _bushes(start: Point, count: int, rng: Random) -> str:
    """A row that dwindles to the left."""
    balls = [(start[0] - 21 * step, start[1] + rng.randint(-2, 2), 17 - 1.5 * step) for step in range(count)]
    layers = (("#4f9a4c", 0, 1.1), ("#6db85a", 0, 0.95), ("#86c968", -3, 0.5))
    return "".join(
        f'<circle cx="{x + shift}" cy="{y + shift}" r="{radius * share:.1f}" fill="{colour}"/>'
        for colour, shift, share in layers
        for x, y, radius in balls
    )


@lru_cache(maxsize=4)
def deck(size: Size) -> tuple[Item, ...]:
    """The planks that the cards and the supply lie on."""
    whole = Box(0, 0, *size)
    planks = whole.inset(8, 6)._replace(h=size[1] - 17).rows(round(size[1] / 48))
    return (
        Item(Plate("#a87444", 24, palette.DARK_WOOD, 4, 5), whole),
        *(Item(Plate("#93623a", 1), Box(plank.x, plank.y - 1, plank.w, 3)) for plank in planks[1:]),
    )
