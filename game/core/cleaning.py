"""Makes what users type safe to draw, print and store. Call it wherever text enters: keyboard, network and files."""

import unicodedata
from functools import cache
from itertools import accumulate
from typing import Any

MAX_NAME = 20
_MAX_CODE_POINTS = 200  # in a name or a line of chat, as messages limit them
_LONGEST_EMOJI = 10  # in code points
_MAX_ACCENTS = 2
_MAX_MARKS = 8  # A Tibetan or Burmese syllable needs many.
# Unicode's grapheme cluster. That leaves out some Burmese vowel signs, which belong to their letter as well.
_CHARACTER = r"\X(?:(?=\p{Mark})\X)*"
_ACCENT = "[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f]"
_INVISIBLE = r"[\p{Other}\p{Default_Ignorable_Code_Point}\N{BRAILLE PATTERN BLANK}]"
_TAG = r"[\U000e0030-\U000e0039\U000e0061-\U000e007a]"
# Text that ends in an invisible code point which spells something.
_SPELLING = rf"""(?x)(?:
    [\u0600-\u0dff\u0e80-\u109f\u1780-\u180a\u1810-\u18af][\u180b-\u180f\u200b-\u200d\ufe00-\ufe0f]  # as in Persian
    | \p{{Han}}\p{{Variation_Selector}}  # a shape in a Japanese name
    | \p{{Emoji}}[\ufe0e\ufe0f]  # as a sign, or as a picture
    | \p{{Extended_Pictographic}}[\p{{Emoji_Modifier}}\ufe0f]?\u200d  # joined to the next emoji
    | 🏴{_TAG}{{1,6}}\U000e007f?  # a region's flag, such as Scotland's
)$"""
# The invisible parts of an emoji whose end is missing. `visible` keeps them, since the end may be typed next.
_UNFINISHED = rf"""(?x)
    (?<=[\p{{Extended_Pictographic}}\p{{Emoji_Modifier}}]\ufe0f?)\u200d(?!\p{{Extended_Pictographic}})
    | {_TAG}++(?!\U000e007f)
    | (?<=[#*0-9])[\ufe0e\ufe0f](?!\u20e3)
"""
_EMOJI = r"\p{Emoji_Presentation}(?!\ufe0e)|\p{Emoji}[\p{Emoji_Modifier}\ufe0f\u200d\u20e3]|[\U0001f000-\U0001faff]$"
# European accents, kana and Hangul, which some keyboards send in parts. In other scripts, NFC would respell.
_IN_PARTS = "[^\u0590-\u10ff\uf900-\ufaff][\u0300-\u036f\u1161-\u11ff\u3099\u309a]+"


def characters(text: str) -> list[str]:
    """As a reader counts them: a letter with its marks is one, and so is a flag or a joined emoji."""
    return list(text) if text.isascii() else _pattern(_CHARACTER).findall(text)


def boundaries(text: str) -> list[int]:
    """Each index at which the text may be cut, from 0 to its length."""
    return list(accumulate(map(len, characters(text)), initial=0))


def is_emoji(character: str) -> bool:
    return bool(_pattern(_EMOJI).match(character))


def is_invisible(code_point: str) -> bool:
    return bool(_pattern(_INVISIBLE).match(code_point))


def visible(text: str) -> str:
    """Without control characters, towers of accents, or invisible ones that spell nothing. White space is a space."""
    if text.isascii() and text.isprintable():
        return text
    kept = ""
    marks: list[str] | None = None  # on the last letter, if there is one
    for point in text:
        if point.isspace():
            kept += " "
            marks = None
        elif is_invisible(point):
            if _pattern(_SPELLING).search(kept[-_LONGEST_EMOJI:] + point):
                kept += point
        elif not _pattern(r"\p{Mark}").match(point):
            kept += point
            marks = []
        elif marks is not None and _has_room(marks, point):
            kept += point
            marks.append(point)
    return kept


def clean(text: str, limit: int = MAX_NAME) -> str:
    """One trimmed line, `shortened` to at most `limit` whole characters. It may be empty."""
    line = " ".join(visible(text[: limit * _LONGEST_EMOJI * 2]).split())
    if not line.isascii():
        line = _pattern(_UNFINISHED).sub("", line)
        line = _pattern(_IN_PARTS).sub(lambda parts: unicodedata.normalize("NFC", parts[0]), line)
    return shortened(line, limit).rstrip()


def shortened(text: str, limit: int, before: str = "") -> str:
    """As many whole characters as fit in `limit`, and in a message, leaving room for the text that they go `before`."""
    room = min(limit * _LONGEST_EMOJI, max(limit, _MAX_CODE_POINTS)) - len(before)
    ends = boundaries(text[: room + 1])[: max(0, limit - len(characters(before))) + 1]
    return text[: max((end for end in ends if end <= room), default=0)]


def folded(word: object) -> str:
    """A game, level or colour as the program spells it, whatever its capitals, width and spaces. Empty if not text."""
    text = unicodedata.normalize("NFKC", word.strip()[:_MAX_CODE_POINTS]) if isinstance(word, str) else ""
    return "-".join(text.lower().replace("_", " ").split())


def quoted(text: str, limit: int = 60) -> str:
    """Bad input, shortened and made safe to repeat in an error."""
    return f'"{clean(text, limit)}{"" if shortened(text, limit) == text else "…"}"'


@cache
def _pattern(source: str) -> Any:
    import regex  # Slow to import, and plain English, as on the menu, can do without.

    return regex.compile(source)


def _has_room(marks: list[str], mark: str) -> bool:
    most = _MAX_ACCENTS if _pattern(_ACCENT).match(mark) else _MAX_MARKS
    return len(marks) < most and marks.count(mark) < _MAX_ACCENTS
