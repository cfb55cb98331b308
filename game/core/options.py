"""The choices that a game offers before it starts. Forms, flags and checks are all made from these."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.core.text import Text


class Pickable(NamedTuple):
    name: Text
    picture: str  # under assets/art


class Pick(NamedTuple):
    """Some of several things. By default none is picked, and the game draws the rest by lot."""

    key: str  # in a record's options, and as a flag
    title: Text
    things: Mapping[str, Pickable]
    needed: Callable[[int], int]  # for that many players
    how_many: str = ""  # the same in English words, for --help

    def picked(self, chosen: Mapping[str, object], players: int) -> tuple[str, ...]:
        """Those that the game knows and has room for. The one picked first makes room."""
        words = chosen.get(self.key)
        known = [word for word in words if isinstance(word, str)] if isinstance(words, list | tuple) else []
        return tuple(word for word in dict.fromkeys(known) if word in self.things)[-self.needed(players) :]
