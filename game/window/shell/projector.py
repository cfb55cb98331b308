"""Gets a scene's picture into the window: turned to its reader, stretched during a resize, and faded in."""

import pygame

from game.ui.canvas import easing
from game.ui.canvas.geometry import Pixels
from game.window.shell.window import Window

_FADE_SECONDS = 0.22


class Projector:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._canvas: pygame.Surface | None = None
        self._old: tuple[pygame.Surface, float] | None = None

    @property
    def fading(self) -> bool:
        return self._old is not None

    def fade_from_here(self) -> None:
        self._old = self._window.surface.copy(), 0

    def stop_fading(self) -> None:
        self._old = None

    def canvas(self, size: Pixels, turn: int) -> pygame.Surface:
        """What to draw the scene on, which is the window itself if it can be."""
        if not turn and self._window.surface.size == size:
            self._canvas = None
        elif self._canvas is None or self._canvas.size != size:
            self._canvas = pygame.Surface(size).convert()
        return self._canvas or self._window.surface

    def project(self, turn: int) -> None:
        if self._canvas is not None:
            screen = self._window.surface
            upright = pygame.transform.rotate(self._canvas, -90 * turn) if turn else self._canvas
            screen.blit(upright if upright.size == screen.size else pygame.transform.scale(upright, screen.size))

    def show(self, seconds: float) -> None:
        if self._old:
            # Building the new scene may have taken long, and that must not eat the transition.
            old, age = self._old[0], self._old[1] + min(seconds, 1 / 30)
            old.set_alpha(round(255 * (1 - easing.settle(easing.clamp(age / _FADE_SECONDS)))))
            self._window.surface.blit(old)
            self._old = (old, age) if age < _FADE_SECONDS else None
        self._window.flip()
