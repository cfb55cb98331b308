"""A pygame_gui manager that follows the scene's pointers, since the scene may be turned and has many fingers."""

from typing import Any

import pygame_gui
from pygame_gui.core import UIAppearanceTheme

from game.core.assets import ASSETS
from game.ui.canvas.geometry import Pixels, Point

THEME = ASSETS / "theme" / "forms.json"
NOWHERE = (-1, -1)


class Manager(pygame_gui.UIManager):
    _shared_theme: UIAppearanceTheme | None = None

    def __init__(self) -> None:
        self.pointer: Point = NOWHERE
        super().__init__((1, 1), THEME, enable_live_theme_updates=False)

    def create_new_theme(self, theme_path: Any = None) -> UIAppearanceTheme:
        # Loading a theme takes most of a frame.
        if Manager._shared_theme is None:
            Manager._shared_theme = super().create_new_theme(theme_path)
        return Manager._shared_theme

    def start_over(self, size: Pixels) -> None:
        self.set_focus_set(None)
        # In this order, or pygame_gui would wipe the clipped parts of pictures that the sprite cache shares.
        self.clear_and_reset()  # type: ignore[no-untyped-call]
        self.set_window_resolution(size)

    def _update_mouse_position(self) -> None:
        self.mouse_position = round(self.pointer[0]), round(self.pointer[1])
