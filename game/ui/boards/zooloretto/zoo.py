"""Draws one seat's zoo."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache

from game.core.header import Seat
from game.ui import palette
from game.ui.boards.zooloretto import about, figures, keys, layout, life, scenery
from game.ui.boards.zooloretto.layout import Plot, ZooPlan
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Item, Plate, words
from game.ui.canvas.sketch import Sketch
from game.ui.table.board import Path
from game.zooloretto.pieces import EXPAND_COST, PLANS, TILES, Plan, Tile
from game.zooloretto.scoring import barn_points, zoo_points
from game.zooloretto.state import Enclosure, State, Tiles, Zoo

_ORNAMENTS = ("tree", "pond", "rock", "bush", "flowers")
_TABLET = Plate(palette.CREAM, 23, palette.DARK_WOOD, 2.5)


def draw(sketch: Sketch, plan: ZooPlan, state: State, seat: int, owner: Seat, picked: Path, crates: list[int]) -> None:
    zoo = state.zoos[seat]
    sketch.items += _grounds(plan, owner.colour)
    sketch.items += life.visitors(plan, zoo_points(zoo))
    for index, plot in enumerate(plan.plots):
        if index < len(zoo.enclosures):
            _draw_enclosure(sketch, plot, seat, index, zoo.enclosures[index])
        else:
            sketch.items += _building_site(plot, index)
            sketch.spot(keys.Enclosure(seat, index), plot.box, about.building_site(index))
    _draw_barn(sketch, plan.barn, seat, zoo.barn, picked)
    _draw_parking(sketch, plan.parking, state, seat, owner.name, crates)
    sketch.add(words(zoo.coins, 30), plan.purse.cut_left(42)[1].inset(3).moved(-3, 0))
    sketch.piece(keys.Purse(seat), figures.COIN_PIECE, coin_box(plan), about.purse(zoo.coins), radius=20)
    sketch.spot(keys.Wealth(seat), plan.purse, about.purse(zoo.coins))
    sketch.spot(keys.Gate(seat), plan.gate, about.GATE)


def draw_penalty(sketch: Sketch, plan: ZooPlan, zoo: Zoo) -> None:
    if zoo.barn:
        plaque = layout.barn_plaque(plan.barn)
        star, number = plaque.inset(4, 0).cut_right(18)
        sketch.add(Plate(palette.CREAM, 12, "#5a2622", 2), plaque)
        sketch.add(words(barn_points(zoo.barn), 20, palette.RED), number)
        sketch.add(figures.STAR, star)


def coin_box(plan: ZooPlan) -> Box:
    return Box.around((plan.purse.x + 23, plan.purse.centre[1]), 40)


@lru_cache(maxsize=64)
def piles(barn: Box, tiles: Tiles) -> dict[Tile, tuple[Box, int]]:
    """Where each kind of tile lies in the barn, a species together, and how many there are."""
    counts = Counter(sorted(tiles, key=TILES.index))
    spaces = layout.barn_spaces(barn, len(counts))
    return {tile: (box, count) for (tile, count), box in zip(counts.items(), spaces, strict=False)}


@cache
def empty_enclosure(plot: Plot, index: int) -> tuple[Item, ...]:
    plan = PLANS[index]
    *plain, last_but_one, last = plot.animals
    items = [scenery.lawn(plot), *(Item(Art("zoo/paw"), box) for box in plain)]
    items += [*_scoring_space(last_but_one, plan.points_one_short), *_scoring_space(last, plan.points_full)]
    for box in plot.stalls:
        items += [Item(Plate("#c4a265", 8), box.inset(2)), Item(Art("zoo/stall-space"), box)]
    if plot.ornament:
        items.append(Item(Art(f"zoo/{_ORNAMENTS[index]}"), plot.ornament))
    return *items, *_sign(plot.sign, index, plan)


@cache
def bonus(plot: Plot, index: int) -> tuple[Item, ...]:
    """The coins for filling an enclosure lie on its last space."""
    space = plot.animals[-1]
    boxes = (Box(space.right - 23 - 33 * coin, space.y, 23, 23) for coin in range(PLANS[index].bonus))
    return tuple(Item(figures.COIN_PIECE, box) for box in boxes)


@cache
def _grounds(plan: ZooPlan, colour: str) -> tuple[Item, ...]:
    wall = palette.PLAYERS[colour]
    return (
        Item(Plate(wall, 22, palette.darker(wall, 0.45), 1.5, lip=3), Box(0, 0, *plan.size)),
        *scenery.zoo_ground(plan),
        Item(Art("zoo/bin"), plan.gate),
        Item(Art("zoo/barn"), Box(plan.barn.right - 66, plan.barn.bottom - 62, 58, 58)),
        Item(_TABLET, plan.purse),
        Item(figures.COIN_PIECE, coin_box(plan)),
    )


def _scoring_space(box: Box, points: int) -> Iterator[Item]:
    """Shows what the enclosure scores once an animal stands here."""
    yield Item(Plate("#1f4a24", 8, opacity=0.13), box.inset(3))
    yield Item(Art("zoo/star-print"), box.inset(4))
    yield Item(words(points, 21, palette.DARK_GREEN), box.inset(10).moved(0, 2))


def _sign(box: Box, index: int, plan: Plan) -> Iterator[Item]:
    number, points = box.inset(3)._replace(h=box.h - 9).cut_top(22)
    yield Item(Plate(palette.DARK_WOOD, 10, lip=3), box)
    yield Item(words(index + 1, 21, palette.CREAM), number.moved(0, -1).inset(0, -1))
    yield Item(Plate(palette.CREAM, 7), points)
    yield Item(words(f"{plan.points_full}/{plan.points_one_short}", 22), points.inset(1, 0).moved(0, -2))
    yield Item(figures.STAR, Box.around((box.centre[0], box.bottom - 4), 17))


@cache
def _building_site(plot: Plot, index: int) -> tuple[Item, ...]:
    x, y = plot.box.centre
    price = Box.around((x + 58, y + 2), 84, 46)
    return (
        scenery.building_site(plot),
        Item(figures.roundel(index + 1), Box(plot.box.x + 11, plot.box.y + 11, 28, 28)),
        Item(Art("zoo/build"), Box.around((x - 48, y), 104)),
        Item(_TABLET, price),
        Item(figures.COIN_PIECE, Box.around((price.x + 23, price.centre[1]), 36)),
        Item(words(EXPAND_COST, 28), price.cut_left(38)[1].inset(4)),
    )


def _draw_enclosure(sketch: Sketch, plot: Plot, seat: int, index: int, enclosure: Enclosure) -> None:
    sketch.items += empty_enclosure(plot, index)
    if enclosure.room:
        sketch.items += bonus(plot, index)
    key, explained = keys.Enclosure(seat, index), about.enclosure(index, enclosure)
    if enclosure.animals:
        sketch.piece(key, figures.herd(plot, enclosure.animals), plot.box, explained, radius=14)
    else:
        sketch.spot(key, plot.box, explained)
    for slot, tile in enumerate(enclosure.animals):
        sketch.spot(keys.Animal(seat, index, slot), plot.animals[slot], about.tile(tile))
    for slot, box in enumerate(plot.stalls):
        if slot < len(enclosure.stalls):
            tile = enclosure.stalls[slot]
            sketch.piece(keys.Stall(seat, index, slot), figures.tile(tile), box, about.tile(tile))
        else:
            sketch.spot(keys.Stall(seat, index, slot), box, about.STALL_SPACE)
    sketch.spot(keys.Sign(seat, index), plot.sign, about.sign(enclosure.plan))


def _draw_barn(sketch: Sketch, barn: Box, seat: int, tiles: Tiles, picked: Path) -> None:
    sketch.spot(keys.Barn(seat), barn, about.BARN)
    for tile, (box, count) in piles(barn, tiles).items():
        key, look = keys.Pile(seat, tile), figures.pile(tile, count)
        if key in picked and count > 1:
            # Only the top one comes away in the hand.
            sketch.add(figures.pile(tile, count - 1), box)
            look = figures.tile(tile)
        sketch.piece(key, look, box, about.pile(tile, count), life=life.nature_of(tile, in_barn=True))


def _draw_parking(sketch: Sketch, parking: Box, state: State, seat: int, name: str, crates: list[int]) -> None:
    # Where even the shortest truck covers it.
    x, y = layout.truck_box(parking, state.trucks[0].size).centre
    sketch.add(Art("zoo/truck-print"), Box.around((x, y - 1), 104, 52))
    index = state.truck_of(seat)
    if index is None:
        sketch.spot(keys.Parking(seat), parking, about.PARKING)
        return
    size = state.trucks[index].size
    box = layout.truck_box(parking, size)
    sketch.piece(keys.Parking(seat), figures.truck(index, size), box, about.parked(name, index))
    for slot, tile in enumerate(state.waiting if seat == state.seat else ()):
        sketch.piece(keys.Waiting(slot), figures.tile(tile), layout.crate(box, crates[slot]), about.tile(tile))
