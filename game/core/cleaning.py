"""Makes what users type safe to draw, print and store. Call it wherever text enters: keyboard, network and files."""

import unicodedata

MAX_NAME = 20
_MAX_MARKS = 2
# Invisible, though Unicode files them under letters and marks.
_INVISIBLE = frozenset(
    "\u034f\u115f\u1160\u17b4\u17b5\u180b\u180c\u180d\u180f\u2800\u3164\uffa0"
    + "".join(map(chr, [*range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0)]))
)


def visible(text: str) -> str:
    """Without control and invisible characters or towers of accents. Any white space becomes a plain space."""
    kept: list[str] = []
    marks = _MAX_MARKS
    for character in text:
        kind = unicodedata.category(character)[0]
        if character.isspace():
            kept.append(" ")
            marks = _MAX_MARKS
        elif kind != "C" and character not in _INVISIBLE:
            marks = marks + 1 if kind == "M" else 0
            if marks <= _MAX_MARKS:
                kept.append(character)
    return "".join(kept)


def clean(text: str, limit: int = MAX_NAME) -> str:
    """One trimmed line of at most `limit` visible characters. It may be empty."""
    line = " ".join(visible(text[: limit * 8]).split())
    return unicodedata.normalize("NFC", line)[:limit].rstrip()


def quoted(text: str, limit: int = 60) -> str:
    """Bad input, shortened and made safe to repeat in an error."""
    return f'"{clean(text, limit)}{"…" if len(text) > limit else ""}"'
