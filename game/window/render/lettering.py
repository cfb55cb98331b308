"""Draws text in any of the languages."""

import re
from math import cos, sin, tau

import pygame

from game.core.catalogue import language
from game.ui.canvas.looks import Label
from game.window.render import art, fonts, wrapping

# From the middle of a line down to its baseline, in font sizes: it centres capitals, digits and Chinese alike.
_BASELINE = 0.365
_OUTLINE = 0.09
# The font has them in a corner, as on the mainland. Taiwan and Hong Kong set them in the middle of their square.
_STOPS = re.compile("([，。、：；！？])")


def render(label: Label, size: float, box: tuple[int, int]) -> tuple[pygame.Surface, pygame.Rect]:
    """The text at up to `size` pixels, on a surface no larger than it needs, and where that lies in `box`."""
    margin = max(1, round(min(size, box[1]) * _OUTLINE)) if label.outline else 0
    room = max(1, box[0] - 2 * margin)
    size, lines = wrapping.fit(label.text, size, (room, box[1]), label.bold)
    step = size * wrapping.LINE_HEIGHT
    middle = step / 2 if label.top else box[1] / 2 - step * (len(lines) - 1) / 2
    chinese = wrapping.has_chinese(label.text)
    placed = []
    for index, line in enumerate(lines):
        drawn, baseline = _line(line, label, max(1, round(size)), chinese)
        if drawn.width > room:
            drawn = pygame.transform.smoothscale(drawn, (room, drawn.height))
        spare = room - drawn.width
        x = margin + {"left": 0, "centre": spare // 2, "right": spare}[label.align]
        placed.append((drawn, drawn.get_rect(topleft=(x, round(middle + index * step + size * _BASELINE) - baseline))))
    used = placed[0][1].unionall([rect for _, rect in placed]).inflate(2 * margin, 2 * margin).clip((0, 0), box)
    surface = pygame.Surface(used.size, pygame.SRCALPHA)
    for drawn, rect in placed:
        at = rect.x - used.x, rect.y - used.y
        if label.outline:
            _outline(surface, drawn, at, label.outline, margin)
        surface.blit(drawn, at)
    return surface, used


def _line(text: str, label: Label, size: int, chinese: bool) -> tuple[pygame.Surface, int]:
    """One line and the height of its baseline."""
    parts = []
    for face, run in fonts.runs(text, chinese):
        font = fonts.font(face, label.bold, size)
        for piece in _STOPS.split(run) if language() == "zh-Hant" else [run]:
            # SDL refuses to draw text of no width.
            if font.size(piece)[0]:
                drawn = font.render(piece, True, label.colour)
                if language() == "zh-Hant" and _STOPS.fullmatch(piece):
                    drawn = _centred(drawn, font.get_ascent() - size * _BASELINE)
                parts.append((drawn, font.get_ascent()))
    if len(parts) == 1:
        return parts[0]
    baseline = max((ascent for _, ascent in parts), default=0)
    line = pygame.Surface((sum(part.width for part, _ in parts), 2 * size), pygame.SRCALPHA)
    x = 0
    for part, ascent in parts:
        line.blit(part, (x, baseline - ascent))
        x += part.width
    return line, baseline


def _centred(glyph: pygame.Surface, middle: float) -> pygame.Surface:
    ink, moved = glyph.get_bounding_rect(), pygame.Surface(glyph.size, pygame.SRCALPHA)
    moved.blit(glyph, ((glyph.width - ink.w) // 2, round(middle - ink.h / 2)), ink)
    return moved


def _outline(surface: pygame.Surface, drawn: pygame.Surface, at: tuple[int, int], colour: str, width: int) -> None:
    shape = art.silhouette(drawn, colour)
    count = 8 if width < 3 else 16
    angles = [tau * index / count for index in range(count)]
    surface.fblits([(shape, (at[0] + round(cos(a) * width), at[1] + round(sin(a) * width))) for a in angles])
