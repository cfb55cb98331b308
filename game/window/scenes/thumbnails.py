"""Small pictures of saved games, made one at a time."""

from collections import OrderedDict

import pygame

from game.core.errors import InputError
from game.core.log import Log
from game.registry import rules_for
from game.storage.library import Library
from game.storage.record import read_record
from game.storage.saves import Summary
from game.ui import palette
from game.ui.boards import board_for
from game.ui.canvas.geometry import Frame, Pixels
from game.ui.canvas.looks import Plate
from game.ui.canvas.sketch import Panel
from game.ui.table.layout import arrange_boards
from game.window.render.sprites import Sprite, Sprites
from game.window.render.stage import Stage
from game.window.shell.shell import Shell

_KEPT = 40
_THUMBNAIL_UNITS = 1600


class Thumbnails:
    def __init__(self, shell: Shell, library: Library) -> None:
        self._shell = shell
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
        try:
            log = read_record(self._library.path_of(summary.file), rules_for).log
        except InputError:
            return None
        picture = _thumbnail(self._shell.sprites, log, size).convert_alpha()
        corners = self._shell.sprites.get(Sprite(Plate("#ffffff", size[1] / 10), size))
        picture.blit(corners, special_flags=pygame.BLEND_RGBA_MULT)
        return picture


def _thumbnail(sprites: Sprites, log: Log, size: Pixels) -> pygame.Surface:
    """The boards alone, as the game stands."""
    board = board_for(log.header, False)
    # Drawn large and then shrunk, since hairlines and tiny text would be lost.
    large = size[0] * 2, size[1] * 2
    scale = large[0] / _THUMBNAIL_UNITS
    room = Frame((large[0] / 2, large[1] / 2), (large[0] / scale - 30, large[1] / scale - 30), scale)
    ground = pygame.Surface(large).convert()
    ground.fill(palette.DARK_GREEN)
    stage = Stage(ground, sprites)
    frames = arrange_boards(board, room)
    stage.paint([Panel(name, frame, board.sketch(log.state, name)) for name, frame in frames.items()])
    return pygame.transform.smoothscale(stage.picture, size)
