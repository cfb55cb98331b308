"""Draws text in any of the languages."""

from math import cos, sin, tau

import pygame

from game.ui.canvas.looks import Label
from game.window.render import art, fonts, wrapping
from game.window.render.fonts import Face
from game.window.render.runs import MISSING, runs_of

# From the middle of a line down to its baseline, in font sizes: it centres capitals, digits and Chinese alike.
BASELINE = 0.365
_OUTLINE = 0.09
lacked_a_font = False  # whether anything has been drawn as MISSING


def render(
    label: Label, size: float, box: tuple[int, int], text_scale: float = 1
) -> tuple[pygame.Surface, pygame.Rect]:
    """The text as `wrapping.fit` has it, on a surface no larger than it needs, and where that lies in `box`."""
    margin = 0
    if label.outline:
        text_scale = wrapping.growth(size * (1 + _OUTLINE), box[1], text_scale)
        margin = max(1, round(min(size * text_scale, box[1]) * _OUTLINE))
    room = max(1, box[0] - 2 * margin)
    size, lines = wrapping.fit(label.text, size, (room, box[1]), label.bold, text_scale)
    step = size * wrapping.LINE_HEIGHT
    middle = step / 2 if label.top else box[1] / 2 - step * (len(lines) - 1) / 2
    chinese = fonts.chinese_face(label.text)
    placed = []
    for index, line in enumerate(lines):
        drawn, baseline = draw_line(line, max(1, round(size)), label.bold, label.colour, chinese)
        if drawn.width > room:
            drawn = pygame.transform.smoothscale(drawn, (room, drawn.height))
        spare = room - drawn.width
        x = margin + {"left": 0, "centre": spare // 2, "right": spare}[label.align]
        rect = drawn.get_rect(topleft=(x, round(middle + index * step + size * BASELINE) - baseline))
        if not (line.isascii() or chinese):  # Arabic reaches lower than Latin, and Thai higher.
            ink = drawn.get_bounding_rect().move(rect.topleft)
            rect.y += ink.clamp((0, 0), box).y - ink.y
        placed.append((drawn, rect))
    used = placed[0][1].unionall([rect for _, rect in placed]).inflate(2 * margin, 2 * margin).clip((0, 0), box)
    surface = pygame.Surface(used.size, pygame.SRCALPHA)
    for drawn, rect in placed:
        at = rect.x - used.x, rect.y - used.y
        if label.outline:
            _outline(surface, drawn, at, label.outline, margin)
        surface.blit(drawn, at)
    return surface, used


def draw_line(text: str, size: int, bold: bool, colour: str, chinese: Face | None) -> tuple[pygame.Surface, int]:
    """One line and the height of its baseline."""
    global lacked_a_font
    runs = runs_of(text, chinese)
    lacked_a_font |= any(run.text == MISSING for run in runs) and MISSING not in text
    parts = [drawn for run in runs if (drawn := run.drawn(size, bold, colour))]
    if len(parts) == 1:
        return parts[0]
    baseline = max((ascent for _, ascent in parts), default=0)
    line = pygame.Surface((sum(part.width for part, _ in parts), 2 * size), pygame.SRCALPHA)
    x = 0
    for part, ascent in parts:
        line.blit(part, (x, baseline - ascent))
        x += part.width
    return line, baseline


def _outline(surface: pygame.Surface, drawn: pygame.Surface, at: tuple[int, int], colour: str, width: int) -> None:
    shape = art.silhouette(drawn, colour)
    count = 8 if width < 3 else 16
    angles = [tau * index / count for index in range(count)]
    surface.fblits([(shape, (at[0] + round(cos(a) * width), at[1] + round(sin(a) * width))) for a in angles])
