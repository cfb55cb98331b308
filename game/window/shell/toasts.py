"""How a toast looks."""

import pygame

from game.core.text import Text
from game.ui import palette
from game.ui.canvas.geometry import Box, Frame, Size
from game.ui.canvas.looks import Art, Group, Item, Plate, shown, words
from game.window.render import wrapping
from game.window.render.sprites import Sprite, Sprites

_TEXT = 26
_ICON = Art("icons/warning")


def _narrow_card(line: str, room: Size, size: float) -> Group:
    width = room[0]
    box = Box(0, 0, width, min(room[1], wrapping.height_of(line, size, width - 36) + 92))
    plate = Item(Plate(palette.CREAM, 22, palette.RED, 4, 5), box)
    icon = Item(_ICON, Box.around((width / 2, 38), 46))
    return Group(box.size, (plate, icon, Item(words(line, _TEXT), Box(14, 66, width - 28, box.h - 82))))


def _wide_card(line: str, widest: float, size: float) -> Group:
    width = min(widest - 110, wrapping.width_of(line, size) + 8)
    box = Box(0, 0, width + 110, wrapping.height_of(line, size, width) + 40)
    plate = Item(Plate(palette.CREAM, 22, palette.INK, lip=5), box)
    icon = Item(_ICON, Box.around((44, box.h / 2 - 2), 46))
    return Group(box.size, (plate, icon, Item(words(line, _TEXT, align="left"), Box(82, 12, width, box.h - 28))))


def draw_toast(screen: pygame.Surface, sprites: Sprites, text: Text, room: Frame | None) -> None:
    """At the top of the `room`, or else of the screen."""
    if room is None:
        scale = min(screen.size) / 1080
        card = _wide_card(shown(text), min(1200, screen.width / scale - 40), _TEXT * sprites.text_scale)
        top = screen.width / 2, 20 * scale
    else:
        scale = room.scale
        card = _narrow_card(shown(text), room.size, _TEXT * sprites.text_scale)
        top = room.rect.center[0], room.rect.y
    surface = sprites.get(Sprite(card, (round(card.size[0] * scale), round(card.size[1] * scale))))
    screen.blit(surface, surface.get_rect(midtop=top))
