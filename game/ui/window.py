"""The system's window: its size, fullscreen, and its pixels on a dense display."""

import os
import sys

import pygame

from game.core.errors import InputError
from game.core.text import tr
from game.ui import art

SMALLEST = (640, 480)
_UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")


class Window:
    def __init__(self, size: tuple[int, int], fullscreen: bool = False) -> None:
        """Raises InputError if there is no display."""
        if sys.platform == "linux":
            # Everything is drawn in software, and passing it through OpenGL is far slower where there is no GPU.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0" if "WAYLAND_DISPLAY" not in os.environ else "1")
        no_display = tr("there is no display to open a window on")
        try:
            pygame.display.init()
            # SDL falls back on a driver that shows nothing. That is right only if it was asked for.
            if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
                raise InputError(no_display)
            self.system = pygame.Window("Menagerie", size, resizable=True, allow_high_dpi=True)
            self.system.get_surface()
        except pygame.error as error:
            raise InputError(no_display) from error
        pygame.font.init()
        self.system.minimum_size = min(SMALLEST[0], size[0]), min(SMALLEST[1], size[1])
        self.system.set_icon(art.picture("scenery/icon", (64, 64)))
        self.fullscreen = False
        self.maximised = False
        self.set_fullscreen(fullscreen)

    @property
    def surface(self) -> pygame.Surface:
        """Ask again for each frame: resizing replaces it."""
        return self.system.get_surface()

    @property
    def density(self) -> float:
        """Pixels for each of the points in which the system counts the mouse's position."""
        return self.surface.width / max(1, self.system.size[0])

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self.fullscreen:
            return
        try:
            if fullscreen:
                self.system.set_fullscreen(desktop=True)
            else:
                self.system.set_windowed()
        except pygame.error:
            return  # The system refused, and the window stays as it was.
        self.fullscreen = fullscreen

    def flip(self) -> None:
        self.system.flip()

    def close(self) -> None:
        self.system.destroy()
