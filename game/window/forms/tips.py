"""The bubble beside a control that says what it does, or why it cannot be used."""

from collections.abc import Hashable

import pygame

from game.core.text import Text
from game.ui import palette
from game.ui.canvas.geometry import Box
from game.ui.canvas.looks import Group, Item, Plate, shown, words
from game.window.forms.widgets import Widget
from game.window.render import wrapping
from game.window.render.sprites import Sprite

DELAY = 0.55
_SIZE = 26
_WIDEST = 620


class Tip:
    def __init__(self) -> None:
        self.key: Hashable | None = None
        self._wait = 0.0

    @property
    def due(self) -> bool:
        return self.key is not None and self._wait <= 0

    def aim(self, key: Hashable | None, delay: float = DELAY) -> None:
        self.key, self._wait = key, delay

    def update(self, seconds: float) -> bool:
        """Whether it has just become due."""
        before = self.due
        self._wait -= seconds
        return self.due and not before


def draw_tip(screen: pygame.Surface, widget: Widget, text: Text) -> None:
    site, line = widget.site, shown(text)
    size = _SIZE * site.text_scale
    width = min(_WIDEST, wrapping.width_of(line, size) + 8)
    box = Box(0, 0, width + 40, wrapping.height_of(line, size, width - 4) + 26)
    plate, label = Plate(palette.INK, 16, palette.CREAM), words(line, _SIZE, palette.CREAM)
    rect = pygame.Rect(site.frame.rect_of(box))
    rect.midbottom = widget.area.centerx, widget.area.top - 8
    if rect.top < 0:
        rect.top = widget.area.bottom + 8
    bubble = Group(box.size, (Item(plate, box), Item(label, box.inset(20, 10))))
    screen.blit(site.sprites.get(Sprite(bubble, rect.size)), rect.clamp(screen.get_rect()))
