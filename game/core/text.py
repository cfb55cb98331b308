"""Sentences that are translated when shown, so that the language can change at any moment.

Templates are literals, so that they can be extracted. What users typed only ever goes in as an argument.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from string import Formatter
from typing import NamedTuple, TypeAlias

from game.core import catalogue

Argument: TypeAlias = "Text | str | int | tuple[Text | str | int, ...]"
_CHINESE = re.compile("[\u3400-\u9fff]")
_WESTERN = re.compile(r"[A-Za-z0-9\u00c0-\u024f]")


class Text(NamedTuple):
    """`str()` gives it in the language in force. A tuple argument shows as a list."""

    template: str
    arguments: tuple[tuple[str, Argument], ...] = ()
    plural: str = ""
    amount: int = 1
    context: str = ""

    def _translated(self) -> str:
        return catalogue.current().template(self.context, self.template, self.plural, self.amount)

    def __str__(self) -> str:
        template, arguments = self._translated(), {name: _shown(value) for name, value in self.arguments}
        if catalogue.language().startswith("zh"):
            return _fill_chinese(template, arguments)
        return template.format(**arguments)

    def sentence(self) -> str:
        """With a capital first letter, unless it starts with somebody's name."""
        shown, template = str(self), self._translated()
        if any(isinstance(value, str) and template.startswith(f"{{{name}}}") for name, value in self.arguments):
            return shown
        return shown[:1].upper() + shown[1:]


def tr(template: str, /, **arguments: Argument) -> Text:
    return Text(template, tuple(arguments.items()))


def trn(singular: str, plural: str, n: int, /, **arguments: Argument) -> Text:
    """A sentence that depends on a number, which the templates call `{n}`."""
    return Text(singular, (("n", n), *arguments.items()), plural, n)


def trc(context: str, template: str, /, **arguments: Argument) -> Text:
    """For a word that English spells alike in two senses, such as the zoo's monkey and the jungle's."""
    return Text(template, tuple(arguments.items()), context=context)


def clauses(parts: Sequence[Text]) -> Text:
    """One after another. Chinese parts clauses with another comma than the items of a list."""
    if len(parts) == 1:
        return parts[0]
    return trc("between the clauses of a sentence", "{first}, {rest}", first=parts[0], rest=clauses(parts[1:]))


def together(names: Sequence[Text | str]) -> Text:
    """Two or more, with "and" before the last."""
    return trc("the last of several names", "{others} and {last}", others=tuple(names[:-1]), last=names[-1])


def _shown(value: Argument) -> str:
    if isinstance(value, tuple) and not isinstance(value, Text):
        return str(trc("between the items of a list", ", ")).join(map(str, value))
    return str(value)


def _fill_chinese(template: str, arguments: Mapping[str, str]) -> str:
    """A space stands between Chinese and a Western word or number, and none between two Chinese characters.

    No template can know beforehand what will be put into it.
    """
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
