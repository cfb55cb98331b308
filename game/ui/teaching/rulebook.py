"""A rulebook as data: pages of a few illustrated entries each."""

from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple

from game.core.text import Text
from game.registry import PACKAGES
from game.ui.canvas.looks import Group
from game.ui.table.board import Path


class Entry(NamedTuple):
    """A figure holds no words, only numbers and signs, so that it serves every language."""

    heading: Text
    text: Text
    figure: Group


class Page(NamedTuple):
    title: Text
    icon: str
    entries: tuple[Entry, ...]


def page(title: Text, icon: str, *entries: Entry) -> Page:
    return Page(title, icon, entries)


def rulebook_for(game: str) -> tuple[Page, ...]:
    """The first page is the player aid."""
    pages: tuple[Page, ...] = _module(game).PAGES
    return pages


def page_in_hand(game: str, state: Any, picked: Path = ()) -> int:
    """The number of the page for the decision to be made. It is the first, for a game that does not say."""
    page_for = getattr(_module(game), "page_for", None)
    return rulebook_for(game).index(page_for(state, picked)) if page_for else 0


def _module(game: str) -> ModuleType:
    return import_module(f"game.ui.boards.{PACKAGES[game]}.rulebook")
