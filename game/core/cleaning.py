"""Makes what users type safe to draw, print and store. Call it wherever text enters: keyboard, network and files."""

import re
import unicodedata

MAX_NAME = 20
EMOJI = "[\u2194-\u2b55\U0001f300-\U0001faff]"  # the blocks of those that can be joined
JOINER = "\u200d"
_MAX_ACCENTS = 2
_MAX_MARKS = 8  # A Tibetan or Burmese syllable needs many.
_ACCENT = re.compile("[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f]")
# Invisible, though Unicode files them under letters and marks.
_BLANK = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0]")
# Invisible too, but after a letter of Persian, Sinhala, Mongolian or Japanese, they choose its shape.
_SHAPER = re.compile("[\u180b-\u180f\u200b-\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_SHAPED = re.compile("[\u0600-\u0dff\u0e80-\u109f\u1780-\u18af]")
# European accents, kana and Hangul, which some keyboards send in parts. In other scripts, NFC would respell.
_IN_PARTS = re.compile("[^\u0590-\u10ff\uf900-\ufaff][\u0300-\u036f\u1161-\u11ff\u3099\u309a]+")


def visible(text: str) -> str:
    """Without control characters, towers of accents, or invisible ones that spell nothing. White space is a space."""
    kept: list[str] = []
    marks: list[str] | None = None  # on the last letter, if there is one
    for character in text:
        kind = unicodedata.category(character)[0]
        if character.isspace():
            kept.append(" ")
            marks = None
        elif _SHAPER.match(character):
            if kept and _shapes(kept[-1], character):
                kept.append(character)
        elif kind == "C" or _BLANK.match(character):
            continue
        elif kind != "M":
            kept.append(character)
            marks = []
        elif marks is not None and _has_room(marks, character):
            kept.append(character)
            marks.append(character)
    return "".join(kept)


def clean(text: str, limit: int = MAX_NAME) -> str:
    """One trimmed line of at most `limit` characters, never cut between a letter and its marks. It may be empty."""
    line = " ".join(visible(text[: limit * 8]).split())
    line = _IN_PARTS.sub(lambda parts: unicodedata.normalize("NFC", parts[0]), line)
    while 0 < limit < len(line) and unicodedata.category(line[limit])[0] == "M":
        limit -= 1
    return line[:limit].rstrip()


def quoted(text: str, limit: int = 60) -> str:
    """Bad input, shortened and made safe to repeat in an error."""
    return f'"{clean(text, limit)}{"…" if len(text) > limit else ""}"'


def _shapes(letter: str, shaper: str) -> bool:
    if "\u3400" <= letter <= "\u9fff":
        return shaper >= "\ufe00"
    if re.match(EMOJI, letter):
        return shaper == JOINER
    return bool(_SHAPED.match(letter)) and not _SHAPER.match(letter)


def _has_room(marks: list[str], mark: str) -> bool:
    return len(marks) < (_MAX_ACCENTS if _ACCENT.match(mark) else _MAX_MARKS) and marks.count(mark) < _MAX_ACCENTS
