"""At a tabletop, a screen that faces one reader has a tab at every other edge, which turns it that way."""

from collections.abc import Hashable

import pygame

from game.ui import palette
from game.ui.canvas.geometry import Box, Frame, Pixels, Point, turned
from game.ui.canvas.looks import Art, Group, Item, Plate
from game.window.input.inputs import Pointer
from game.window.render.sprites import Sprite, Sprites

# In pixels at 1080p. Scenes that turn keep their controls this far from the edge.
DEPTH = 48
_TAB = Box(0, 0, 132, DEPTH)
_LOOK = Group(
    _TAB.size,
    (
        Item(Plate(palette.GREEN, 18, palette.INK, 3), _TAB._replace(h=DEPTH + 20)),
        Item(Art("icons/human"), Box.around((44, 27), 36)),
        Item(Art("icons/rematch"), Box.around((88, 27), 36)),
    ),
)
_TAP_SECONDS = 1
_ALONG = 0.76  # of the edge: clear of a heading in its middle and of buttons in its corners


def tabs(window: Pixels, facing: int) -> dict[int, Frame]:
    """In the window's pixels, by the turn that each gives."""
    scale = min(window) / 1080
    found = {}
    for turn in {0, 1, 2, 3} - {facing}:
        width, height = (side / scale for side in turned(window, turn))
        screen = Frame((window[0] / 2, window[1] / 2), (width, height), scale, turn)
        found[turn] = screen.part(Box.around((width * _ALONG, height - DEPTH / 2), *_TAB.size))
    return found


def tab_at(position: Point, window: Pixels, facing: int) -> int | None:
    return next((turn for turn, tab in tabs(window, facing).items() if tab.rect.collidepoint(position)), None)


class Taps:
    """A hand that rests on the edge of the table turns nothing."""

    def __init__(self) -> None:
        self._last: tuple[Hashable, int, float] | None = None

    def follow(self, pointer: Pointer, window: Pixels, facing: int, now: float) -> int | None:
        """The turn asked for, if this ends a tap on a tab."""
        tab = None if pointer.phase == "move" else tab_at(pointer.position, window, facing)
        if tab is not None and pointer.phase == "down":
            self._last = pointer.id, tab, now
        tapped = self._last and self._last[:2] == (pointer.id, tab) and now - self._last[2] < _TAP_SECONDS
        return tab if tapped and pointer.phase == "up" else None


def draw_tabs(screen: pygame.Surface, sprites: Sprites, facing: int) -> None:
    for turn, tab in tabs(screen.size, facing).items():
        screen.blit(sprites.get(Sprite(_LOOK, tab.rect.size, tab.scale, turn)), tab.rect)
