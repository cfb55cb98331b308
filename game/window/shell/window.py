"""The system's window: where and how large it is, fullscreen, and its pixels on a dense display."""

import os
import sys
from contextlib import suppress
from math import inf
from typing import Any, NamedTuple

import pygame

from game.core.errors import InputError
from game.core.text import tr
from game.storage.settings import Settings
from game.ui.canvas.geometry import Pixels
from game.window import sdl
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
# A window manager takes several steps to maximise a window, and those on the way are not to be remembered.
_REST_SECONDS = 0.25
_ICON = (256, 256) if sys.platform == "darwin" else (64, 64)  # The Dock shows it large.


class Placement(NamedTuple):
    """Named as the settings are. The size and position are those of the plain window, to which it would go back."""

    window_size: Pixels
    window_position: Pixels | None = None  # None to leave it to the system
    maximised: bool = False
    fullscreen: bool = False


def opening_size(remembered: Pixels | None, desktop: Pixels) -> Pixels:
    """The last size if it still fits. Else it follows the desktop, since Windows counts pixels however small."""
    if remembered and remembered[0] <= desktop[0] and remembered[1] <= desktop[1]:
        return remembered
    across, down = desktop[0] / USUAL[0], desktop[1] / USUAL[1]
    scale = min(max(1, _COMFORTABLE * min(across, down)), across, _TALLEST * down)
    return round(USUAL[0] * scale), round(USUAL[1] * scale)


def remembered_placement(settings: Settings, displays: list[pygame.Rect]) -> Placement:
    """Where the window was left, unless its title bar would now be out of reach, as when a monitor has gone."""
    size, position = settings.window_size, settings.window_position
    if position:
        grip = position[0] + (size or USUAL)[0] // 2, position[1]
        for display in displays:
            if display.collidepoint(grip):
                fitting = opening_size(size, display.size)
                return Placement(fitting, position if size in (None, fitting) else None, settings.maximised)
    return Placement(opening_size(size, displays[0].size), None, settings.maximised)


def start_display() -> None:
    """Raises InputError if there is none."""
    try:
        with hushed():
            pygame.display.init()
    except pygame.error as error:
        raise InputError(_NO_DISPLAY) from error
    driver = pygame.display.get_driver()
    # SDL falls back on a driver that shows nothing. That is right only if it was asked for.
    if driver in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise InputError(_NO_DISPLAY)
    if driver == "x11":
        # Everything is drawn in software, and passing it through OpenGL is far slower where there is no GPU.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


class Window:
    def __init__(
        self, size: Pixels, position: Pixels | None = None, maximised: bool = False, fullscreen: bool = False
    ) -> None:
        """Raises InputError if there is no display."""
        start_display()
        allocator.give_back_large_blocks()
        try:
            corner = position or pygame.WINDOWPOS_UNDEFINED
            self.system = pygame.Window("Menagerie", size, corner, resizable=True, allow_high_dpi=True)
            if position:
                self.system.position = position  # The first time, X11 puts the title bar there instead.
            if maximised:
                self.system.maximize()
            self.system.get_surface()
        except pygame.error as error:
            raise InputError(_NO_DISPLAY) from error
        pygame.font.init()
        self.system.minimum_size = min(SMALLEST[0], size[0]), min(SMALLEST[1], size[1])
        self.system.set_icon(art.picture("scenery/icon", _ICON))
        self._placement, self._first_position = Placement(size, position, maximised), self.system.position
        self._seen, self._moved_at, self._returning = self._observed(), inf, False
        self.set_fullscreen(fullscreen)

    @property
    def surface(self) -> pygame.Surface:
        """Ask again for each frame: resizing replaces it."""
        return self.system.get_surface()

    @property
    def density(self) -> float:
        """Pixels for each of the points in which the system counts the mouse's position."""
        return self.surface.width / max(1, self.system.size[0])

    @property
    def fullscreen(self) -> bool:
        return self._placement.fullscreen

    @property
    def hidden(self) -> bool:
        return bool(sdl.flags_of(self.system) & (sdl.HIDDEN | sdl.MINIMISED))

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self.fullscreen:
            return
        with suppress(pygame.error):  # If the system refuses, the window stays as it was.
            # SDL leaves fullscreen only if it knows of it, which it does not when a window manager did it.
            self.system.set_fullscreen(desktop=True)
            if not fullscreen:
                self._go_back()
            self._placement = self._placement._replace(fullscreen=fullscreen)

    def changes(self, now: float) -> dict[str, Any]:
        """The settings that the player has changed by moving the window, once it has come to rest."""
        if (seen := self._observed()) != self._seen:
            self._seen, self._moved_at = seen, now
        return self.last_changes() if now - self._moved_at >= _REST_SECONDS else {}

    def last_changes(self) -> dict[str, Any]:
        """The same, without waiting."""
        (area, flags), before, moved = self._seen, self._placement, self._moved_at != inf
        returning, self._returning, self._moved_at = self._returning, False, inf
        if not moved or flags & sdl.MINIMISED:
            return {}
        # Under X11, SDL does not notice what a window manager does about fullscreen.
        if area in sdl.displays() if pygame.display.get_driver() == "x11" else flags & sdl.FULLSCREEN:
            self._placement = before._replace(fullscreen=True)
        elif flags & sdl.FULLSCREEN:
            self.set_fullscreen(False)
        elif flags & sdl.MAXIMISED:
            self._placement = before._replace(maximised=True, fullscreen=False)
        elif returning and area.topleft != (corner := before.window_position or self._first_position):
            self.system.position = corner  # It could not be placed exactly until it had its title bar back.
        else:
            self._placement = Placement(area.size, area.topleft)
        return {name: value for name, value in self._placement._asdict().items() if value != getattr(before, name)}

    def keep_awake(self, awake: bool) -> None:
        """People may think for a long time, or play on their phones."""
        if pygame.display.get_allow_screensaver() == awake:
            pygame.display.set_allow_screensaver(not awake)

    def flip(self) -> None:
        self.system.flip()

    def show(self, areas: list[pygame.Rect]) -> None:
        sdl.show_areas(self.system, [area.clip(self.surface.get_rect()) for area in areas])

    def _observed(self) -> tuple[pygame.Rect, int]:
        flags = sdl.flags_of(self.system) & (sdl.FULLSCREEN | sdl.MINIMISED | sdl.MAXIMISED)
        return pygame.Rect(self.system.position, self.system.size), flags

    def _go_back(self) -> None:
        """Under X11, SDL may have forgotten how the window was."""
        self.system.set_windowed()
        if self._placement.maximised:
            self.system.maximize()
        else:
            self.system.size, self._returning = self._placement.window_size, True
