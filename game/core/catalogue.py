"""The language in force, which each viewer sets for itself, and its gettext catalogue."""

import gettext
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from game.core.assets import ASSETS

# Each language under its own name, so that its readers find it whatever is in force.
LANGUAGES = {"en": "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文"}


def catalogue_file(code: str) -> Path:
    return ASSETS / "locale" / f"{code}.po"


class Catalogue:
    """One language's translations, read straight from its .po file so that there is no compile step."""

    def __init__(self, code: str) -> None:
        self.code = code
        self._forms: dict[tuple[str, str], list[str]] = {}
        self._form_of: Callable[[int], int] = lambda count: int(count != 1)
        if catalogue_file(code).exists():
            self._read(catalogue_file(code))

    def _read(self, path: Path) -> None:
        import polib  # English needs no catalogue, and starts sooner without this.

        entries = polib.pofile(str(path), encoding="utf-8")
        if rule := re.search(r"plural=([^;]+)", entries.metadata.get("Plural-Forms", "")):
            self._form_of = gettext.c2py(rule[1])
        for entry in entries.translated_entries():
            forms = [form for _, form in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
            self._forms[entry.msgctxt or "", entry.msgid] = forms

    def template(self, context: str, singular: str, plural: str, count: int) -> str:
        forms = self._forms.get((context, singular))
        if forms is None:
            return plural if plural and count != 1 else singular
        return forms[self._form_of(count) if plural else 0]


_load = cache(Catalogue)
_usual = _load("en")
_spoken: ContextVar[Catalogue | None] = ContextVar("language", default=None)


def current() -> Catalogue:
    return _spoken.get() or _usual


def language() -> str:
    return current().code


def set_language(code: str) -> None:
    """For all that is said outside `speaking`: the menus and the terminal."""
    global _usual
    _usual = _load(code)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Inside it, and on this thread alone, texts come out in that language."""
    token = _spoken.set(_load(code))
    try:
        yield
    finally:
        _spoken.reset(token)
