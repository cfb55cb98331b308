"""How the pieces look: tiles, piles, herds, trucks and the small signs among them."""

from collections.abc import Iterable
from functools import cache, lru_cache

from game.ui import palette
from game.ui.boards.zooloretto import layout
from game.ui.boards.zooloretto.layout import TILE, Plot
from game.ui.boards.zooloretto.life import nature_of
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Group, Item, Look, Plate, stacked, words
from game.zooloretto.pieces import BABY, COIN, PLAIN, ROLE_OF, SPECIES_OF, Tile
from game.zooloretto.state import Tiles

COIN_PIECE = Art("zoo/coin")
STAR = Art("icons/star")
BACK = Art("zoo/tile-back")
END_BACK = Art("zoo/tile-back-end")


@cache
def tile(name: Tile) -> Look:
    role = ROLE_OF.get(name, PLAIN)
    if role in (PLAIN, BABY):
        return Art("zoo/coin-tile" if name == COIN else f"zoo/{name}")
    return stacked(Art(f"zoo/{SPECIES_OF[name]}"), Art(f"zoo/mark-{role}"))


@cache
def pile(name: Tile, count: int) -> Look:
    if count == 1:
        return tile(name)
    whole = Box(0, 0, TILE, TILE)
    return Group(whole.size, (Item(tile(name), whole), Item(roundel(count, palette.RED), Box(0, 0, 26, 26))))


@cache
def roundel(number: int, colour: str = palette.DARK_WOOD) -> Look:
    whole = Box(0, 0, 28, 28)
    disc = Plate(colour, 14, palette.CREAM, 2)
    return Group(whole.size, (Item(disc, whole), Item(words(number, 20, palette.CREAM), whole.inset(2, 0))))


@lru_cache(maxsize=128)
def counted(look: Look, count: int, turns: bool) -> Look:
    """A stack or the bank, with how much it holds. If it `turns`, somebody sees it upside down."""
    badge = Box(46, 58, 46, 34)
    underline = [Item(Plate(palette.INK, 1), Box(62, 86, 14, 2.5))] if turns and count in (6, 9) else []
    return Group(
        (92, 92),
        (
            Item(look, Box(0, 0, 92, 92)),
            Item(Plate(palette.CREAM, 17, palette.DARK_WOOD, 2.5), badge),
            Item(words(count, 26), badge.inset(4, 0)),
            *underline,
        ),
    )


@cache
def stack(back: Look, height: int) -> Look:
    """Up to three tiles, one on another."""
    return Group((92, 92), tuple(Item(back, stack_tile(Box(0, 0, 92, 92), level)) for level in range(height)))


def stack_tile(stack: Box, level: int) -> Box:
    return Box(stack.x + 6, stack.y + 12 - 6 * level, 80, 80)


@lru_cache(maxsize=128)
def truck(index: int, size: int, tiles: Tiles = ()) -> Look:
    box = layout.truck_box(Box(0, 0, 0, 0), size)
    load = (Item(tile(name), layout.crate(box, slot)) for slot, name in enumerate(tiles))
    return grouped(box, (Item(Art(f"zoo/truck-{size}"), box), Item(roundel(index + 1), layout.door(box)), *load))


@lru_cache(maxsize=128)
def herd(plot: Plot, animals: Tiles) -> Look:
    places = zip(animals, plot.animals, strict=False)
    return grouped(plot.box, (Item(tile(name), box, life=nature_of(name)) for name, box in places))


def grouped(box: Box, items: Iterable[Item]) -> Group:
    """Items that lie in `box`, as one look."""
    return Group(box.size, tuple(item._replace(box=item.box.moved(-box.x, -box.y)) for item in items))
