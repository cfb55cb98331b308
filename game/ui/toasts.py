"""Short messages that show at the top of any scene, one after another."""

from collections import deque

import pygame

from game.core.text import Text
from game.ui import palette, wrapping
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Art, Group, Item, Plate, shown, words
from game.ui.canvas.sprites import Sprite, Sprites

_TEXT = 26


def reading_seconds(text: Text) -> float:
    return min(12, 3 + wrapping.width_of(shown(text), 1) / 9)


def notice_card(text: Text, widest: float, icon: str = "icons/warning") -> Group:
    line = shown(text)
    width = min(widest - 110, wrapping.width_of(line, _TEXT) + 8)
    box = Box(0, 0, width + 110, wrapping.height_of(line, _TEXT, width) + 40)
    return Group(
        box.size,
        (
            Item(Plate(palette.CREAM, 22, palette.INK, lip=5), box),
            Item(Art(icon), Box.around((44, box.h / 2 - 2), 46)),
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

    def draw(self, screen: pygame.Surface, sprites: Sprites) -> None:
        if self.waiting:
            scale = min(screen.size) / 1080
            card = notice_card(self.waiting[0], min(1200, screen.width / scale - 40))
            surface = sprites.get(Sprite(card, (round(card.size[0] * scale), round(card.size[1] * scale))))
            screen.blit(surface, surface.get_rect(midtop=(screen.width // 2, round(20 * scale))))
