"""How the tags look that tell what a move brings."""

from functools import lru_cache
from itertools import combinations
from math import copysign

from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Group, Item, Plate, words
from game.ui.table.board import Tag
from game.window.render import wrapping

_HEIGHT = 32
_MOST_PUSHES = 30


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
    disc = Box(2, 4, 30, 30)
    items = [Item(_ground(tag), disc), Item(words(tag.text, 18, palette.CREAM), disc.inset(2))]
    return Group((38, 36), (*items, Item(Art(tag.icon), Box(21, 0, 17, 17))) if tag.icon else tuple(items))


def apart(boxes: list[Box]) -> list[Box]:
    """Two that overlap each give way by half, along the shorter way out."""
    boxes = list(boxes)
    for _ in range(_MOST_PUSHES):
        before = list(boxes)
        for first, second in combinations(range(len(boxes)), 2):
            a, b = boxes[first], boxes[second]
            dx, dy = b.centre[0] - a.centre[0], b.centre[1] - a.centre[1]
            across, down = (a.w + b.w) / 2 - abs(dx), (a.h + b.h) / 2 - abs(dy)
            if min(across, down) > 0.5:
                x, y = (copysign(across / 2, dx), 0) if across < down else (0, copysign(down / 2, dy))
                boxes[first], boxes[second] = a.moved(-x, -y), b.moved(x, y)
        if boxes == before:
            break
    return boxes


def _ground(tag: Tag) -> Plate:
    return Plate(palette.RED if tag.bad else palette.DARK_GREEN, 16, palette.CREAM, 2)
