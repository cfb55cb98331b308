"""Spaces where a name or a number is put into a Chinese sentence, which no template can know beforehand."""

import re
from collections.abc import Iterable, Mapping
from string import Formatter

_CHINESE = re.compile("[\u3400-\u9fff]")
_WESTERN = re.compile(r"[A-Za-z0-9\u00c0-\u024f]")


def fill_chinese(template: str, arguments: Mapping[str, str]) -> str:
    """A space stands between Chinese and a Western word or number, and none between two Chinese characters."""
    parts = ((literal, arguments[name] if name else "") for literal, name, _, _ in Formatter().parse(template))
    return _joined(part for pair in parts for part in pair if part)


def _joined(parts: Iterable[str]) -> str:
    text = ""
    for part in parts:
        before, after = text.removesuffix(" "), part.removeprefix(" ")
        left, right = before[-1:], after[:1]
        if _CHINESE.match(left) and _CHINESE.match(right):
            text = before + after
        elif (_CHINESE.match(left) and _WESTERN.match(right)) or (_WESTERN.match(left) and _CHINESE.match(right)):
            text = f"{before} {after}"
        else:
            text += part
    return text
