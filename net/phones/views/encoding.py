"""Values as the page reads them, and lists as changes to the list that it has."""

from collections.abc import Hashable, Sequence
from typing import Any

from game.core.text import Text
from game.ui import palette
from game.ui.canvas.effects import Effect, Place
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Item, Label, Look, shown
from game.ui.life.faces import Face

_DRAWN = Look | Effect


def plain(value: object) -> Any:
    """Ready for JSON, in the language in force. Named tuples keep the names of their fields, as in types.js."""
    match value:
        case str() | int() | None:
            return value
        case Text():
            return shown(value)
        case dict():
            return {name: plain(part) for name, part in value.items()}
        case float():
            return round(value, 3)
        case Box():
            return [round(length, 1) if length % 1 else int(length) for length in value]
        case Place(panel, box):
            return {"panel": str(panel), "box": plain(box)}
        case Item(look, box, opacity, _, life):
            rest = [opacity, life] if life else [opacity] if opacity != 1 else []
            return [plain(look), plain(box), *rest]
        case Label(source=Text() as source):
            return plain(value._replace(text=shown(source), source=None))
        case _ if isinstance(value, _DRAWN):
            given = {name: field for name, field in value._asdict().items() if field is not None and field is not False}
            return {"is": type(value).__name__, **plain(given)}
        case tuple() if hasattr(value, "_asdict"):
            return plain(value._asdict())
        case tuple() | list():
            return list(map(plain, value))
    return value


def line_of(text: Text, face: Face | None) -> object:
    """A line of the move log."""
    return {"text": text, "emblem": face and palette.emblem(face.colour), "picture": face and face.picture}


def colours_of(colour: str) -> dict[str, object]:
    """Those of a seat."""
    paint = palette.PLAYERS[colour]
    return {"colour": colour, "emblem": palette.emblem(colour), "paint": paint, "dark": palette.darker(paint, 0.5)}


def patch(old: Sequence[Hashable], new: Sequence[Hashable]) -> list[object]:
    """`new`, in which a run that `old` has too is two numbers: where it starts there, and its length."""
    first = {entry: index for index, entry in reversed(list(enumerate(old)))}
    parts: list[object] = []
    start = length = 0
    for entry in new:
        if length and start + length < len(old) and old[start + length] == entry:
            length += 1
            continue
        parts += (start, length) if length else ()
        start, length = first.get(entry, 0), int(entry in first)
        if not length:
            parts.append(entry)
    return [*parts, start, length] if length else parts
