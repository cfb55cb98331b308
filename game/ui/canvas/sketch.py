"""A panel's content in its own units: what is drawn, and what can be pointed at."""

from collections.abc import Callable, Hashable
from copy import copy
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from game.core.text import Text
from game.ui.canvas.geometry import Box, Frame, Size
from game.ui.canvas.looks import Item, Label, Look

Key: TypeAlias = Hashable


class Spot(NamedTuple):
    """Something to point at. Its key is unique on the screen."""

    key: Key
    box: Box
    about: Text | None = None  # shown on hover or long press
    look: Look | None = None  # what is lifted, if it is a piece
    faces: bool = False
    action: Callable[[], None] | None = None  # what pressing it does, if it is no step of a gesture
    radius: float = 14  # of its outline when lit
    button: bool = False


class Sketch:
    def __init__(self, size: Size, *, solid: bool = False, modal: bool = False) -> None:
        """Nothing under a `solid` sketch can be pointed at, and nothing at all before a `modal` one."""
        self.box = Box(0, 0, *size)
        self.solid = solid
        self.modal = modal
        self.items: list[Item] = []
        self.spots: dict[Key, Spot] = {}
        self._piece_items: dict[Key, int] = {}

    @property
    def faces(self) -> bool:
        """Whether anything in it turns towards the player on turn."""
        return any(map(attrgetter("faces"), self.items))

    def add(self, look: Look, box: Box, opacity: float = 1, *, faces: bool = False) -> None:
        self.items.append(Item(look, box, opacity, faces))

    def spot(
        self,
        key: Key,
        box: Box,
        about: Text | None = None,
        *,
        action: Callable[[], None] | None = None,
        radius: float = 14,
        button: bool = False,
    ) -> None:
        """An area that draws nothing by itself."""
        self.spots[key] = Spot(key, box, about, None, False, action, radius, button)

    def piece(
        self,
        key: Key,
        look: Look,
        box: Box,
        about: Text | None = None,
        *,
        faces: bool = False,
        radius: float = 10,
        life: str = "",
    ) -> None:
        """Something that is drawn, pointed at, dragged and flown about."""
        self._piece_items[key] = len(self.items)
        self.items.append(Item(look, box, 1, faces, life))
        self.spots[key] = Spot(key, box, about, look, faces, None, radius)

    def include(self, part: "Sketch") -> None:
        """All of another, which can so be drawn once and kept."""
        self._piece_items |= {key: len(self.items) + index for key, index in part._piece_items.items()}
        self.items += part.items
        self.spots |= part.spots

    def lettered(self, factor: float) -> "Sketch":
        """The same with its words that much larger, as far as their boxes allow."""
        if factor == 1:
            return self
        twin = copy(self)
        twin.items = [
            item._replace(look=item.look._replace(size=item.look.size * factor))
            if isinstance(item.look, Label)
            else item
            for item in self.items
        ]
        return twin

    def items_without(self, hidden: frozenset[Key]) -> list[Item]:
        """Leaves out pieces that are in the air."""
        gone = {self._piece_items[key] for key in hidden if key in self._piece_items}
        return [item for index, item in enumerate(self.items) if index not in gone] if gone else self.items


class Panel(NamedTuple):
    name: Key
    frame: Frame
    sketch: Sketch
