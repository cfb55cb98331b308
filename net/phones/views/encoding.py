"""Looks and effects as the page reads them, and lists as changes to the list that it has."""

from collections.abc import Hashable, Sequence
from functools import lru_cache

from msgspec import Raw, json

from game.core.text import Text
from game.ui import palette
from game.ui.canvas.effects import Effect, Floater, Place
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Item, Look, shown
from game.ui.canvas.sketch import Key
from game.ui.life.faces import Face
from game.ui.table.board import Tag


def panel_name(panel: Key) -> str:
    return str(panel)


def box_json(box: Box) -> list[float]:
    return [round(length, 1) if length % 1 else int(length) for length in box]


@lru_cache(maxsize=4096)
def item_json(item: Item) -> bytes:
    return json.encode(_plain(item))


def look_json(look: Look) -> object:
    return _plain(look)


def effect_json(effect: Effect) -> object:
    return _plain(effect._replace(text=shown(effect.text)) if isinstance(effect, Floater) else effect)


def line_json(text: Text, face: Face | None) -> object:
    """A line of the move log."""
    return {"text": shown(text), "emblem": face and palette.emblem(face.colour), "picture": face and face.picture}


def tags_json(tags: Sequence[Tag]) -> object:
    return _plain(tuple(tags))


def _plain(value: object) -> object:
    """Looks and effects keep the names of their classes and fields, so that a new field needs no line here."""
    match value:
        case Box():
            return box_json(value)
        case Place():
            return {"panel": panel_name(value.panel), "box": box_json(value.box)}
        case Item(look, box, opacity, _, life) if life:
            return [_plain(look), box_json(box), opacity, life]
        case Item():
            return [_plain(value.look), box_json(value.box), *([value.opacity] if value.opacity != 1 else [])]
        case tuple() if hasattr(value, "_asdict"):
            given = {name: field for name, field in value._asdict().items() if field is not None and field is not False}
            return {"is": type(value).__name__, **{name: _plain(field) for name, field in given.items()}}
        case tuple():
            return [_plain(part) for part in value]
        case float():
            return round(value, 3)
    return value


def patch(old: Sequence[bytes], new: Sequence[bytes]) -> list[object]:
    """`new`, whose entries are JSON. A run that `old` has too is two numbers: where it starts there, and its length."""
    first: dict[Hashable, int] = {entry: index for index, entry in reversed(list(enumerate(old)))}
    parts: list[object] = []
    start = length = 0
    for entry in new:
        if length and start + length < len(old) and old[start + length] == entry:
            length += 1
            continue
        parts += (start, length) if length else ()
        start, length = first.get(entry, 0), int(entry in first)
        if not length:
            parts.append(Raw(entry))
    return [*parts, start, length] if length else parts
