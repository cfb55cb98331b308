"""Moves to text and back. Text counts from 1."""

import re
from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import astuple

from game.core.cleaning import quoted
from game.core.errors import MalformedMoveError
from game.core.text import tr
from game.zooloretto import moves as m
from game.zooloretto.pieces import SPECIES, TILES, Tile

_NUMBER = re.compile("[1-9][0-9]?")
# The words in capitals stand for the move's fields, in their order.
_FORMS: dict[Callable[..., m.Move], str] = {
    m.Draw: "draw",
    m.Reveal: "reveal TILE",
    m.Load: "load TRUCK",
    m.Take: "take TRUCK",
    m.Place: "place TILE DEST",
    m.Relocate: "move TILE FROM TO",
    m.Swap: "swap A B",
    m.SwapBarn: "swap A barn SPECIES",
    m.Buy: "buy SEAT TILE DEST",
    m.Discard: "discard TILE",
    m.Expand: "expand",
}


@lru_cache(maxsize=1024, typed=True)
def format_move(move: m.Move) -> str:
    fields = map(_spelled, astuple(move))
    return " ".join(next(fields) if word.isupper() else word for word in _FORMS[type(move)].split())


@lru_cache(maxsize=1024)
def parse_move(text: str) -> m.Move:
    match text.lower().split(maxsplit=4):
        case ["draw"]:
            return m.DRAW
        case ["reveal", tile]:
            return m.Reveal(_tile(tile))
        case ["load", truck]:
            return m.Load(_index(truck))
        case ["take", truck]:
            return m.Take(_index(truck))
        case ["place", tile, to]:
            return m.Place(_tile(tile), _place(to))
        case ["move", tile, source, to]:
            return m.Relocate(_tile(tile), _place(source), _place(to))
        case ["swap", first, second] if second != "barn":
            return m.Swap(_index(first), _index(second))
        case ["swap", enclosure, "barn", species]:
            return m.SwapBarn(_index(enclosure), _species(species))
        case ["buy", seller, tile, to]:
            return m.Buy(_index(seller), _tile(tile), _place(to))
        case ["discard", tile]:
            return m.Discard(_tile(tile))
        case ["expand"]:
            return m.EXPAND
        case [verb, *_] if forms := " | ".join(form for form in _FORMS.values() if form.split()[0] == verb):
            raise MalformedMoveError(tr("{move} should have the form {form}", move=quoted(text), form=forms))
    raise MalformedMoveError(tr("{move} is not a Zooloretto move", move=quoted(text)))


def _spelled(field: str | int) -> str:
    if isinstance(field, str):
        return field
    return "barn" if field == m.BARN else str(field + 1)


def _place(word: str) -> int:
    return m.BARN if word == "barn" else _index(word)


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
