"""What lies behind a form."""

import pygame

from game.ui.canvas.geometry import Pixels
from game.window.shell.app import App

TITLE = "scenery/title"
_SNAPSHOT_SIDE = 420
_DIMMED = (140, 128, 122)


def snapshot(app: App) -> pygame.Surface:
    """The window, dimmed and so blurred that it can be stretched to any size and shows no old language."""
    if app.left_ground is not None:  # The window still shows the dialog that this one follows.
        return app.left_ground
    source = app.window.surface if app.time else app.backdrop(TITLE)
    share = _SNAPSHOT_SIDE / max(source.size)
    size = max(1, round(source.width * share)), max(1, round(source.height * share))
    small = pygame.transform.box_blur(pygame.transform.smoothscale(source.convert(32), size), 2)
    small.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    return small


def stretched(picture: pygame.Surface, size: Pixels, turn: int) -> pygame.Surface:
    """Turned back, so that it stays put when the app turns the scene."""
    return pygame.transform.smoothscale(pygame.transform.rotate(picture, 90 * turn), size).convert()
