"""Looks as surfaces."""

import pygame

from game.ui.canvas.looks import Art
from game.window.render.sprites import Sprite


def test_a_grey_picture_has_the_shape_of_the_coloured_one_and_leaves_it_its_colours(launch):
    sprites = launch().shell.sprites
    grey, coloured = (sprites.get(Sprite(Art("jungle/tiger", grey=grey), (40, 40), 0.9)) for grey in (True, False))
    assert pygame.mask.from_surface(grey).count() == pygame.mask.from_surface(coloured).count() > 0
    assert len(set(grey.get_at((20, 20)).rgb)) == 1 < len(set(coloured.get_at((20, 20)).rgb))
