"""The board's own pieces, for the rulebook's pictures."""

from typing import Final

from game.jungle_rumble.grid import FIRST_LAND
from game.jungle_rumble.moves import PlaceField, PlaceRiver, parse
from game.jungle_rumble.pieces import Expert
from game.ui.boards.jungle_rumble import figures
from game.ui.boards.jungle_rumble.fitting import Fit
from game.ui.boards.jungle_rumble.land import land_pieces
from game.ui.canvas.looks import Group, Item
from game.ui.teaching.diagrams import amount, sized

AWAKE: Final = figures.kitten("ginger")
ASLEEP: Final = figures.kitten("ginger", "asleep")
SHOP: Final = sized(figures.shop("ginger"), 120)
_CELL, _MARGIN = 100, 16


def card(expert: Expert) -> Group:
    return sized(figures.card(expert, False), 110, 154)


def food(text: str | int) -> Group:
    return amount(text, "jungle/food")


def gold(text: str | int) -> Group:
    return amount(text, "jungle/gold")


def land(*moves: str) -> Group:
    """The starting land after some fields and rivers, none of them north or west of it."""
    built = FIRST_LAND
    for move in map(parse, moves):
        if isinstance(move, PlaceField):
            built = built.with_field(move.x, move.y)
        elif isinstance(move, PlaceRiver):
            built = built.with_river(move.x, move.y, move.side)
    width, height = ((max(axis) + 1) * _CELL + 2 * _MARGIN for axis in zip(*built.fields, strict=True))
    pieces = land_pieces(0, built, Fit((_MARGIN, _MARGIN), _CELL, False))
    return Group((width, height), tuple(Item(piece.look, piece.box) for piece in pieces))
