"""Short messages that show over any scene, one after another."""

from collections import deque

import pygame

from game.core.text import Text
from game.ui import palette
from game.ui.canvas.geometry import Box, Frame
from game.ui.canvas.looks import Art, Group, Item, Plate, shown, words
from game.window.render import wrapping
from game.window.render.sprites import Sprite, Sprites

_TEXT = 26
_ICON = "icons/warning"


def reading_seconds(text: Text) -> float:
    return min(12, 3 + wrapping.width_of(shown(text), 1) / 9)


def _narrow_card(text: Text, width: float) -> Group:
    line = shown(text)
    box = Box(0, 0, width, wrapping.height_of(line, _TEXT, width - 36) + 92)
    return Group(
        box.size,
        (
            Item(Plate(palette.CREAM, 22, palette.RED, 4, 5), box),
            Item(Art(_ICON), Box.around((width / 2, 38), 46)),
            Item(words(line, _TEXT), Box(14, 66, width - 28, box.h - 82)),
        ),
    )


def _wide_card(text: Text, widest: float) -> Group:
    line = shown(text)
    width = min(widest - 110, wrapping.width_of(line, _TEXT) + 8)
    box = Box(0, 0, width + 110, wrapping.height_of(line, _TEXT, width) + 40)
    return Group(
        box.size,
        (
            Item(Plate(palette.CREAM, 22, palette.INK, lip=5), box),
            Item(Art(_ICON), Box.around((44, box.h / 2 - 2), 46)),
            Item(words(line, _TEXT, align="left"), Box(82, 12, width, box.h - 28)),
        ),
    )


class Toasts:
    def __init__(self) -> None:
        self.waiting: deque[Text] = deque(maxlen=8)
        self._age = 0.0

    def add(self, text: Text) -> None:
        if text not in self.waiting:
            self.waiting.append(text)

    def keep(self, text: Text) -> None:
        """Called again and again, it keeps the text on show while no other waits."""
        self.add(text)
        if len(self.waiting) == 1:
            self._age = min(self._age, 1)

    def withdraw(self, text: Text) -> None:
        if text in self.waiting:
            self._age = 0 if self.waiting[0] == text else self._age
            self.waiting.remove(text)

    def update(self, seconds: float) -> bool:
        """Whether the screen needs drawing."""
        if not self.waiting:
            return False
        fresh = self._age == 0
        self._age += seconds
        if self._age < reading_seconds(self.waiting[0]):
            return fresh
        self.waiting.popleft()
        self._age = 0
        return True

    def draw(self, screen: pygame.Surface, sprites: Sprites, room: Frame | None) -> None:
        """At the top of the `room`, or else of the screen."""
        if not self.waiting:
            return
        if room is None:
            scale = min(screen.size) / 1080
            card, top = (
                _wide_card(self.waiting[0], min(1200, screen.width / scale - 40)),
                (screen.width / 2, 20 * scale),
            )
        else:
            card, scale, top = _narrow_card(self.waiting[0], room.size[0]), room.scale, room.rect.midtop
        surface = sprites.get(Sprite(card, (round(card.size[0] * scale), round(card.size[1] * scale))))
        screen.blit(surface, surface.get_rect(midtop=top))
