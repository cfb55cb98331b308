"""The typefaces, which come with pygame_gui, and which of them draws which character."""

from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

if TYPE_CHECKING:
    from pygame import freetype

LATIN, CHINESE, KOREAN = "NotoSans", "NotoSansSC", "NotoSansKR"
_ANY_SIZE = 20
_FIRST_WIDE = "\u2e80"
_SHARED_PUNCTUATION = "·—‘’“”…"


@cache
def font_file(face: str, bold: bool) -> Path:
    package = find_spec("pygame_gui")
    assert package is not None and package.origin is not None
    name = f"{face}-{'Bold' if bold else 'Regular'}.{'otf' if face == CHINESE else 'ttf'}"
    return Path(package.origin).parent / "data" / name


def font(face: str, bold: bool, size: int) -> pygame.Font:
    """Use it at once: the Chinese face takes most of a frame to open, so one copy serves all sizes."""
    if face != CHINESE:
        return _opened(face, bold, size)
    shared = _opened(face, bold, _ANY_SIZE)
    if shared.point_size != size:
        shared.point_size = size
    return shared


@lru_cache(maxsize=40)
def _opened(face: str, bold: bool, size: int) -> pygame.Font:
    return pygame.Font(font_file(face, bold), size)


def is_wide(character: str) -> bool:
    return character >= _FIRST_WIDE


def face_of(character: str, among_chinese: bool = False) -> str:
    if "\uac00" <= character <= "\ud7a3":
        return KOREAN
    if among_chinese and character in _SHARED_PUNCTUATION:
        return CHINESE
    return LATIN if character < "\u2190" or character == "−" else CHINESE


def can_draw(character: str) -> bool:
    # Only FreeType's own interface tells a missing glyph from the box that stands for it.
    return _outlines(face_of(character)).get_metrics(character) not in ([None], [])


@cache
def _outlines(face: str) -> "freetype.Font":
    from pygame import freetype

    freetype.init()
    return freetype.Font(font_file(face, True), _ANY_SIZE)


def runs(text: str, among_chinese: bool) -> list[tuple[str, str]]:
    """The text in stretches of one typeface each."""
    if text.isascii():
        return [(LATIN, text)] if text else []
    return [(face, "".join(run)) for face, run in groupby(text, lambda character: face_of(character, among_chinese))]
