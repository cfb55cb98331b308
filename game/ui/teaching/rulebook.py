"""A rulebook as data: pages of a few illustrated entries each."""

from importlib import import_module
from typing import NamedTuple

from game.core.text import Text
from game.registry import PACKAGES
from game.ui.canvas.looks import Group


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
    pages: tuple[Page, ...] = import_module(f"game.ui.boards.{PACKAGES[game]}.rulebook").PAGES
    return pages
