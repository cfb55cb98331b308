"""The clouds, animals and butterfly of the title screen."""

from math import cos, pi, sin

import pygame

from game.ui.canvas.geometry import Box, Frame
from game.ui.canvas.looks import Art
from game.window.render.sprites import Sprite, Sprites

# They wind down once nobody is there, so that a waiting menu draws nothing.
AWAKE_SECONDS = 6.0
_WIND_DOWN_SECONDS = 1.5
# Picture, share of the width at the start, height, width, and units a second.
_CLOUDS = (("cloud-1", 0.2, 170, 300, 13), ("cloud-2", 0.55, 70, 230, 8), ("cloud-2", 0.8, 250, 260, 10))
# Picture, share of the way from the buttons to the edge (negative for the left), height of the feet, and size.
_FIGURES = (
    ("zoo/flamingo-figure", -0.82, 120, 215),
    ("zoo/elephant-figure", -0.52, 75, 235),
    ("zoo/panda-figure", -0.22, 40, 240),
    ("jungle/raccoon", 0.79, 110, 205),
    ("jungle/tiger", 0.51, 70, 225),
    ("jungle/kitten-ginger-awake", 0.22, 40, 225),
)
_FEET = 226 / 256
_HOP = 22


class TitleLife:
    def __init__(self) -> None:
        self._clock = 0.0
        self._awake = AWAKE_SECONDS
        self._energy = 0.0

    def wake(self) -> None:
        self._awake = AWAKE_SECONDS

    def update(self, seconds: float) -> bool:
        """Whether anything moved."""
        before = self._energy
        self._awake -= seconds
        self._energy = max(0, min(1, before + (seconds if self._awake > 0 else -seconds) / _WIND_DOWN_SECONDS))
        self._clock += seconds * self._energy
        return bool(before or self._energy)

    def draw(self, screen: pygame.Surface, frame: Frame, sprites: Sprites, clear: float) -> None:
        """The animals keep `clear` units away from the middle."""
        width, height = frame.size
        shown: list[tuple[Art, Box]] = []
        for name, share, y, span, speed in _CLOUDS:
            x = (share * (width + span) + speed * self._clock) % (width + span) - span / 2
            shown.append((Art(f"scenery/{name}"), Box.around((x, y), span, span * 0.45)))
        side = min(width / 2 - clear, 720)
        for index, (name, share, feet, full_size) in enumerate(_FIGURES):
            size = full_size * min(1, 0.4 + side / 1000)
            hop = max(0, sin(self._clock * 4.2 - index * 2 * pi / 3)) ** 2 * _HOP * self._energy
            x = width / 2 + share * side + (clear if share > 0 else -clear)
            shown.append((Art(name), Box(x - size / 2, height - feet - size * _FEET - hop, size, size)))
        flutter = width * 0.8 + 70 * sin(self._clock * 0.7), height - 640 + 36 * cos(self._clock * 1.7)
        shown.append((Art("scenery/butterfly", round(3 * sin(self._clock * 5)) * 4), Box.around(flutter, 64)))
        for look, box in shown:
            rect = frame.rect_of(box)
            screen.blit(sprites.get(Sprite(look, rect.size)), rect)
