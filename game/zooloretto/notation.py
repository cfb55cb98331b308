"""Moves to text and back. Text counts from 1."""

import re
from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import astuple

from game.core.cleaning import quoted
from game.core.errors import MalformedMoveError
from game.core.text import tr
from game.zooloretto import moves as m
from game.zooloretto.pieces import SPECIES, TILES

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
    words = text.lower().split(maxsplit=4)
    forms = {kind: form for kind, form in _FORMS.items() if form.split()[:1] == words[:1]}
    if not forms:
        raise MalformedMoveError(tr("{move} is not a Zooloretto move", move=quoted(text)))
    for kind, form in forms.items():
        slots = form.split()
        if len(slots) == len(words) and all(map(_fits, slots, words)):
            return kind(*(_field(slot, word) for slot, word in zip(slots, words, strict=True) if slot.isupper()))
    wanted = " | ".join(forms.values())
    raise MalformedMoveError(tr("{move} should have the form {form}", move=quoted(text), form=wanted))


def _spelled(field: str | int) -> str:
    if isinstance(field, str):
        return field
    return "barn" if field == m.BARN else str(field + 1)


def _fits(slot: str, word: str) -> bool:
    """In "swap 1 barn" the species is missing, so it is no swap of two enclosures."""
    return word != "barn" if slot == "B" else slot.isupper() or slot == word


def _field(slot: str, word: str) -> str | int:
    if slot == "TILE" and word not in TILES:
        raise MalformedMoveError(tr("there is no tile called {word}", word=quoted(word)))
    if slot == "SPECIES" and word not in SPECIES:
        raise MalformedMoveError(tr("there is no species called {word}", word=quoted(word)))
    if slot in ("TILE", "SPECIES"):
        return word
    if slot in ("DEST", "FROM", "TO") and word == "barn":
        return m.BARN
    if not _NUMBER.fullmatch(word):
        raise MalformedMoveError(tr("{word} is not the number of a seat, truck or enclosure", word=quoted(word)))
    return int(word) - 1
