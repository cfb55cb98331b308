"""Turns the SVG files under assets/art into surfaces of any size."""

import re
from functools import cache
from io import BytesIO

import pygame

from game.core.assets import ASSETS
from game.ui.canvas.looks import Pose
from game.ui.life.habits import changed

_SIZE = re.compile(rb'viewBox="[-\d.]+[ ,]+[-\d.]+[ ,]+([\d.]+)[ ,]+([\d.]+)"')


@cache
def _source(name: str) -> bytes:
    return (ASSETS / "art" / f"{name}.svg").read_bytes()


@cache
def natural_size(name: str) -> tuple[float, float]:
    match = _SIZE.search(_source(name))
    assert match, f"{name} has no viewBox"
    return float(match[1]), float(match[2])


def picture(name: str, size: tuple[int, int], pose: Pose | None = None) -> pygame.Surface:
    """As large as fits in `size`, keeping its shape."""
    width, height = natural_size(name)
    # The loader fails on a picture that would be under a pixel wide or high.
    least = int(max(width / height, height / width)) + 2
    fit = max(size[0], least), max(size[1], least)
    source = changed(_source(name).decode(), pose).encode() if pose else _source(name)
    return pygame.image.load_sized_svg(BytesIO(source), fit).convert_alpha()


def cover(name: str, size: tuple[int, int]) -> pygame.Surface:
    """An opaque backdrop that fills `size`, cropped at its sides or its top."""
    width, height = natural_size(name)
    scale = max(size[0] / width, size[1] / height)
    whole = pygame.image.load_sized_svg(BytesIO(_source(name)), (int(width * scale) + 4, int(height * scale) + 4))
    backdrop = pygame.Surface(size).convert()
    backdrop.blit(whole.convert(), whole.get_rect(midbottom=(size[0] // 2, size[1] + 1)))
    return backdrop


def shapes(markup: str, space: tuple[float, float], size: tuple[int, int]) -> pygame.Surface:
    """SVG shapes drawn in `space`, stretched to exactly `size`."""
    source = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
        f'<g transform="scale({size[0] / space[0]:.6f} {size[1] / space[1]:.6f})">{markup}</g></svg>'
    )
    return pygame.image.load(BytesIO(source.encode()), "shapes.svg").convert_alpha()


def silhouette(surface: pygame.Surface, colour: str, opacity: float = 1) -> pygame.Surface:
    """The surface's shape in one colour."""
    shape = pygame.Surface(surface.size, pygame.SRCALPHA)
    shape.fill((255, 255, 255, 0))
    shape.blit(surface, special_flags=pygame.BLEND_RGBA_MAX)
    return _multiplied(shape, (*pygame.Color(colour).rgb, round(255 * opacity)))


def faded(surface: pygame.Surface, opacity: float) -> pygame.Surface:
    return _multiplied(surface, (255, 255, 255, round(255 * opacity)))


def _multiplied(surface: pygame.Surface, colour: tuple[int, ...]) -> pygame.Surface:
    product = pygame.Surface(surface.size, pygame.SRCALPHA)
    product.fill(colour)
    product.blit(surface, special_flags=pygame.BLEND_RGBA_MULT)
    return product
