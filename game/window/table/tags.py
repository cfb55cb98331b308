"""How the tags look that tell what a move brings."""

from functools import lru_cache

from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Group, Item, Plate, words
from game.ui.table.board import Tag
from game.window.render import wrapping

_HEIGHT = 32


@lru_cache(maxsize=256)
def tag_row(tags: tuple[Tag, ...]) -> Group:
    items, x = [], 0.0
    for tag in tags:
        text = wrapping.width_of(tag.text, 21) + 4 if tag.text else 0
        box = Box(x, 0, text + 14 + (24 if tag.icon else 0), _HEIGHT)
        items.append(Item(_ground(tag), box))
        if tag.text:
            items.append(Item(words(tag.text, 21, palette.CREAM), Box(x + 7, 2, text, _HEIGHT - 4)))
        if tag.icon:
            items.append(Item(Art(tag.icon), Box(x + 7 + text, 4, 24, 24)))
        x = box.right + 2
    return Group((x - 2, _HEIGHT), tuple(items))


@lru_cache(maxsize=32)
def tag_column(tags: tuple[Tag, ...]) -> Group:
    rows = [tag_row((tag,)) for tag in tags]
    width = max(row.size[0] for row in rows)
    items = (Item(row, Box.around((width / 2, _HEIGHT * (index + 0.5)), *row.size)) for index, row in enumerate(rows))
    return Group((width, _HEIGHT * len(rows)), tuple(items))


@lru_cache(maxsize=32)
def tag_disc(tag: Tag) -> Group:
    """Small and round, so that a narrow target still shows on both sides of it."""
    disc = Box(8, 8, 30, 30)
    items = [Item(_ground(tag), disc), Item(words(tag.text, 18, palette.CREAM), disc.inset(2))]
    return Group((46, 46), (*items, Item(Art(tag.icon), Box(27, 0, 19, 19))) if tag.icon else tuple(items))


def _ground(tag: Tag) -> Plate:
    return Plate(palette.RED if tag.bad else palette.DARK_GREEN, 16, palette.CREAM, 2)
