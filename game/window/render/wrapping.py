"""Breaks text into lines, and finds the size at which they fit a box."""

import re
from collections.abc import Callable
from functools import lru_cache, partial

from game.core.cleaning import characters
from game.window.render import fonts
from game.window.render.runs import runs_of

LINE_HEIGHT = 1.28
_MEASURING_SIZE = 64
# Hinting makes small text a little wider than its measure.
_SLACK = 1.02
_SHRINK = 0.94
_SMALLEST_SHARE = 0.5
_SMALLEST_PHRASE = 0.7
_SHORTEST_CLAUSE = 0.35
_NEVER_FIRST = re.escape("，。、；：？！）」』】》〉”’…—·％,.;:?!)%")
_NEVER_LAST = re.escape("（「『【《〈“‘(")
_CLAUSES = re.compile(rf".*[，。；：？！][{_NEVER_FIRST}]*")
# A class for the many wide characters would take several milliseconds of the launch to compile.
_NARROW = r"\x00-\u2e7f"
_HAN = rf"(?=[^{_NARROW}])\w"
_CHARACTER = rf"[{_NEVER_LAST}]*.[{_NEVER_FIRST}]* *"
_LETTER = rf"[{_NEVER_LAST}]*(?![ {_NEVER_LAST}])[{_NARROW}]"
_WORD = rf"{_LETTER}(?:(?<![a-z]{{3}}-){_LETTER})*"
# A few Chinese characters among Latin words are most likely a name.
_NAME = rf"(?<![^{_NARROW}])(?:{_HAN}){{2,4}}(?:'s)?(?![^{_NARROW}])"
# A number stays with what it counts, and no paragraph ends with one character on a line of its own.
_COUNTED = rf"[+-]?\d+ (?:[号號]{_HAN})?{_HAN}"
_LAST = rf"{_HAN}(?=[{_NEVER_FIRST}]*$)"
# What a line never breaks inside: a word or one Chinese character, with the punctuation that clings to it.
_UNBREAKABLE = re.compile(
    rf"[{_NEVER_LAST}]*(?:{_COUNTED}|{_WORD}|{_NAME}|.)(?:(?<=[^{_NARROW}]){_LAST})?[{_NEVER_FIRST}]* *", re.MULTILINE
)
# Nothing shows where a Chinese word ends. So a short label, or its part before a colon, is kept whole like one word.
_PHRASE = re.compile(rf"(?:{_HAN}){{3,8}}(?:：|$)")
_NUMBER = re.compile(r"\d+[.!?]?")
_PATH = re.compile(r"(?<!\S)[^\s/\\]*[/\\]\S*[/\\]\S*")


@lru_cache(maxsize=8192)
def _measure(text: str, bold: bool, chinese: fonts.Face | None) -> float:
    return sum(run.width(_MEASURING_SIZE, bold) for run in runs_of(text, chinese)) * _SLACK / _MEASURING_SIZE


def width_of(text: str, size: float, bold: bool = True) -> float:
    return _measure(text, bold, fonts.chinese_face(text)) * size


@lru_cache(maxsize=2048)
def wrap(text: str, size: float, width: float, bold: bool = True) -> tuple[str, ...]:
    measure = partial(_measure, bold=bold, chinese=fonts.chinese_face(text))
    return tuple(line for paragraph in text.split("\n") for line in _lines(paragraph, width / size, measure))


def _lines(paragraph: str, room: float, measure: Callable[[str], float]) -> list[str]:
    lines, line, used = [], "", 0.0
    for unit in _units(_UNBREAKABLE, paragraph):
        too_long = measure(unit.rstrip(" ")) > room
        for part in _units(re.compile(_CHARACTER), unit) if too_long else [unit]:
            if line and used + measure(part.rstrip(" ")) > room:
                lines.append(line.rstrip(" "))
                line, used = "", 0.0
            line += part
            used += measure(part)
    lines.append(line.rstrip(" "))
    # A final number takes the word before it along.
    if len(lines) > 1 and _NUMBER.fullmatch(lines[-1]):
        before, _, word = lines[-2].rpartition(" ")
        ending = f"{word} {lines[-1]}"
        if before.strip(" ") and paragraph.endswith(ending) and measure(ending) <= room:
            return [*lines[:-2], before.rstrip(" "), ending]
    # Two lines of Chinese read best when they part between clauses, and not inside a word.
    if len(lines) == 2 and (clause := _CLAUSES.match(lines[0])) and measure(clause[0]) > room * _SHORTEST_CLAUSE:
        rest = paragraph.lstrip(" ").removeprefix(clause[0]).strip(" ")
        if measure(rest) <= room:
            return [clause[0], rest]
    return lines


def _units(pattern: re.Pattern[str], text: str) -> list[str]:
    """The pattern sees only the first code point of each character, and so cannot match half of one."""
    whole = characters(text)
    firsts = "".join(character[0] for character in whole)
    return ["".join(whole[unit.start() : unit.end()]) for unit in pattern.finditer(firsts)]


def height_of(text: str, size: float, width: float, bold: bool = True) -> float:
    return len(wrap(text, size, width, bold)) * size * LINE_HEIGHT


def growth(size: float, height: float, text_scale: float) -> float:
    """As much of `text_scale` as a line of that height has room for."""
    return max(1, min(text_scale, height / LINE_HEIGHT / size))


def fit(
    text: str, size: float, box: tuple[float, float], bold: bool = True, text_scale: float = 1
) -> tuple[float, tuple[str, ...]]:
    """The largest size up to `size` times `text_scale` at which the text fits, and its lines.

    At half of `size` it is cut short instead, so larger text never cuts what the usual size would show.
    """
    width, height = max(box[0], 1), max(box[1], 1)
    usual = min(size, height / 1.1)
    size = usual * growth(usual, height, text_scale)
    smallest = usual * _SMALLEST_SHARE
    chinese = fonts.chinese_face(text)
    # It shrinks to keep a word whole, but not a file's path, nor what would be broken even so.
    lengths = (_measure(unit.rstrip(" "), bold, chinese) for unit in _units(_UNBREAKABLE, _PATH.sub("", text)))
    longest = max((length for length in lengths if length * smallest <= width), default=0)
    phrase = _measure(found[0], bold, chinese) if (found := _PHRASE.match(text)) else 0
    if phrase * usual * _SMALLEST_PHRASE <= width:
        longest = max(longest, phrase)
    while True:
        lines = wrap(text, size, width, bold)
        room = max(1, int(height / (size * LINE_HEIGHT) + 0.15))
        if len(lines) <= room and (longest * size <= width or size <= smallest):
            return size, lines
        if size <= smallest:
            return size, (*lines[: room - 1], "".join(characters(lines[room - 1])[:-1]) + "…")
        size = max(size * _SHRINK, usual if size > usual else 0)
