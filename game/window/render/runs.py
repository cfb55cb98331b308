"""Cuts a line into stretches of one typeface and one direction, and puts them in order from left to right."""

import re
import unicodedata
from itertools import groupby
from typing import NamedTuple

import pygame

from game.core.cleaning import characters
from game.window.render import fonts
from game.window.render.fonts import Face

MISSING = "\ufffd"  # stands for any number of characters that no font has
_EMOJI_HEIGHT = 1.2  # in font sizes
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")
# Unicode's classes of direction, as Left to right, Right to left and Digit. The rest are neutral.
_CLASSES = {"L": "L", "R": "R", "AL": "R", "EN": "D", "AN": "D"}


class Run(NamedTuple):
    face: Face
    text: str
    backwards: bool = False

    def width(self, size: int, bold: bool) -> int:
        font = self._font(size, bold)
        width = font.size(self.text)[0]
        return round(width * _EMOJI_HEIGHT * size / font.get_height()) if self.face.emoji else width

    def drawn(self, size: int, bold: bool, colour: str) -> tuple[pygame.Surface, int] | None:
        """With the height of its baseline. SDL refuses to draw text of no width."""
        if not (width := self.width(size, bold)):
            return None
        font = self._font(size, bold)
        surface = font.render(self.text, True, colour)
        if not self.face.emoji:
            return surface, font.get_ascent()
        height = round(_EMOJI_HEIGHT * size)
        return pygame.transform.smoothscale(surface, (width, height)), round(height * 0.8)

    def _font(self, size: int, bold: bool) -> pygame.Font:
        font = fonts.font(self.face, bold, size)
        if self.face.script:
            font.set_direction(pygame.DIRECTION_RTL if self.backwards else pygame.DIRECTION_LTR)
        return font


def reads_backwards(text: str) -> bool:
    """Whether it has letters that go from right to left, and no others."""
    classes = _classes(text)
    return "R" in classes and "L" not in classes


def runs_of(line: str, chinese: Face | None) -> list[Run]:
    if line.isascii():
        return [Run(fonts.LATIN, line)] if line else []
    whole = characters(line)
    levels = _levels("".join(character[0] for character in whole))
    placed = zip(levels, (fonts.face_of(character, chinese) for character in whole), whole, strict=True)
    runs: list[Run] = []
    for opposed, stretch in groupby(placed, lambda each: each[0] > 0):
        parts = [
            _run(face, "".join(character for *_, character in run), level == 1)
            for (level, face), run in groupby(stretch, lambda each: each[:2])
        ]
        runs += parts[::-1] if opposed else parts
    return runs


def _run(face: Face | None, text: str, backwards: bool) -> Run:
    if face is None:
        return Run(fonts.LATIN, MISSING)
    if backwards and not (face.script or face.emoji):
        return Run(face, "".join(reversed(characters(text))).translate(_MIRRORED))
    return Run(face, text, backwards)


def _classes(text: str) -> str:
    return "".join(_CLASSES.get(unicodedata.bidirectional(character), " ") for character in text)


def _levels(line: str) -> list[int]:
    """0 from left to right, 1 from right to left, and 2 for a number among those.

    This is less than Unicode's algorithm, on purpose: a number after an Arabic name in an English sentence stays put.
    """
    classes = _classes(line)
    levels = [0] * len(line)
    if "R" in classes:
        for stretch in re.finditer(r".+" if "L" not in classes else r"R([^L]*R)?", classes):
            levels[stretch.start() : stretch.end()] = [1] * len(stretch[0])
        for number in re.finditer(r"\d+([.,:/]\d+)*", line):
            levels[number.start() : number.end()] = [2 * levels[number.start()]] * len(number[0])
    return levels
