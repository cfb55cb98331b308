"""Moves to text and back. Text counts from 1."""

import re

from game.core.cleaning import quoted
from game.core.errors import MalformedMoveError
from game.core.text import tr
from game.zooloretto.moves import (
    BARN,
    DRAW,
    EXPAND,
    Buy,
    Discard,
    Draw,
    Expand,
    Load,
    Move,
    Place,
    Relocate,
    Reveal,
    Swap,
    SwapBarn,
    Take,
)
from game.zooloretto.pieces import SPECIES, TILES, Tile

_NUMBER = re.compile("[1-9][0-9]?")
_FORMS = {
    "draw": "draw",
    "reveal": "reveal TILE",
    "load": "load TRUCK",
    "take": "take TRUCK",
    "place": "place TILE DEST",
    "move": "move TILE FROM TO",
    "swap": "swap A B | swap A barn SPECIES",
    "buy": "buy SEAT TILE DEST",
    "discard": "discard TILE",
    "expand": "expand",
}


def format_move(move: Move) -> str:
    match move:
        case Draw():
            return "draw"
        case Reveal(tile):
            return f"reveal {tile}"
        case Load(truck):
            return f"load {truck + 1}"
        case Take(truck):
            return f"take {truck + 1}"
        case Place(tile, to):
            return f"place {tile} {_place_text(to)}"
        case Relocate(tile, source, to):
            return f"move {tile} {_place_text(source)} {_place_text(to)}"
        case Swap(first, second):
            return f"swap {first + 1} {second + 1}"
        case SwapBarn(enclosure, species):
            return f"swap {enclosure + 1} barn {species}"
        case Buy(seller, tile, to):
            return f"buy {seller + 1} {tile} {_place_text(to)}"
        case Discard(tile):
            return f"discard {tile}"
        case Expand():
            return "expand"


def parse_move(text: str) -> Move:
    match text.lower().split(maxsplit=4):
        case ["draw"]:
            return DRAW
        case ["reveal", tile]:
            return Reveal(_tile(tile))
        case ["load", truck]:
            return Load(_index(truck))
        case ["take", truck]:
            return Take(_index(truck))
        case ["place", tile, to]:
            return Place(_tile(tile), _place(to))
        case ["move", tile, source, to]:
            return Relocate(_tile(tile), _place(source), _place(to))
        case ["swap", first, second] if second != "barn":
            return Swap(_index(first), _index(second))
        case ["swap", enclosure, "barn", species]:
            return SwapBarn(_index(enclosure), _species(species))
        case ["buy", seller, tile, to]:
            return Buy(_index(seller), _tile(tile), _place(to))
        case ["discard", tile]:
            return Discard(_tile(tile))
        case ["expand"]:
            return EXPAND
        case [verb, *_] if verb in _FORMS:
            raise MalformedMoveError(tr("{move} should have the form {form}", move=quoted(text), form=_FORMS[verb]))
    raise MalformedMoveError(tr("{move} is not a Zooloretto move", move=quoted(text)))


def _place_text(place: int) -> str:
    return "barn" if place == BARN else str(place + 1)


def _place(word: str) -> int:
    return BARN if word == "barn" else _index(word)


def _index(word: str) -> int:
    if not _NUMBER.fullmatch(word):
        raise MalformedMoveError(tr("{word} is not the number of a seat, truck or enclosure", word=quoted(word)))
    return int(word) - 1


def _tile(word: str) -> Tile:
    if word not in TILES:
        raise MalformedMoveError(tr("there is no tile called {word}", word=quoted(word)))
    return word


def _species(word: str) -> str:
    if word not in SPECIES:
        raise MalformedMoveError(tr("there is no species called {word}", word=quoted(word)))
    return word
