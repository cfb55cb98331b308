"""The board's own pieces, for the rulebook's pictures. Tiles are listed by name, with spaces between them."""

from game.ui.boards.zooloretto import figures, layout, zoo
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Group, Item, Plate
from game.ui.teaching.diagrams import amount, row, sized


def tiles(names: str) -> Group:
    return row(*(sized(figures.tile(name)) for name in names.split()), gap=6)


def coins(text: str | int) -> Group:
    return amount(text, "zoo/coin")


def truck(size: int, load: str = "") -> Group:
    """Numbered as in a game for two."""
    return sized(figures.truck(size - 1, size, tuple(load.split())), 110 + 100 * size)


def barn(names: str) -> Group:
    stock = row("zoo/barn", tiles(names))
    floor = Box(0, 0, stock.size[0] + 24, stock.size[1] + 24)
    return Group(floor.size, (Item(Plate("#f0cf7d", 16, "#a8432f", 5), floor), Item(stock, floor.inset(12))))


def enclosure(index: int, animals: str = "", stalls: str = "") -> Group:
    plot = next(iter(layout.zoo_plans(2).values())).plots[index]
    placed = (*zip(animals.split(), plot.animals, strict=False), *zip(stalls.split(), plot.stalls, strict=False))
    ground = (*zoo.empty_enclosure(plot, index), *zoo.bonus(plot, index))
    return sized(figures.grouped(plot.box, (*ground, *(Item(figures.tile(name), box) for name, box in placed))), 400)
