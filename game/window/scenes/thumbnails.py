"""Small pictures of saved games, made one at a time."""

from collections import OrderedDict

import pygame

from game.core.errors import InputError
from game.registry import rules_for
from game.storage.library import Library, Summary
from game.storage.record import read_record
from game.ui.canvas.geometry import Pixels
from game.ui.canvas.looks import Plate
from game.window.render.sprites import Sprite
from game.window.shell.app import App

_KEPT = 40


class Thumbnails:
    def __init__(self, app: App, library: Library) -> None:
        self._app = app
        self._library = library
        self._made: OrderedDict[tuple[Summary, Pixels], pygame.Surface | None] = OrderedDict()
        self.wanted: list[tuple[Summary, Pixels]] = []

    def get(self, summary: Summary, size: Pixels) -> pygame.Surface | None:
        """None until `make_one` has got to it, and for a record that cannot be read."""
        key = summary, size
        if key not in self._made:
            self.wanted.append(key)
            return None
        self._made.move_to_end(key)
        return self._made[key]

    def make_one(self) -> None:
        summary, size = key = self.wanted.pop(0)
        self._made[key] = self._picture(summary, size)
        if len(self._made) > _KEPT:
            self._made.popitem(last=False)

    def _picture(self, summary: Summary, size: Pixels) -> pygame.Surface | None:
        from game.window.picture import thumbnail

        try:
            log = read_record(self._library.path_of(summary.file), rules_for).log
        except InputError:
            return None
        picture = thumbnail(self._app, log, size).convert_alpha()
        corners = self._app.sprites.get(Sprite(Plate("#ffffff", size[1] / 10), size))
        picture.blit(corners, special_flags=pygame.BLEND_RGBA_MULT)
        return picture
