"""What every scene may use. Bots, the LAN and phones are not here: `Navigation` hands them to those that need them."""

from collections.abc import Callable
from typing import Any

import pygame

from game.storage.home import Home
from game.storage.settings import Settings
from game.storage.settings_file import SettingsFile
from game.ui.canvas.geometry import Frame, Pixels, Point
from game.ui.toasts import Toasts
from game.window.input.controls import Controls
from game.window.render import art
from game.window.render.sprites import Sprites
from game.window.shell.routes import Routes
from game.window.shell.sound import Sound
from game.window.shell.stack import SceneStack
from game.window.shell.window import Window

_AFFECT_EVERY_SCENE = ("language", "large_text", "large_text_scale", "tabletop", "reduced_motion", "think_seconds")


class Shell:
    go: Routes  # The routes need a shell, so they are added once it is made.

    def __init__(
        self,
        window: Window,
        store: SettingsFile,
        home: Home,
        changing_scenes: Callable[[], None],
        apply_settings: Callable[[], None],
    ) -> None:
        self.window, self.home = window, home
        self.sound = Sound(store)
        self.controls = Controls()
        self.toasts = Toasts()
        self.sprites = Sprites()
        self.stack = SceneStack(changing_scenes, lambda: self.settings.tabletop)
        self.time = 0.0
        self.device = "mouse"  # the one last used: mouse, finger, keyboard or gamepad
        self.pixels: Pixels = window.surface.size  # of the window, when it was last at rest
        self.left_ground: pygame.Surface | None = None  # behind a dialog that has closed since the last frame
        self._store, self._apply_settings = store, apply_settings
        self._backdrop: tuple[str, pygame.Surface] | None = None

    @property
    def settings(self) -> Settings:
        return self._store.now

    @property
    def text_scale(self) -> float:
        return self.settings.large_text_scale if self.settings.large_text else 1

    @property
    def size(self) -> Pixels:
        """Of the top scene, in pixels, as its reader sees it."""
        return (self.pixels[1], self.pixels[0]) if self.stack and self.stack.top.turn % 2 else self.pixels

    @property
    def would_lose_a_game(self) -> bool:
        return any(scene.would_lose_a_game() for scene in self.stack)

    def backdrop(self, name: str) -> pygame.Surface:
        """A picture that fills the scene. Shared: do not draw on it."""
        if self._backdrop is None or (self._backdrop[0], self._backdrop[1].size) != (name, self.size):
            self._backdrop = None  # Frees the old one first.
            self._backdrop = name, art.cover(name, self.size)
        return self._backdrop[1]

    def quit(self) -> None:
        self.stack.reset(None)

    def change_settings(self, **changes: Any) -> None:
        """Remembers them, and puts them into effect at once."""
        before = self.settings
        self._store.change(**changes)
        if "fullscreen" in changes:
            self.window.set_fullscreen(self.settings.fullscreen)
        if "language" in changes:
            for scene in self.stack:
                scene.language = None
        if before.tabletop and not self.settings.tabletop:
            for scene in self.stack:
                scene.turn = 0
        if any(getattr(before, name) != getattr(self.settings, name) for name in _AFFECT_EVERY_SCENE):
            self._apply_settings()

    def to_window(self, position: Point) -> Point:
        """From the scene's pixels to the window's."""
        return self.scene_frame().point(position)

    def scene_frame(self) -> Frame:
        return Frame((self.pixels[0] / 2, self.pixels[1] / 2), self.size, 1, self.stack.top.turn)
