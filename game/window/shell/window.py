"""The system's window: its size, fullscreen, and its pixels on a dense display."""

import os
import sys

import pygame

from game.core.errors import InputError
from game.core.text import tr
from game.window.render import art
from game.window.shell import allocator
from game.window.shell.hush import hushed

SMALLEST = (640, 480)
USUAL = (1280, 720)
_UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")
_NO_DISPLAY = tr("there is no display to open a window on")
# Of the desktop's height. The rest is for the title bar and the task bar.
_TALLEST = 0.88
_COMFORTABLE = 2 / 3
_ICON = (256, 256) if sys.platform == "darwin" else (64, 64)  # The Dock shows it large.


def opening_size(remembered: tuple[int, int] | None, desktop: tuple[int, int]) -> tuple[int, int]:
    """The last size if it still fits. Else it follows the desktop, since Windows counts pixels however small."""
    if remembered and remembered[0] <= desktop[0] and remembered[1] <= desktop[1]:
        return remembered
    across, down = desktop[0] / USUAL[0], desktop[1] / USUAL[1]
    scale = min(max(1, _COMFORTABLE * min(across, down)), across, _TALLEST * down)
    return round(USUAL[0] * scale), round(USUAL[1] * scale)


def desktop_size() -> tuple[int, int]:
    """Raises InputError if there is no display."""
    _start_display()
    return pygame.display.get_desktop_sizes()[0]


def _start_display() -> None:
    if sys.platform == "linux":
        # Everything is drawn in software, and passing it through OpenGL is far slower where there is no GPU.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0" if "WAYLAND_DISPLAY" not in os.environ else "1")
    try:
        with hushed():
            pygame.display.init()
    except pygame.error as error:
        raise InputError(_NO_DISPLAY) from error
    # SDL falls back on a driver that shows nothing. That is right only if it was asked for.
    if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise InputError(_NO_DISPLAY)


class Window:
    def __init__(self, size: tuple[int, int], fullscreen: bool = False) -> None:
        """Raises InputError if there is no display."""
        _start_display()
        allocator.give_back_large_blocks()
        try:
            self.system = pygame.Window("Menagerie", size, resizable=True, allow_high_dpi=True)
            self.system.get_surface()
        except pygame.error as error:
            raise InputError(_NO_DISPLAY) from error
        pygame.font.init()
        self.system.minimum_size = min(SMALLEST[0], size[0]), min(SMALLEST[1], size[1])
        self.system.set_icon(art.picture("scenery/icon", _ICON))
        self.fullscreen = False
        self.maximised = self._was_maximised = False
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
                self._was_maximised = self.maximised
                self.system.set_fullscreen(desktop=True)
            else:
                self.system.set_windowed()
                if self._was_maximised:  # Under X11, SDL forgets it, and sends no event when it is put back.
                    self.system.maximize()
                    self.maximised = True
        except pygame.error:
            return  # The system refused, and the window stays as it was.
        self.fullscreen = fullscreen

    def flip(self) -> None:
        self.system.flip()

    def close(self) -> None:
        self.system.destroy()
