"""The typefaces, ours and the system's, and which of them draws which character."""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import freetype

from game.core.assets import ASSETS
from game.core.catalogue import language
from game.core.cleaning import is_emoji, is_invisible


class Face(NamedTuple):
    regular: str  # files
    bold: str
    script: str = ""  # its ISO 15924 code, if it needs shaping
    emoji: bool = False


def _ours(name: str, suffix: str, folder: Path | None = None) -> Face:
    package = find_spec("pygame_gui")
    assert package is not None and package.origin is not None
    stem = (folder or Path(package.origin).parent / "data") / f"NotoSans{name}"
    return Face(f"{stem}-Regular.{suffix}", f"{stem}-Bold.{suffix}")


LATIN, KOREAN = _ours("", "ttf"), _ours("KR", "ttf")
SIMPLIFIED, TRADITIONAL = _ours("SC", "otf"), _ours("TC", "otf", ASSETS / "fonts")
_EMOJI_FONTS = ("Segoe UI Emoji", "Apple Color Emoji", "Noto Color Emoji")
# Of Windows, macOS and Linux. Between them they have most living scripts.
_WIDE_RANGING_FONTS = (
    *("Segoe UI", "Leelawadee UI", "Nirmala UI", "Ebrima", "Myanmar Text", "Gadugi", "Microsoft Himalaya"),
    *("Segoe UI Symbol", "Microsoft JhengHei", "Microsoft YaHei", "Tahoma"),
    *("Thonburi", "Arial Unicode MS", "Apple Symbols"),
    *("Loma", "DejaVu Sans", "Noto Sans Symbols", "Noto Sans Symbols2", "Noto Sans Math", "FreeSerif"),
)
# By the first word of a character's name in Unicode.
_SHAPED_SCRIPTS = {
    **{"ARABIC": "Arab", "HEBREW": "Hebr", "SYRIAC": "Syrc", "THAANA": "Thaa", "NKO": "Nkoo"},
    **{"THAI": "Thai", "LAO": "Laoo", "KHMER": "Khmr", "MYANMAR": "Mymr", "TIBETAN": "Tibt", "SINHALA": "Sinh"},
    **{"DEVANAGARI": "Deva", "BENGALI": "Beng", "GURMUKHI": "Guru", "GUJARATI": "Gujr", "ORIYA": "Orya"},
    **{"TAMIL": "Taml", "TELUGU": "Telu", "KANNADA": "Knda", "MALAYALAM": "Mlym"},
}
_SHARED_PUNCTUATION = "·—‘’“”…"
_IN_NO_FONT = "\U0010fffd"
_ANY_SIZE = 20
_EMOJI_SIZE = 96


def font(face: Face, bold: bool, size: int) -> pygame.Font:
    """Use it at once: a Chinese face takes most of a frame to open, so one copy serves all sizes.

    Emoji are pictures of one size in most fonts, so theirs ignores `size`.
    """
    if face.emoji:
        return _opened(face, False, _EMOJI_SIZE)
    if face not in (SIMPLIFIED, TRADITIONAL):
        return _opened(face, bold, size)
    shared = _opened(face, bold, _ANY_SIZE)
    if shared.point_size != size:
        shared.point_size = size
    return shared


def chinese_face(text: str) -> Face | None:
    """If it holds Chinese. Its own characters tell which kind, and failing that the language in force."""
    wide = "" if text.isascii() else "".join(filter(_is_chinese, text))
    if not wide:
        return None
    lead = len(wide.encode("big5hkscs", "ignore")) - len(wide.encode("gb2312", "ignore"))
    return TRADITIONAL if lead > 0 or (lead == 0 and language() == "zh-Hant") else SIMPLIFIED


@lru_cache(maxsize=16384)
def face_of(character: str, chinese: Face | None = None) -> Face | None:
    """None if no font on this computer has it. `chinese` is the face of the text around it.

    All the code points of a character get one face, since only within one font do they become one picture.
    """
    if character.isascii():
        return LATIN
    parts = [point for point in character if not is_invisible(point)]
    return next((face for face in _candidates(character, chinese) if all(_has(face, part) for part in parts)), None)


def can_draw(character: str) -> bool:
    return face_of(character) is not None


@lru_cache(maxsize=64)
def _opened(face: Face, bold: bool, size: int) -> pygame.Font:
    opened = pygame.Font(face.bold if bold else face.regular, size)
    if face.script:
        opened.set_script(face.script)
    return opened


def _is_chinese(character: str) -> bool:
    return unicodedata.east_asian_width(character) in "WF" and unicodedata.category(character)[0] in "LP"


def _candidates(character: str, chinese: Face | None) -> Iterator[Face]:
    """The best first. The system's are looked for only when it comes to them, since that is slow."""
    name = unicodedata.name(character[0], "?").split()[0].split("-")[0]
    script = _SHAPED_SCRIPTS.get(name, "")
    if is_emoji(character):
        yield from _installed(_EMOJI_FONTS, emoji=True)
    if name == "HANGUL":
        yield KOREAN
    elif name in ("ARABIC", "HEBREW", "GEORGIAN"):
        yield _ours(name.title(), "ttf")._replace(script=script)
    elif (character >= "\u2190" and character != "−") or (chinese and character in _SHARED_PUNCTUATION):
        yield from (chinese or SIMPLIFIED, SIMPLIFIED, TRADITIONAL)
    yield LATIN._replace(script=script)
    if unicodedata.category(character[0])[0] == "S":
        yield from _installed(_EMOJI_FONTS, emoji=True)
    yield from _installed((f"Noto Sans {name}", f"{name} Sangam MN", *_WIDE_RANGING_FONTS), script)


def _installed(names: tuple[str, ...], script: str = "", emoji: bool = False) -> Iterator[Face]:
    for name in names:
        if files := _files_of(name):
            yield Face(*files, script, emoji)


@cache
def _files_of(name: str) -> tuple[str, str] | None:
    regular = pygame.font.match_font(name)
    return (regular, pygame.font.match_font(name, bold=True) or regular) if regular else None


def _has(face: Face, character: str) -> bool:
    try:
        if not face.emoji:
            return _outlines(face.bold).get_metrics(character) not in ([None], [])
        # FreeType's interface cannot open a font of pictures, but a font draws all the signs that it lacks alike.
        pictures = font(face, False, _EMOJI_SIZE)
        return _picture(pictures, character) != _picture(pictures, _IN_NO_FONT)
    except (pygame.error, OSError):  # One of the system's may be damaged, gone, or of a kind that SDL cannot draw.
        return False


@cache
def _outlines(file: str) -> freetype.Font:
    """Only this interface tells a missing glyph from the box that stands for it."""
    freetype.init()
    return freetype.Font(file, _ANY_SIZE)


def _picture(opened: pygame.Font, character: str) -> bytes:
    # SDL refuses to draw text of no width.
    return opened.render(character, True, "black").get_buffer().raw if opened.size(character)[0] else b""
