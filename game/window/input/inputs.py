"""What scenes receive, whichever device it came from. Positions are in the scene's own pixels."""

from collections.abc import Hashable
from typing import Literal, NamedTuple, TypeAlias

import pygame

from game.ui.canvas.geometry import Point

MOUSE = "mouse"
DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class Pointer(NamedTuple):
    """The mouse's left button or one finger. The mouse also moves while up. `lost` ends a press with no effect."""

    phase: Literal["down", "move", "up", "lost"]
    id: Hashable
    position: Point
    doubled: bool = False  # It is the second press of a double click or tap.

    @property
    def touch(self) -> bool:
        return self.id != MOUSE


class Command(NamedTuple):
    """A key or a gamepad's button.

    `name` is a direction, next, previous, confirm, back, cancel (the right mouse button), pause, undo, hint, log, bag,
    inspect, chat, rules, page-up, page-down, first, last, help or fullscreen; or empty for any other key. `key` is the
    KEYDOWN event, for text fields, and None for a gamepad.
    """

    name: str
    key: pygame.Event | None = None
    pad: int | None = None


class Scroll(NamedTuple):
    """Notches of the wheel, positive away from the player."""

    amount: float


class Other(NamedTuple):
    """Any other event of SDL's. Scenes look only at typed text."""

    event: pygame.Event


Input: TypeAlias = Pointer | Command | Scroll | Other


def device_of(event: Input) -> str | None:
    """The device that a press came from: mouse, finger, keyboard or gamepad."""
    match event:
        case Pointer("down"):
            return "finger" if event.touch else MOUSE
        case Command(name, key) if name != "cancel":
            return "gamepad" if key is None else "keyboard"
    return None
