"""What lies behind a form."""

import pygame

from game.ui.canvas.geometry import Pixels
from game.window.shell.shell import Shell

TITLE = "scenery/title"
_SNAPSHOT_SIDE = 420
_DIMMED = (140, 128, 122)


def snapshot(shell: Shell) -> pygame.Surface:
    """The window, dimmed and so blurred that it can be stretched to any size and shows no old language."""
    if shell.left_ground is not None:  # The window still shows the dialog that this one follows.
        return shell.left_ground
    source = shell.window.surface if shell.time else shell.backdrop(TITLE)
    share = _SNAPSHOT_SIDE / max(source.size)
    size = max(1, round(source.width * share)), max(1, round(source.height * share))
    small = pygame.transform.box_blur(pygame.transform.smoothscale(source.convert(32), size), 2)
    small.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    return small


def stretched(picture: pygame.Surface, size: Pixels, turn: int) -> pygame.Surface:
    """Turned back, so that it stays put when the app turns the scene."""
    return pygame.transform.smoothscale(pygame.transform.rotate(picture, 90 * turn), size).convert()
